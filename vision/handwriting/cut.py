"""Cut each word out of the photo, level and at one size."""

import struct
import zlib
from dataclasses import dataclass, replace

import numpy as np

from .. import imaging
from ..arrays import Array, Homography
from .find import Spot
from .ruling import without_rules
from .strip import HEIGHT, SPREAD, darkness, level, measure, quantile, upright_strokes

CUT_SPREAD = 7.8
"""A cut word's size, in pixels."""
ROWS = 72
_PAD = 40  # pixels beyond each end, where the word may go on, and ruled lines do
_BREAK = 9  # blank pixels that end a word, past where the finder ended it
_PICTURE_ROWS = 48


@dataclass(frozen=True)
class Cut:
    spot: Spot
    ink: Array
    """ROWS high, and as long as the spot and _PAD at each end."""
    left: int
    right: int
    """The columns that are the word's own."""
    middle: float
    down: float
    across: float
    """As in `Fit`."""
    lean: float = 0.0
    """Of the hand that wrote the sheet. A strip is stood up by this much."""

    def strip(self, zoom: float = 0.98, stretch: float = 1.22) -> Array:
        """What the recogniser reads. Blur hides strokes from the measure, hence the stretch."""
        own, lean = np.ascontiguousarray(self.ink[:, self.left : self.right]), self.lean
        own = np.maximum(2 * own - imaging.blur(own, 5, 5), 0)  # the lens and each warp soften it
        if lean:
            spare = round(abs(lean) * CUT_SPREAD)
            upright = np.array([[1, -lean, lean * self.middle - spare], [0, 1, 0], [0, 0, 1]])
            own = imaging.warp(own, upright, own.shape[1] + 2 * spare, ROWS)
        width = min(max(round(own.shape[1] * self.across * stretch / 4), 2), 126) * 4
        down = self.down * zoom
        rows = round(HEIGHT / down)
        top = round(self.middle - rows / 2) + ROWS
        taller = np.zeros((3 * ROWS, own.shape[1]), np.float32)
        taller[ROWS:-ROWS] = own
        strip = np.zeros((HEIGHT, width + 8), np.float32)
        strip[:, 4:-4] = imaging.shrink(taller[top : top + rows], width, HEIGHT)
        return level(strip)

    def own_lean(self) -> float:
        """How far the strokes lean to the right, for each pixel up."""
        ink = imaging.blur(np.ascontiguousarray(self.ink[:, self.left : self.right]), 3, 3)
        down, across = np.gradient(ink)
        steep = abs(across) > 0.7 * abs(down)
        # Round strokes pull the estimate towards upright, by about a quarter.
        return 1.3 * float((across * down)[steep].sum() / ((across**2)[steep].sum() + 1e-9))

    def sharpness(self) -> float:
        """The share of the ink's strength that its edges gain in one pixel."""
        own = imaging.blur(np.ascontiguousarray(self.ink[:, self.left : self.right]), 2, 2)
        steps = (quantile(abs(step), 0.99) for step in np.gradient(own))
        return min(steps) / (quantile(own, 0.99) + 1e-6)

    def busyness(self) -> float:
        firm = quantile(self.ink[:, self.left : self.right], 0.98)
        return float(np.mean(self.ink > 0.3 * firm))

    def underlined(self) -> bool:
        own = np.ascontiguousarray(self.ink[:, self.left : self.right])
        below = imaging.dilate(own, 1, 5)[round(self.middle + 1.7 * CUT_SPREAD) :]
        return bool(np.percentile(below, 12, axis=1).max() > 0.5 * quantile(own, 0.98))

    def part(self, start: float, end: float) -> "Cut":
        """From one share of the word's length to another."""
        left, right = (
            round(self.left + share * (self.right - self.left)) for share in (start, end)
        )
        part = _fitted(self.spot, self.ink, left, max(right, left + 2), np.ones(ROWS))
        return replace(part, lean=self.lean)

    def outline(self) -> Spot:
        """The spot, drawn in to the ink."""
        spot, step = self.spot, self.spot.spread / CUT_SPREAD
        shift = (self.left + self.right - self.ink.shape[1]) / 2, self.middle - ROWS / 2
        middle = spot.middle + step * (shift[0] * spot.along + shift[1] * spot.below)
        length, spread = step * (self.right - self.left), step * SPREAD / self.down
        return Spot(middle, spot.along, length, spread, spot.sureness)

    def picture(self) -> bytes:
        """The word as a PNG of sixteen greys, dark on white."""
        own = level(self.ink[4:-4, max(self.left - 6, 0) : self.right + 6])
        width = -(-own.shape[1] * _PICTURE_ROWS // len(own) // 2) * 2
        greys = np.rint(15 - 15 * (imaging.shrink(own, width, _PICTURE_ROWS) - 0.08).clip(0, 1))
        rows = np.pad(greys[:, ::2] * 16 + greys[:, 1::2], ((0, 0), (1, 0))).astype(np.uint8)
        header = struct.pack(">IIB4x", width, _PICTURE_ROWS, 4)
        chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows.tobytes()), b"IEND"
        framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
        return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def cut(grey: Array, from_spots: Homography, neighbours: Array, spot: Spot) -> Cut:
    """`neighbours` has the two ends of every word, (count, 2, 2), in the spots' pixels."""
    step = spot.spread / CUT_SPREAD
    width = max(round(spot.length / step), 2) + 2 * _PAD
    axes = np.column_stack([spot.along, spot.below]) * step
    origin = spot.middle - axes @ (np.array([width - 1, ROWS - 1]) / 2)
    place = np.vstack([np.column_stack([axes, origin]), [0, 0, 1]])
    ink = darkness(imaging.warp(grey, from_spots @ place, width, ROWS, extend=True), 19)
    ink = without_rules(np.maximum(ink - quantile(ink[::3, ::3], 0.5), 0))

    ends = (neighbours - spot.middle) @ axes / step**2
    starts, stops, heights = (
        ends[..., 0].min(axis=1),
        ends[..., 0].max(axis=1),
        ends[..., 1].mean(axis=1),
    )
    half, in_line = width / 2 - _PAD, abs(heights) < 2 * CUT_SPREAD
    before, after = (
        round(min([_PAD - 4, *np.maximum(gaps[gaps > -CUT_SPREAD], 0) / 2]))
        for gaps in (-stops[in_line] - half, starts[in_line] - half)
    )
    core = ink[ROWS // 2 - 10 : ROWS // 2 + 10]
    inked = core.max(axis=0) > 0.4 * quantile(core[:, _PAD:-_PAD].max(axis=0), 0.8)
    left = _PAD - _goes_on(inked[_PAD - before : _PAD][::-1])
    right = width - _PAD + _goes_on(inked[-_PAD:][:after])
    over = heights[~in_line & (stops > -half) & (starts < half)]
    top = max([-3.3 * CUT_SPREAD, *over[over < 0] * 0.55])
    bottom = min([3.3 * CUT_SPREAD, *over[over > 0] * 0.55])
    rows = np.arange(ROWS) - ROWS / 2
    own_rows = np.clip(np.minimum(rows - top, bottom - rows) / 4 + 0.5, 0, 1)
    return _fitted(spot, ink, left, right, own_rows)


def _goes_on(inked: Array) -> int:
    """How many of these columns, outwards from a word's end, are still the word's."""
    places = np.r_[0, np.flatnonzero(inked) + 1, 10 * _PAD]
    return min(int(places[np.argmax(np.diff(places) > _BREAK)]) + 5, len(inked))


def _fitted(spot: Spot, ink: Array, left: int, right: int, own_rows: Array) -> Cut:
    own = ink * own_rows[:, None].astype(np.float32)
    inked = np.flatnonzero(upright_strokes(own[:, left:right]).sum(axis=0) > 0.5)
    if len(inked) > 1:
        left, right = left + max(int(inked[0]) - 2, 0), min(left + int(inked[-1]) + 4, right)
    middle, down, across = measure(own[:, left:right])
    # Specks and crossings-out can mislead the measure, so it may not stray far from the finder.
    usual = SPREAD / CUT_SPREAD
    bounded = float(np.clip(down, usual / 1.35, usual * 1.35))
    middle = float(np.clip(middle, ROWS / 2 - CUT_SPREAD, ROWS / 2 + CUT_SPREAD))
    return Cut(spot, ink, left, right, middle, bounded, across * bounded / down)
