"""Tell a whole, readable tray from anything less, and name the cause."""

from collections.abc import Sequence

import cv2
import numpy as np

from .arrays import Array, Picture, Points, project
from .errors import Cause
from .find import Tray
from .rectify import straighten
from .sighting import Sighting

SIZES = (4, 5, 6)

_OUT_OF_FRAME = 0.1
"""Cells from a die's centre to the frame. Any nearer, and half its letter is gone."""
_NO_ROOM = 0.62
"""Cells from the outer dice's centres to the frame. Any nearer, and no further row could show."""
_RIM_SHOWS = 0.9
_GOES_ON = 0.5
_DARK = 40
"""Grey level of the brightest things in view."""
_SOFT = 0.09
"""The sharpest edges' step from one pixel to the next, at 320 pixels, as a share of contrast."""


def _edges(tray: Tray, beyond: float) -> list[Points]:
    """Points of the photo that many cells beyond the outer dice: top, right, bottom, left."""
    along = np.arange(tray.size, dtype=float)
    before, after = np.full(tray.size, -beyond), np.full(tray.size, tray.size - 1 + beyond)
    sides = (along, before), (after, along), (along, after), (before, along)
    return [project(tray.grid, np.column_stack(side)) for side in sides]


def _in_frame(points: Points, photo: Picture) -> Array:
    inside: Array = ((points > -0.5) & (points < np.array(photo.shape[1::-1]) - 0.5)).all(axis=1)
    return inside


def _sides_in_frame(tray: Tray, photo: Picture, beyond: float) -> Array:
    return np.array([_in_frame(edge, photo).mean() > 0.3 for edge in _edges(tray, beyond)])


def _at_a_corner(sides: Array) -> bool:
    """Trays are square, so a larger one would have to go on at two sides that meet."""
    return bool((sides & np.roll(sides, 1)).any())


def incomplete(tray: Tray, photo: Picture) -> Cause | None:
    """Why this lattice is not a whole tray, from its place and surroundings alone."""
    if tray.size not in SIZES:
        return "no_tray"
    if not _in_frame(np.concatenate(_edges(tray, _OUT_OF_FRAME)), photo).all():
        return "cut_off"
    no_room = ~_sides_in_frame(tray, photo, _NO_ROOM)
    seen = tray.seen.reshape(tray.size, tray.size)
    if not (seen.any(axis=0).all() and seen.any(axis=1).all()) and no_room.any():
        return "cut_off"
    if tray.size == max(SIZES):
        return None
    goes_on = np.array([_goes_on(tray, photo, side) for side in range(4)])
    if _at_a_corner(goes_on):
        return "covered" if _sides_in_frame(tray, photo, 1.2)[goes_on].all() else "cut_off"
    if goes_on.any() and _at_a_corner(goes_on | no_room):
        return "cut_off"
    if _at_a_corner(no_room) and _at_a_corner(_sides_in_frame(tray, photo, _RIM_SHOWS)):
        return "cut_off"
    return None


def _goes_on(tray: Tray, photo: Picture, side: int) -> bool:
    """Whether the finder takes what lies beyond that side for more of the grid."""
    return bool(tray.looks[-1].area_at(_edges(tray, 1.0)[side]).mean() > _GOES_ON)


def cropped_tight(tray: Tray, photo: Picture) -> bool:
    """Whether the frame hugs the dice so that a larger tray can't be ruled out."""
    return tray.size < max(SIZES) and _at_a_corner(~_sides_in_frame(tray, photo, _NO_ROOM))


def unreadable(tray: Tray, photo: Picture, sightings: Sequence[Sighting]) -> Cause | None:
    """Why the dice, as sighted, don't make a board worth showing."""
    hidden = sum(sighting.not_a_die > 0.5 for sighting in sightings)
    empty = sum(s.likeliest == "." and s.not_a_die <= 0.5 for s in sightings)
    legible = sum(sighting.legible for sighting in sightings)
    if legible <= (len(sightings) - hidden - empty) / 2:
        return poor_picture(straighten(photo, tray.grid, tray.size, 64, 0), soft=1) or "no_tray"
    if hidden > 1 or hidden + empty >= tray.size:
        return "covered"
    return None


def poor_picture(picture: Picture, soft: float = _SOFT) -> Cause | None:
    """Whether the picture is too dark, or has no sharp edge anywhere."""
    shrink = 320 / max(picture.shape)
    shape = max(2, round(picture.shape[1] * shrink)), max(2, round(picture.shape[0] * shrink))
    small = cv2.resize(picture, shape, interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY).astype(np.float32)
    darkest, brightest = np.percentile(grey, (0.5, 99.5))
    if brightest < _DARK:
        return "dark"
    steepest = np.percentile(np.hypot(*np.gradient(grey)), 99.8)
    contrast = brightest - darkest
    return "blurred" if contrast > _DARK and steepest < soft * contrast else None
