"""Correct the perspective, and split the straightened tray into dice.

Training cuts its crops with this code too, so a change here calls for retraining.
"""

import numpy as np

from .. import imaging
from ..arrays import Array, Homography, Picture, Points, project, scaling
from ..views import warp

PITCH = 44
"""Pixels from die to die in a straightened tray: enough to keep a hairline bar."""

CROP = 48
"""Side of one die's crop in pixels: a little over the pitch, as dice sit loose."""

MARGIN = 1.5
"""Cells kept round the grid: enough to show a further row of dice whole, were there one."""


def grid_to_view(pitch: float, margin: float) -> Homography:
    """From (column, row) to the pixel at that cell's centre in a straightened tray."""
    return scaling(pitch, (margin + 0.5) * pitch - 0.5)


def straighten(
    photo: Picture, grid: Homography, size: int, pitch: int = PITCH, margin: float = MARGIN
) -> Picture:
    """The tray as seen from straight above. `grid` maps (column, row) to the photo's pixels."""
    side = round((size + 2 * margin) * pitch)
    return warp(photo, grid @ np.linalg.inv(grid_to_view(pitch, margin)), side, side)


def split(straightened: Picture, centres: Points, pitch: int = PITCH) -> Array:
    """One crop round each (column, row) in `centres`: (count, side, side, 3) uint8."""
    side = pitch * CROP // PITCH
    pixels = project(grid_to_view(pitch, MARGIN), centres)
    return np.stack([imaging.patch(straightened, x, y, side) for x, y in pixels])
