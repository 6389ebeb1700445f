"""The one seam to the imaging library: no other module of the product imports OpenCV.

The phone has no OpenCV for Python, so its build puts `app/site/python/imaging.py` in this file's
place. A function added here must be added there too; whatever numpy does well belongs in neither.
Pictures are uint8 or float32, and (height, width) or (height, width, 3).
"""

from collections.abc import Callable

import cv2
import numpy as np

from .arrays import Array, Homography, Picture, Points


def load_net(weights: bytes) -> Callable[[Array], Array]:
    """An ONNX file as a function from a float32 batch to its one output. Not for two threads."""
    # From bytes, because OpenCV can't open a path with accents on Windows.
    net = cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))

    def forward(batch: Array) -> Array:
        net.setInput(batch)
        return np.array(net.forward())

    return forward


def shrink(picture: Array, width: int, height: int) -> Array:
    """Resize by averaging the pixels that each new one covers."""
    return cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)


def stretch(picture: Array, width: int, height: int) -> Array:
    """Resize by linear interpolation, which is for enlarging: it skips pixels where it shrinks."""
    return cv2.resize(picture, (width, height), interpolation=cv2.INTER_LINEAR)


def warp(
    picture: Array, to_picture: Homography, width: int, height: int, *, extend: bool = False
) -> Array:
    """The view whose pixel p shows `to_picture(p)`. Outside: black, or the edge extended."""
    return cv2.warpPerspective(
        picture,
        to_picture,
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE if extend else cv2.BORDER_CONSTANT,
    )


def patch(picture: Array, x: float, y: float, side: int) -> Array:
    """The square round a point that may lie between pixels. Beyond the edge, the edge extended."""
    return cv2.getRectSubPix(picture, (side, side), (float(x), float(y)))


def sample(plane: Array, points: Points) -> Array:
    """A float32 plane's value at each point, interpolated; 0 beyond its edge."""
    spots = points.astype(np.float32)
    return cv2.remap(plane, spots[:, :1], spots[:, 1:], cv2.INTER_LINEAR).ravel()


def grey(picture: Picture) -> Array:
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def blur(picture: Array, width: int, height: int) -> Array:
    """The mean of the rectangle round each pixel."""
    return cv2.blur(picture, (width, height))


def dilate(picture: Array, width: int, height: int) -> Array:
    """The greatest value in the rectangle round each pixel."""
    return cv2.dilate(picture, np.ones((height, width), np.uint8))


def erode(picture: Array, width: int, height: int) -> Array:
    """The least value in the rectangle round each pixel."""
    return cv2.erode(picture, np.ones((height, width), np.uint8))


def label(mask: Array, *, corners_join: bool = True) -> tuple[int, Array]:
    """How many patches a mask has, and an int32 plane that numbers them from 1."""
    count, labels = cv2.connectedComponents(
        mask.astype(np.uint8), connectivity=8 if corners_join else 4
    )
    return count - 1, labels


def mean_and_deviation(picture: Array) -> tuple[Array, Array]:
    """Of each channel."""
    means, deviations = cv2.meanStdDev(picture)
    return np.ravel(means), np.ravel(deviations)


def fit_homography(source: Points, target: Points) -> Homography | None:
    """The least-squares map from four or more points to as many others, if they pin one down."""
    homography: Homography | None
    homography, _ = cv2.findHomography(source.astype(float), target.astype(float))
    return homography


def jpeg(picture: Array, quality: int) -> bytes:
    """A uint8 picture, RGB or grey, as a file."""
    pixels = picture[..., ::-1] if picture.ndim == 3 else picture
    return cv2.imencode(".jpg", pixels, (cv2.IMWRITE_JPEG_QUALITY, quality))[1].tobytes()
