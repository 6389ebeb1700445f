"""Cut each word out of the photo, level and at one size."""

import struct
import zlib
from dataclasses import dataclass

import numpy as np

from .. import imaging
from ..arrays import Array, Homography
from .find import Spot
from .strip import HEIGHT, SPREAD, darkness, level, measure, upright_strokes

CUT_SPREAD = 7.8
"""A cut word's size, in pixels."""
ROWS = 72
_PAD = 24  # pixels beyond each end, so that the paper's shade can be judged there
_SLACK = 0.9  # spreads that ink may reach past where the finder ended the word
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

    def strip(self, zoom: float = 1.0, stretch: float = 1.0) -> Array:
        """What the recogniser reads."""
        own = self.ink[:, self.left : self.right]
        width = min(max(round(own.shape[1] * self.across * stretch / 4), 2), 126) * 4
        down = self.down * zoom
        rows = round(HEIGHT / down)
        top = round(self.middle - rows / 2) + ROWS
        window = np.pad(own, ((ROWS, ROWS), (0, 0)))[top : top + rows]
        return level(np.pad(imaging.shrink(window, width, HEIGHT), ((0, 0), (4, 4))))

    def part(self, start: float, end: float) -> "Cut":
        """From one share of the word's length to another."""
        left, right = (
            round(self.left + share * (self.right - self.left)) for share in (start, end)
        )
        return _fitted(self.spot, self.ink, left, max(right, left + 2), np.ones(ROWS))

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


def cut(grey: Array, from_spots: Homography, spot: Spot, neighbours: Array) -> Cut:
    """`neighbours` has the two ends of every other word, (count, 2, 2), in the spots' pixels."""
    step = spot.spread / CUT_SPREAD
    width = round(spot.length / step) + 2 * _PAD
    axes = np.column_stack([spot.along, spot.below]) * step
    origin = spot.middle - axes @ (np.array([width - 1, ROWS - 1]) / 2)
    place = np.vstack([np.column_stack([axes, origin]), [0, 0, 1]])
    ink = darkness(imaging.warp(grey, from_spots @ place, width, ROWS, extend=True), 19)
    ink = np.maximum(ink - np.median(ink), 0)

    ends = (neighbours - spot.middle) @ axes / step**2
    starts, stops, heights = (
        ends[..., 0].min(axis=1),
        ends[..., 0].max(axis=1),
        ends[..., 1].mean(axis=1),
    )
    half, in_line = width / 2 - _PAD, abs(heights) < 2 * CUT_SPREAD
    before, after = (
        min([_SLACK * CUT_SPREAD, *np.maximum(gaps[gaps > -half / 2], 0) / 2])
        for gaps in (-stops[in_line] - half, starts[in_line] - half)
    )
    over = heights[~in_line & (stops > -half) & (starts < half)]
    top = max([-3.3 * CUT_SPREAD, *over[over < 0] * 0.55])
    bottom = min([3.3 * CUT_SPREAD, *over[over > 0] * 0.55])
    rows = np.arange(ROWS) - ROWS / 2
    own_rows = np.clip(np.minimum(rows - top, bottom - rows) / 4 + 0.5, 0, 1)
    return _fitted(spot, ink, round(_PAD - before), round(width - _PAD + after), own_rows)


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
