"""One look of the finder at a view of the photo: where it sees dice, and where a grid of them."""

from dataclasses import dataclass

import numpy as np

from .. import imaging, nets
from ..arrays import Array, Homography, Picture, Points, project, resizing
from ..views import warp

STRIDE = 4
"""View pixels to one pixel of the finder's maps."""

_SIDE_STEP = 16
_FAINTEST_DIE = 0.25
_SMALLEST_AREA = 12
"""Map pixels. A tray a fifth as wide as an upright photo covers about 50."""


@dataclass(frozen=True)
class Look:
    view: Picture
    to_photo: Homography
    """From the maps' pixels to the photo's."""
    centres: Array
    """(rows, columns) from 0 to 1, peaking at the centre of each top face."""
    area: Array
    """The same shape, near 1 on a grid of dice, and where one goes on unseen."""

    def dice(self) -> Points:
        """The centres of top faces, in the photo's pixels."""
        padded = np.pad(self.centres, 1)
        peaks = (padded == imaging.dilate(padded, 3, 3)) & (padded > _FAINTEST_DIE)
        y, x = np.nonzero(peaks)
        logs = np.log(padded + 1e-3)

        def summit(before: Array, after: Array) -> Array:
            shift: Array = (after - before) / (2 * (2 * logs[y, x] - before - after) + 1e-6)
            return shift

        across, down = (
            summit(logs[y, x - 1], logs[y, x + 1]),
            summit(logs[y - 1, x], logs[y + 1, x]),
        )
        return project(self.to_photo, np.stack([x - 1 + across, y - 1 + down], axis=1))

    def grids(self) -> list[Points]:
        """The patches that look like a grid of dice, boldest first, as points in the photo."""
        count, labels = imaging.label(self.area > 0.35)
        patches = [labels == label for label in range(1, count + 1)]
        patches = [patch for patch in patches if patch.sum() >= _SMALLEST_AREA]
        patches.sort(key=lambda patch: -(self.area[patch] ** 3).sum())
        return [project(self.to_photo, np.argwhere(patch)[:, ::-1]) for patch in patches]

    def area_at(self, points: Points) -> Array:
        """How much each point of the photo looks like part of a grid, from 0 to 1."""
        return imaging.sample(self.area, project(np.linalg.inv(self.to_photo), points))


def look(photo: Picture, to_photo: Homography, width: float, height: float) -> Look:
    """Look at the view whose pixel p shows the photo at `to_photo(p)`."""
    columns, rows = (-(-round(side) // _SIDE_STEP) * _SIDE_STEP for side in (width, height))
    view = warp(photo, to_photo, columns, rows)
    logits = nets.run("finder", view[None]).reshape(2, rows // STRIDE, columns // STRIDE)
    centres, area = nets.sigmoid(logits)
    return Look(view, to_photo @ resizing(STRIDE, STRIDE), centres, area)
