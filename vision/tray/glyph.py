"""Isolate the ink on a die by classical means, and part the letter from its bar."""

from dataclasses import dataclass

import numpy as np
from skimage import filters, measure
from skimage.morphology import convex_hull_image

from ..arrays import Array
from .underline import TURNS

_MIDDLE = 0.3
"""Radius, as a share of the crop, that is sure to lie on the die's top."""
_FAINTEST = 14
"""Grey levels between ink and die, below which there is no letter."""


@dataclass(frozen=True)
class Glyph:
    ink: Array
    """Booleans, cropped to the letter, without its bar."""
    bar: int | None


def isolate(crop: Array) -> Glyph | None:
    """The glyph on a (side, side, 3) uint8 crop, or None if nothing is printed there."""
    parts = _parts(_ink(crop))
    if not parts:
        return None
    letter, rest = parts[0], np.any(parts[1:], axis=0) if parts[1:] else np.zeros_like(parts[0])
    for turn in TURNS:
        if _has_bar_below(np.rot90(letter, turn // 90), np.rot90(rest, turn // 90)):
            return Glyph(_cropped(letter), turn)
    pair = [part for part in parts[:2] if part.sum() > 0.3 * letter.sum()]
    return Glyph(_cropped(np.any(pair, axis=0)), None)


def _radii(side: int) -> Array:
    along = (np.arange(side) - (side - 1) / 2) / side
    radii: Array = np.hypot(along, along[:, None])
    return radii


def _ink(crop: Array) -> Array:
    """Whatever differs from the die's own colour and lies within its top."""
    colours = filters.gaussian(crop, 0.8, preserve_range=True, channel_axis=2)
    radii = _radii(len(crop))
    middle = radii < _MIDDLE
    # Yellow on white hardly shows in grey, so measure along the colours' own main axis.
    axis = np.linalg.eigh(np.cov(colours[middle].T))[1][:, -1]
    level = colours @ axis * np.sign(axis.sum()) / np.abs(axis).sum()
    dark = level < filters.threshold_otsu(level[middle])
    if np.ptp(level[middle]) < _FAINTEST:
        return np.zeros(dark.shape, bool)
    inked = ~dark if dark[(radii > 0.24) & (radii < 0.34)].mean() > 0.7 else dark
    blanks = measure.label(~inked & (radii < 0.47), connectivity=1)
    if not blanks[middle].any():
        return np.zeros(dark.shape, bool)
    top = blanks == np.bincount(blanks[middle & ~inked]).argmax()
    within: Array = inked & convex_hull_image(top)
    return within


def _parts(ink: Array) -> list[Array]:
    """The pieces of ink near the middle, largest first, less any ring round the letter."""
    labels, radii = measure.label(ink), _radii(len(ink))
    parts = [labels == label for label in np.flatnonzero(np.bincount(labels.ravel()) > 8) if label]
    parts = [part for part in parts if radii[part].min() < 0.33]
    if any(radii[part].min() < 0.12 for part in parts):
        parts = [p for p in parts if radii[p].min() < 0.2 or min(_cropped(p).shape) < len(ink) / 2]
    central = [part for part in parts if radii[part].mean() < 0.3]
    if not central:
        return []
    letter = max(central, key=np.count_nonzero)
    return [letter, *sorted((p for p in parts if p is not letter), key=lambda p: -p.sum())]


def _has_bar_below(letter: Array, rest: Array) -> bool:
    rows, columns = np.nonzero(letter)
    height, width = np.ptp(rows) + 1, np.ptp(columns) + 1
    below = rest[rows.max() : rows.max() + height // 2]
    if not below.any():
        return False
    thickness, length = _cropped(below).shape
    # The I of "In" lies beside its n like a bar, but is longer than the n is tall.
    return bool(thickness < 0.33 * height and 0.5 * width < length < 1.25 * width)


def _cropped(mask: Array) -> Array:
    rows, columns = np.nonzero(mask)
    return mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
