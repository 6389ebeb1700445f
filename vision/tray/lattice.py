"""Fit a lattice to the centres of dice: grow it from a seed, allow holes, square it up."""

from dataclasses import dataclass

import numpy as np

from .. import imaging
from ..arrays import Array, Homography, Points, project

_TOLERANCE = 0.3
"""Cells between a die and its place. More lets in side faces; less loses crooked dice."""
_SEEDS = 6
_FEWEST_DICE = 6
_WIDEST = 8
_SHEARS = np.array([[[1, a], [b, 1]] for a, b in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))])


@dataclass(frozen=True)
class Lattice:
    grid: Homography
    """From (column, row) to the photo. Row 0 is the one nearest the top."""
    cells: Array
    """(column, row) of each die, from 0."""
    points: Points

    @property
    def shape(self) -> tuple[int, int]:
        columns, rows = self.cells.max(axis=0) + 1
        return int(columns), int(rows)


def fit_lattice(points: Points, to_level: Homography) -> Lattice | None:
    """The fullest lattice among `points`. In the plane `to_level` it should be roughly square."""
    if len(points) < _FEWEST_DICE:
        return None
    level = project(to_level, points)
    best, best_score = None, 0.0
    for seed in np.argsort(np.linalg.norm(level - np.median(level, axis=0), axis=1))[:_SEEDS]:
        members, cells = _trim(*_grow(level, seed))
        if len(members) >= _FEWEST_DICE and np.ptp(cells, axis=0).min() > 0:
            holes = _extent(cells) - len(members)
            if (score := len(members) - holes / 2) > best_score:
                best, best_score = (cells, points[members]), score
            if len(members) == len(points) and not holes:
                break
    return None if best is None else _upright(*best)


def _grow(points: Points, seed: int) -> tuple[Array, Array]:
    """Which points lie on the lattice through the seed and its neighbours, and in which cells."""
    steps = points - points[seed]
    lengths = np.linalg.norm(steps, axis=1)
    first, *others = np.argsort(lengths)[1:]
    slant = np.abs(steps @ steps[first]) / (lengths * lengths[first] + 1e-9)
    second = next((other for other in others if slant[other] < 0.75), None)
    members, cells = np.array([seed]), np.zeros((1, 2), int)
    if second is None:
        return members, cells
    places = steps @ np.linalg.inv(steps[[first, second]])
    for _ in range(_WIDEST):
        nearest = np.round(places.clip(-99, 99)).astype(int)
        error = np.linalg.norm(places - nearest, axis=1)
        touching = np.abs(nearest[:, None] - cells).max(axis=2).min(axis=1) <= 1
        fitting = np.flatnonzero(touching & (error < _TOLERANCE))
        fitting = fitting[np.argsort(error[fitting])]
        fitting = fitting[np.unique(nearest[fitting] @ (1, 1000), return_index=True)[1]]
        if len(fitting) < 3 or set(fitting) == set(members):
            break
        members, cells = fitting, nearest[fitting]
        places = project(_fit(points[members], cells), points)
    return members, cells


def _fit(source: Points, target: Points) -> Homography:
    """Perspective once there are enough points to pin it down, and affine until then."""
    if len(source) >= 9 and (homography := imaging.fit_homography(source, target)) is not None:
        return homography
    affine = np.linalg.lstsq(np.column_stack([source, np.ones(len(source))]), target)[0]
    return np.vstack([affine.T, (0, 0, 1)])


def _extent(cells: Array) -> int:
    return int((np.ptp(cells, axis=0) + 1).prod())


def _trim(members: Array, cells: Array) -> tuple[Array, Array]:
    """Take the axes along which the dice pack tightest, and drop any that stand out alone."""
    cells = min((cells @ shear for shear in _SHEARS), key=_extent)
    while len(cells) > _FEWEST_DICE:
        edges = np.column_stack([cells == cells.min(axis=0), cells == cells.max(axis=0)])
        alone = edges[:, edges.sum(axis=0) == 1].any(axis=1)
        if not alone.any():
            break
        members, cells = members[~alone], cells[~alone]
    return members, cells


def _upright(cells: Array, points: Points) -> Lattice:
    """Number the cells as a reader would: never mirrored, with rows running down the photo."""
    across, down = np.linalg.lstsq(cells - cells.mean(axis=0), points - points.mean(axis=0))[0]
    if across[0] * down[1] < across[1] * down[0]:
        cells, across, down = cells[:, ::-1], down, across
    for _ in range(int(np.argmax([down[1], across[1], -down[1], -across[1]]))):
        cells = np.column_stack([-cells[:, 1], cells[:, 0]])
    cells = cells - cells.min(axis=0)
    return Lattice(_fit(cells, points), cells, points)
