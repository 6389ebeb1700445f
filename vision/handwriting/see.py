"""From a photo to the ink of each word: find, cut, recognise, order. No board is needed yet."""

import os
from dataclasses import dataclass

import numpy as np

from ...engine import Dictionary
from .. import imaging
from ..arrays import Array, resizing
from ..errors import NoWritingError
from ..photo import Photo, PhotoLike, open_photo
from .cut import CUT_SPREAD, Cut, cut
from .evidence import Evidence
from .find import Spot, direction, glance, look_closely, shrunk, usual_spread
from .layout import Layout
from .recognise import Seen, is_word, parted, recognise
from .refusal import check_legible, why_nothing
from .stages import Stages

WORKING_SIZE = 1900
"""Pixels on the long side, which is enough unless the writing is very small in the frame."""
MOST_SPOTS = 600
"""Bounds the time. A sheet of 150 words, each with a number and its points, has 450."""
STRUCK = 0.2, 0.5, 0.9
"""A word is struck if the chance is over the second, and doubtful between the other two."""
_SURE_SPOT = 0.7
_PROBES = 4  # words that are read both ways up


@dataclass(frozen=True)
class Ink:
    """One word as it was written."""

    box: tuple[int, int, int, int]
    """x, y, width and height, in the pixels of the photo as a viewer shows it."""
    struck: bool
    heading: bool
    """A name at the top, to be set aside."""
    picture: bytes
    """A small, upright, grey PNG of this word alone."""
    evidence: bytes
    """For `decide`."""


def see_sheet(photo: PhotoLike, *, stages: str | os.PathLike[str] | None = None) -> list[Ink]:
    """The words of a sheet in reading order, without numbering or points."""
    return see(open_photo(photo), Stages(stages))


def see(photo: Photo, stages: Stages) -> list[Ink]:
    grey = imaging.grey(photo.at_least(WORKING_SIZE))
    stages.photo(grey)
    spots = _find(grey, stages)
    if not spots:
        raise NoWritingError(why_nothing(grey))
    seen = [part for each in _cut_upright(photo, grey, spots) for part in parted(recognise(each))]
    stages.strips(seen)
    words = [each for each in seen if is_word(each)]
    check_legible(grey, words)

    layout = Layout([each.cut.outline() for each in words])
    top, signs = layout.top_row()
    signs += _signs_of_a_name([words[index] for index in top])
    heading = top if signs >= 2 else []
    rest = layout.order([index for index in range(len(words)) if index not in heading])
    return [
        _ink(words[index], grey, photo, index in heading, index in top and signs > 0)
        for index in heading + rest
    ]


def _find(grey: Array, stages: Stages) -> list[Spot]:
    look = glance(grey)
    stages.look(look, "glance")
    for _ in range(2):
        sure = [spot for spot in look.spots if spot.sureness > _SURE_SPOT] or look.spots
        if not sure:
            return []
        look = look_closely(grey, sure)
        stages.look(look, "closer")
        if look.spots and abs(np.log(usual_spread(look.spots) / usual_spread(sure))) < 0.3:
            break
    spots = [spot for spot in look.spots if spot.sureness > 0.6]
    return sorted(spots, key=lambda spot: -spot.sureness)[:MOST_SPOTS]


def _cut_upright(photo: Photo, grey: Array, spots: list[Spot]) -> list[Cut]:
    factor = CUT_SPREAD / usual_spread(spots)
    finer = imaging.grey(photo.at_least(max(grey.shape) * factor / 1.2)) if factor > 1.6 else grey
    gain = finer.shape[1] / grey.shape[1]
    source, to_finer = shrunk(finer, 1.2 * factor / gain)
    from_spots = np.linalg.inv(to_finer) @ resizing(gain, finer.shape[0] / grey.shape[0])
    ends = np.array([spot.ends() for spot in spots])

    def cut_facing(index: int, way: Array) -> Cut:
        return cut(source, from_spots, spots[index].facing(way), np.delete(ends, index, axis=0))

    way, wrong_way = direction(spots), 0.0
    wordlike = sorted(range(len(spots)), key=lambda i: spots[i].length < 9 * spots[i].spread)
    for count, index in enumerate(wordlike[: 3 * _PROBES], 1):
        ahead, back = (recognise(cut_facing(index, sign * way)) for sign in (1, -1))
        wrong_way += ahead.upside_down - back.upside_down
        if count > 1 and abs(wrong_way) > 15:
            break
    return [cut_facing(index, -way if wrong_way > 0 else way) for index in range(len(spots))]


def _signs_of_a_name(row: list[Seen]) -> int:
    english = Dictionary.default()
    texts = [each.text for each in row]
    unknown = [text for text in texts if text not in english]
    named = any(english.refusal(text) == "proper_noun" for text in unknown)
    return named + bool(unknown) + (len(texts) > 1 and texts[0] == "name")


def _ink(seen: Seen, grey: Array, photo: Photo, heading: bool, odd: bool) -> Ink:
    spot, scale = seen.cut.outline(), photo.long_side / max(grey.shape)
    corners = (spot.corners().clip(0, grey.shape[::-1]) * scale).astype(int)
    (x, y), (width, height) = corners.min(axis=0).tolist(), np.ptp(corners, axis=0).tolist()
    suspect = odd or STRUCK[0] < seen.struck < STRUCK[2] or " " in seen.text or "#" in seen.text
    evidence = Evidence(seen.letter_scores(), suspect).to_bytes()
    return Ink(
        (x, y, width, height), seen.struck > STRUCK[1], heading, seen.cut.picture(), evidence
    )
