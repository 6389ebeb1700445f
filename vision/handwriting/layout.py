"""The order in which a sheet's words are read."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..arrays import Array
from .find import Spot, direction, usual_spread


class Layout:
    """The words' places on the upright sheet, in spreads."""

    def __init__(self, spots: Sequence[Spot]) -> None:
        along = direction(list(spots))
        along *= np.sign(sum(spot.along for spot in spots) @ along) or 1
        size = usual_spread(list(spots))
        ends = np.array([spot.ends() for spot in spots]) @ [
            [along[0], -along[1]],
            [along[1], along[0]],
        ]
        self.left, self.right = ends[:, :, 0].T / size
        self.y = ends[:, :, 1].mean(axis=1) / size
        self.size = np.array([spot.spread for spot in spots]) / size
        self._straighten()
        self._shared = np.minimum.outer(self.right, self.right) - np.maximum.outer(
            self.left, self.left
        )
        self._drop = self.y[None] - self.y[:, None]
        under = np.where((self._shared > 0) & (self._drop > 2), self._drop, np.inf).min(axis=1)
        self.pitch = float(np.median(under[under < np.inf])) if (under < np.inf).any() else 8.0

    def _straighten(self) -> None:
        """A slanting photo makes the columns lean. Stand them up."""
        across, down = self.left[None] - self.left[:, None], self.y[None] - self.y[:, None]
        stacked = (down > 3) & (down < 30) & (abs(across) < 0.45 * down)
        if stacked.sum() > 3:
            lean = float(np.median(across[stacked] / down[stacked])) * self.y
            self.left, self.right = self.left - lean, self.right - lean

    def rows(self, words: Sequence[int]) -> list[list[int]]:
        """Top to bottom. A row is followed word by word, since it may slope or curve."""
        rows: list[list[int]] = []
        for word in sorted(words, key=lambda word: self.left[word]):
            drops = [abs(self._drop[row[-1], word]) for row in rows]
            if drops and min(drops) < 0.45 * self.pitch:
                rows[int(np.argmin(drops))].append(word)
            else:
                rows.append([word])
        return sorted(rows, key=lambda row: self.y[row].mean())

    def _runs_on(self, lines: list[list[int]]) -> bool:
        """Such words follow closely on one another, and don't start where those above them do."""
        lined_up = [
            self.left[word] - self.right[before] > 12
            or abs(self.left[above] - self.left[word]).min() < 2
            for above, line in pairwise(lines)
            for before, word in pairwise(line)
        ]
        return sum(lined_up) < 0.5 * len(lined_up) and len(lined_up) >= len(lines)

    def order(self, words: Sequence[int]) -> list[int]:
        """Column by column, or line by line if the words run along the lines."""
        lines = self.rows(words)
        if self._runs_on(lines):
            return [word for line in lines for word in line]
        linked = ((self._shared > 0.5) & (abs(self._drop) < 3.5 * self.pitch))[np.ix_(words, words)]
        blocks = [np.array(words)[group] for group in _groups(linked)]
        lefts = np.array([np.median(self.left[block]) for block in blocks])
        columns = [
            np.concatenate([blocks[index] for index in group])
            for group in _groups(abs(lefts[None] - lefts[:, None]) < 6)
        ]
        columns.sort(key=lambda column: np.median(self.left[column]))
        return [word for column in columns for row in self.rows(column.tolist()) for word in row]


def _groups(linked: Array) -> list[list[int]]:
    """The connected parts of a graph."""
    unseen, groups = set(range(len(linked))), []
    while unseen:
        group = [min(unseen)]
        unseen.remove(group[0])
        for member in group:
            joined = sorted(unseen.intersection(np.flatnonzero(linked[member]).tolist()))
            unseen.difference_update(joined)
            group.extend(joined)
        groups.append(group)
    return groups
