"""Correct the perspective, and split the straightened tray into dice.

Training cuts its crops with this code too, so a change here calls for retraining.
"""

import cv2
import numpy as np

from ..arrays import Array, Homography, Picture, Points, project, resizing, scaling

PITCH = 44
"""Pixels from die to die in a straightened tray: enough to keep a hairline bar."""

CROP = 48
"""Side of one die's crop in pixels: a little over the pitch, as dice sit loose."""

MARGIN = 1.5
"""Cells kept round the grid: enough to show a further row of dice whole, were there one."""


def warp(photo: Picture, to_photo: Homography, width: int, height: int) -> Picture:
    """The view whose pixel p shows the photo at `to_photo(p)`; black beyond the photo's edge."""
    middle = np.array([width, height]) / 2
    here, right, down = project(to_photo, middle + np.array([[0, 0], [1, 0], [0, 1]]))
    step = min(np.linalg.norm(right - here), np.linalg.norm(down - here))
    # Warping skips pixels where it shrinks, which loses thin strokes; halving averages them.
    while step > 1.5 and min(photo.shape[:2]) >= 16:
        even = photo[: photo.shape[0] // 2 * 2, : photo.shape[1] // 2 * 2]
        photo = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        to_photo = resizing(0.5, 0.5) @ to_photo
        step /= 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(photo, to_photo, (width, height), flags=flags)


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
    return np.stack(
        [cv2.getRectSubPix(straightened, (side, side), (float(x), float(y))) for x, y in pixels]
    )


def standardise(pictures: Array) -> Array:
    """(count, height, width, 3) uint8 to a net's input: (count, 3, height, width) float32.

    Each picture loses its own tint and exposure, so lamplight and daylight look alike.
    """
    batch = np.empty((len(pictures), 3, *pictures.shape[1:3]), np.float32)
    for planes, picture in zip(batch, pictures, strict=True):
        means, deviations = cv2.meanStdDev(picture)
        planes[:] = picture.transpose(2, 0, 1)
        planes -= np.asarray(means, np.float32).reshape(3, 1, 1)
        planes *= 1 / (float(np.mean(deviations)) + 3)
    return batch
