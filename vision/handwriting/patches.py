"""Part the finder's map into one patch for each word."""

from collections.abc import Iterator

import numpy as np

from .. import imaging
from ..arrays import Array

FAINT, FIRM = 0.45, 0.75
"""A patch reaches as far as the first chance, and is parted if it has two peaks over the second."""
_SMALLEST, _SMALLEST_PEAK = 4, 8  # pixels


def patches(cores: Array) -> Iterator[tuple[Array, Array]]:
    """The columns and rows of each patch's pixels."""
    labels, peaks = (imaging.label(cores > least, corners_join=False)[1] for least in (FAINT, FIRM))
    peaks = np.where(np.bincount(peaks.ravel())[peaks] < _SMALLEST_PEAK, 0, peaks)
    ys, xs = np.nonzero(labels)
    order = np.argsort(labels[ys, xs], kind="stable")
    for patch in np.split(order, np.flatnonzero(np.diff(labels[ys, xs][order])) + 1):
        if len(patch) >= _SMALLEST:
            yield from _parted(xs[patch], ys[patch], peaks[ys[patch], xs[patch]])


def _parted(xs: Array, ys: Array, peaks: Array) -> Iterator[tuple[Array, Array]]:
    """Each pixel goes with the nearest peak."""
    firm = np.flatnonzero(peaks)
    if len(set(peaks[firm].tolist())) < 2:
        yield xs, ys
        return
    firm, faint = firm[:: len(firm) // 300 + 1], np.flatnonzero(peaks == 0)
    apart = abs(xs[faint, None] - xs[firm]) + abs(ys[faint, None] - ys[firm])
    peaks[faint] = peaks[firm[apart.argmin(axis=1)]]
    for peak in sorted(set(peaks.tolist())):
        yield xs[peaks == peak], ys[peaks == peak]
