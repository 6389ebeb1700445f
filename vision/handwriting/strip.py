"""Ink as the nets see it. Training uses the same functions."""

from typing import NamedTuple

import numpy as np

from .. import imaging
from ..arrays import Array

ALPHABET = "_abcdefghijklmnopqrstuvwxyz# "
"""The recogniser's marks: CTC's blank, letters in either case, any digit, and a gap."""
BLANK, DIGIT, GAP = (ALPHABET.index(mark) for mark in "_# ")

HEIGHT = 32
STRIDE = 4
"""Pixels of a strip for each column of the recogniser's scores."""
SPREAD = 5.2
"""A word's size is its spread: the deviation of its strokes' heights. This is a strip's."""
PITCH = 9.7
"""Pixels from one upright stroke to the next, towards which a strip is stretched."""


class Fit(NamedTuple):
    """Where a word's middle row is, and the factors that make a strip of it."""

    middle: float
    down: float
    across: float


def quantile(values: Array, share: float) -> float:
    """numpy's own takes five times as long on so few values."""
    rank, flat = int(values.size * share), values.ravel()
    # Most values are bare paper, and partitioning is slow among so many equals.
    inked = flat[flat > 0]
    if rank >= (bare := flat.size - inked.size):
        flat, rank = inked, rank - bare
    return float(np.partition(flat, rank)[rank])


def darkness(grey: Array, reach: int) -> Array:
    """0 for paper to 1 for black, whatever the light. Anything wider than `reach` is paper."""
    paper = imaging.erode(imaging.dilate(grey, reach, reach), reach, reach).astype(np.float32)
    ink: Array = (paper - grey) / (paper + 8)
    return ink


def finder_planes(grey: Array) -> Array:
    """The finder's input: ink, with faint pencil brought up; and brightness, which shows paper."""
    ink = darkness(grey, 11)
    return np.stack([3 * ink / (ink + 0.2), grey / np.float32(grey[::4, ::4].max() + 1.0) - 0.7])


def upright_strokes(ink: Array) -> Array:
    """The left and right edges of firm strokes. Ruled lines and crossings-out have none."""
    firm = max(quantile(ink, 0.98), float(ink.max()) / 2, 1e-3)
    edges: Array = np.abs(np.diff(np.clip(ink * np.float32(2 / firm) - 0.5, 0, 1), axis=1))
    return edges


def measure(ink: Array) -> Fit:
    rows = upright_strokes(ink).sum(axis=1) + 1e-6
    heights = np.arange(len(rows)) + 0.5
    middle = float(rows @ heights / rows.sum())
    spread = max(float(np.sqrt(rows @ (heights - middle) ** 2 / rows.sum())), 1.0)
    strokes = float(rows[max(int(middle - spread), 0) : int(middle + spread) + 1].mean()) / 2
    down = SPREAD / spread
    pitch = down * ink.shape[1] / max(strokes, 1)
    return Fit(middle, down, down * float(np.clip((PITCH / pitch) ** 0.6, 0.66, 2.1)))


def level(strip: Array) -> Array:
    """Make the firm strokes 1, be they pencil or marker."""
    firm = max(quantile(strip, 0.97), float(strip.max()) / 2, 0.02)
    levelled: Array = np.clip(strip / firm, 0, 1.5)
    return levelled
