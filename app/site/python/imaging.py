"""`vision/imaging.py` as the phone has it: the same functions, done by OpenCV.js.

The build puts this file in that one's place, and what each function means is written there.
OpenCV.js has a heap of its own, so arrays are copied in and out, and its matrices freed by hand.
"""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from site_libraries import cv, encode_jpeg  # type: ignore[import-not-found]

Array: TypeAlias = NDArray[Any]
Matrix: TypeAlias = Any

_DEPTHS = {np.uint8: "CV_8U", np.int32: "CV_32S", np.float32: "CV_32F", np.float64: "CV_64F"}
_BAND = 128  # rows
_file_numbers = itertools.count()


@cache
def _kind_of(depth: int) -> type:
    return next(kind for kind, name in _DEPTHS.items() if getattr(cv, name) == depth)


@cache
def _type_of(kind: np.dtype[Any], channels: int) -> int:
    name = next(name for each, name in _DEPTHS.items() if kind == each)
    return int(getattr(cv, f"{name}C{channels}"))


def _bytes_of(array: Array) -> Array:
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8)


def _copied_out(matrix: Matrix, shape: tuple[int, ...]) -> Array:
    array: Array = np.empty(shape, _kind_of(matrix.depth()))
    matrix.data.assign_to(_bytes_of(array))
    return array


def _array(matrix: Matrix) -> Array:
    channels = matrix.channels()
    return _copied_out(matrix, (matrix.rows, matrix.cols, channels)[: 2 if channels == 1 else 3])


@contextmanager
def _matrices(*arrays: Array | None) -> Iterator[list[Matrix]]:
    """A copy of each array, or an empty matrix for None, until the block ends."""
    matrices: list[Matrix] = []
    try:
        for array in arrays:
            matrices.append(cv.Mat.new())
            if array is not None:
                channels = array.shape[2] if array.ndim == 3 else 1
                matrices[-1].create(*array.shape[:2], _type_of(array.dtype, channels))
                matrices[-1].data.assign(_bytes_of(array))
        yield matrices
    finally:
        for matrix in matrices:
            matrix.delete()


@contextmanager
def _freed(matrix: Matrix) -> Iterator[Matrix]:
    try:
        yield matrix
    finally:
        matrix.delete()


def _applied(function: Any, picture: Array, *arguments: object) -> Array:
    """Most of OpenCV is called as `function(source, target, *arguments)`."""
    with _matrices(picture, None) as (source, target):
        function(source, target, *arguments)
        return _array(target)


def _size(width: int, height: int) -> object:
    return cv.Size.new(int(width), int(height))


def load_net(weights: bytes) -> Callable[[Array], Array]:
    name = f"net-{next(_file_numbers)}.onnx"
    with _matrices(np.frombuffer(weights, np.uint8)[None]) as (file,):
        cv.FS.writeFile(name, file.data)
    try:
        net = cv.readNetFromONNX(name)
    finally:
        cv.FS.unlink(name)

    def forward(batch: Array) -> Array:
        # The only four-dimensional matrix that OpenCV.js can make is the blob of one picture, of
        # 1, 3 or 4 channels. A blob's columns are its channels, so the first of 3 serve for 2.
        _, channels, height, width = batch.shape
        blank = np.zeros((height, width, 3 if channels == 2 else channels), np.uint8)
        outputs = []
        with (
            _matrices(blank) as (picture,),
            _freed(cv.blobFromImage(picture)) as whole,
            _freed(whole.colRange(0, channels)) as blob,
        ):
            for planes in batch:
                blob.data.assign(_bytes_of(planes))
                net.setInput(blob)
                with _freed(net.forward()) as output:
                    outputs.append(_copied_out(output, tuple(output.matSize)))
        return np.concatenate(outputs)

    return forward


def shrink(picture: Array, width: int, height: int) -> Array:
    return _applied(cv.resize, picture, _size(width, height), 0, 0, cv.INTER_AREA)


def stretch(picture: Array, width: int, height: int) -> Array:
    return _applied(cv.resize, picture, _size(width, height), 0, 0, cv.INTER_LINEAR)


def warp(
    picture: Array, to_picture: Array, width: int, height: int, *, extend: bool = False
) -> Array:
    flags = cv.INTER_LINEAR | cv.WARP_INVERSE_MAP
    border = cv.BORDER_REPLICATE if extend else cv.BORDER_CONSTANT
    with _matrices(to_picture.astype(float)) as (matrix,):
        return _applied(cv.warpPerspective, picture, matrix, _size(width, height), flags, border)


def patch(picture: Array, x: float, y: float, side: int) -> Array:
    with _matrices(picture, None) as (source, target):
        cv.getRectSubPix(source, _size(side, side), cv.Point.new(float(x), float(y)), target)
        return _array(target)


def sample(plane: Array, points: Array) -> Array:
    spots = points.astype(np.float32)
    with _matrices(spots[:, :1], spots[:, 1:]) as (x, y):
        return _applied(cv.remap, plane, x, y, cv.INTER_LINEAR).ravel()


def grey(picture: Array) -> Array:
    """In bands, since OpenCV's heap never shrinks after it has held a whole photo."""
    plane = np.empty(picture.shape[:2], picture.dtype)
    for top in range(0, len(picture), _BAND):
        rows = slice(top, top + _BAND)
        plane[rows] = _applied(cv.cvtColor, picture[rows], cv.COLOR_RGB2GRAY)
    return plane


def blur(picture: Array, width: int, height: int) -> Array:
    return _applied(cv.blur, picture, _size(width, height))


def dilate(picture: Array, width: int, height: int) -> Array:
    with _matrices(np.ones((height, width), np.uint8)) as (box,):
        return _applied(cv.dilate, picture, box)


def erode(picture: Array, width: int, height: int) -> Array:
    with _matrices(np.ones((height, width), np.uint8)) as (box,):
        return _applied(cv.erode, picture, box)


def label(mask: Array, *, corners_join: bool = True) -> tuple[int, Array]:
    with _matrices(mask.astype(np.uint8), None) as (source, labels):
        count = cv.connectedComponents(source, labels, 8 if corners_join else 4)
        return count - 1, _array(labels)


def mean_and_deviation(picture: Array) -> tuple[Array, Array]:
    with _matrices(picture, None, None) as (source, means, deviations):
        cv.meanStdDev(source, means, deviations)
        return _array(means).ravel(), _array(deviations).ravel()


def fit_homography(source: Array, target: Array) -> Array | None:
    with (
        _matrices(source.astype(float), target.astype(float)) as points,
        _freed(cv.findHomography(*points)) as homography,
    ):
        return None if homography.empty() else _array(homography)


def jpeg(picture: Array, quality: int) -> bytes:
    """OpenCV.js has no encoder, and the browser's can't be waited for from Python."""
    rgba = _applied(
        cv.cvtColor, picture, cv.COLOR_RGB2RGBA if picture.ndim == 3 else cv.COLOR_GRAY2RGBA
    )
    with _matrices(rgba) as (matrix,):
        file: bytes = encode_jpeg(matrix.data, matrix.cols, matrix.rows, quality).to_bytes()
    return file
