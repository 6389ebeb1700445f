"""From a photo to a reading: open, find, rectify, split, recognise, decide."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from ..engine.board import Board
from . import refusal
from .arrays import Array, Picture, project
from .decide import decide
from .errors import Cause, NoTrayError
from .find import GLANCES, Tray, find_trays, glance
from .photo import Photo, open_photo
from .reading import Reading
from .recognise import recognise
from .rectify import PITCH, split, straighten
from .sighting import Sighting
from .stages import Stages

WORKING_SIZE = 900
"""Pixels on the long side, at least. A 12 MP JPEG is then decoded at a quarter of its size."""

_TRAY_PITCH = 128
_MAY_BE_LARGER = (
    "The photo is cut so close to the dice that it can't show where the tray ends. "
    "If the tray has more than {size} rows, step back and take it again."
)
_SECOND_TRAY = "The photo shows more than one tray. This is the clearest: check that it is yours."


def read_photo(
    photo: str | os.PathLike[str] | bytes,
    *,
    ocr: Literal["net", "tesseract"] = "net",
    stages: str | os.PathLike[str] | None = None,
) -> Reading:
    """Read the tray in a photo, given as a path or as the file's bytes. Safe to call from threads.

    `stages` names a folder that gets each stage's picture, also when the photo is refused.
    Raises `NoTrayError` if there is no whole, readable tray, and `PhotoError` if the photo can't
    be opened.
    """
    second_engine = _second_engine(ocr)
    record = Stages(None if stages is None else Path(stages))
    source = open_photo(photo)
    (tray, picture, sightings), *others = _readable_trays(source, record)
    if second_engine:
        tray, picture = _with_detail(source, tray, picture, 2 * PITCH)
        sightings = second_engine(_crops(picture, tray, 2 * PITCH))

    warnings = [_SECOND_TRAY] if others else []
    if refusal.cropped_tight(tray, picture):
        warnings.append(_MAY_BE_LARGER.format(size=tray.size))
    dice, edition = decide(sightings)
    reading = Reading(
        board=Board(tuple(die.face for die in dice)),
        dice=dice,
        edition=edition,
        warnings=tuple(warnings),
        tray=Image.fromarray(straighten(picture, tray.grid, tray.size, _TRAY_PITCH, margin=0)),
    )
    record.reading(reading)
    return reading


def _second_engine(ocr: str) -> Callable[[Array], list[Sighting]] | None:
    if ocr == "net":
        return None
    if ocr != "tesseract":
        raise ValueError(f"ocr is 'net' or 'tesseract', not {ocr!r}")
    from . import tesseract  # scikit-image takes half a second to import

    tesseract.require_program()
    return tesseract.recognise


def _readable_trays(source: Photo, record: Stages) -> list[tuple[Tray, Picture, list[Sighting]]]:
    """At least one whole tray, clearest first, each with the picture that its grid refers to."""
    working = source.at_least(WORKING_SIZE)
    record.photo(working)
    causes: list[Cause] = []
    parts: list[Tray] = []
    for long_side in GLANCES:
        first, readable = glance(working, long_side), []
        record.look(first)
        for found in find_trays(working, first):
            tray, picture = _with_detail(source, found, working, 0.7 * PITCH)
            crops = _crops(picture, tray, PITCH)
            record.tray(picture, tray, crops)
            sightings = recognise(crops)
            cause = refusal.incomplete(found, working)
            if cause := refusal.unreadable(tray, picture, sightings) if cause is None else cause:
                causes.append(cause)
                parts += [found] if cause in ("cut_off", "covered") else []
            elif not any(part.size > found.size and _overlap(part, found) for part in parts):
                if not any(_overlap(other, found) for other, _ in readable):
                    readable.append((found, (tray, picture, sightings)))
        if readable:
            return sorted((entry for _, entry in readable), key=lambda e: -_clarity(e[2]))
    named = [cause for cause in causes if cause != "no_tray"]
    raise NoTrayError(refusal.poor_picture(working) or (named[0] if named else "no_tray"))


def _overlap(one: Tray, other: Tray) -> bool:
    middle = project(other.grid, other.centres.mean(axis=0, keepdims=True))
    cell = project(np.linalg.inv(one.grid), middle)
    return bool(((cell > -0.5) & (cell < one.size - 0.5)).all())


def _clarity(sightings: Sequence[Sighting]) -> float:
    return float(np.mean([max(s.chances.values()) * (1 - s.odd) for s in sightings]))


def _with_detail(source: Photo, tray: Tray, picture: Picture, pitch: float) -> tuple[Tray, Picture]:
    """Decode the photo again, finer, if its dice came out with fewer pixels than `pitch`."""
    pixels = project(tray.grid, tray.centres).reshape(tray.size, tray.size, 2)
    now = min(np.linalg.norm(np.diff(pixels, axis=axis), axis=2).mean() for axis in (0, 1))
    finer = source.at_least(max(picture.shape) * min(4, pitch / now))
    return tray.in_pixels_of(finer, picture), finer


def _crops(picture: Picture, tray: Tray, pitch: int) -> Array:
    return split(straighten(picture, tray.grid, tray.size, pitch), tray.centres, pitch)
