"""Decode a photo as it really arrives: any common format, any orientation, within limits.

Only this module needs Pillow to read a photo. On the phone the browser does its job.
"""

import io
import os
import re
import struct
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from .arrays import Picture
from .errors import HeicError, PhotoError
from .limits import MAX_JPEG_PIXELS, MAX_PIXELS, MIN_SIDE, check_size, too_many_pixels

_FORMATS = "JPEG, PNG, WebP, AVIF or HEIC"
_DAMAGED = "The picture is cut off or damaged. Copy or send it again."
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_STARTS = re.compile(rb"\x89PNG|RIFF....WEBP|....ftypavi", re.DOTALL)
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, struct.error)
_QUIET = threading.Lock()  # Pillow warns of odd metadata, and hushing it is not thread-safe


class PhotoFile:
    """An image file, decoded only as finely as it is asked for."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._decoded: Picture | None = None
        with self._opened() as image:
            self.long_side = max(image.size)

    def at_least(self, long_side: float) -> Picture:
        """The upright picture, with that many pixels on its long side if the file has them."""
        wanted = min(long_side, self.long_side)
        if self._decoded is None or max(self._decoded.shape) < wanted:
            with self._opened() as image:
                share = wanted / self.long_side
                image.draft(None, (int(image.width * share) or 1, int(image.height * share) or 1))
                image.load()
                upright = _UPRIGHT.get(_orientation(image))
                rgb = _as_rgb(image)
                if (factor := int(max(rgb.size) // wanted)) > 1:
                    rgb = rgb.reduce(factor)
                self._decoded = np.asarray(rgb if upright is None else rgb.transpose(upright))
        return self._decoded

    @property
    def finest_so_far(self) -> Picture:
        """The largest picture that has been decoded, which costs nothing more."""
        return self.at_least(MIN_SIDE)

    @contextmanager
    def _opened(self) -> Iterator[Image.Image]:
        try:
            with _QUIET, warnings.catch_warnings(action="ignore"), _identify(self._data) as image:
                _check_size(image)
                yield image
        except Image.DecompressionBombError:
            raise too_many_pixels(MAX_PIXELS) from None
        except _DAMAGE as error:
            if isinstance(error, UnidentifiedImageError) and not _STARTS.match(self._data):
                raise PhotoError(f"This is not a picture. Give a {_FORMATS} photo.") from None
            raise PhotoError(_DAMAGED) from None


def pixels_of(image: Image.Image) -> Picture:
    """A caller's own image, upright and in RGB. The image is left as it was."""
    check_size(*image.size)
    try:
        with _QUIET, warnings.catch_warnings(action="ignore"):
            image.load()
            upright, rgb = _UPRIGHT.get(_orientation(image)), _as_rgb(image)
            return np.asarray(rgb if upright is None else rgb.transpose(upright))
    except (*_DAMAGE, AssertionError, AttributeError):  # the last two are how Pillow says "closed"
        raise PhotoError("The image is closed, cut off or damaged. Open it again.") from None


def _identify(data: bytes) -> Image.Image:
    if data.startswith(b"\xff\xd8\xff"):
        from PIL.JpegImagePlugin import JpegImageFile

        # Not Image.open: it refuses 200 MP, and its limit is global, so not ours to raise.
        # This also takes the first picture of a phone's multi-picture file.
        return JpegImageFile(io.BytesIO(data))
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS and b"avif" not in data[8:40]:
        try:
            from pillow_heif import HeifImageFile
        except ImportError:
            raise HeicError(_heic_advice()) from None
        heic: Image.Image = HeifImageFile(io.BytesIO(data))
        return heic
    return Image.open(io.BytesIO(data), formats=("PNG", "BMP", "GIF", "WEBP", "AVIF", "TIFF"))


def _check_size(image: Image.Image) -> None:
    shrinks = image.format == "JPEG" and not image.info.get("progressive")
    check_size(*image.size, MAX_JPEG_PIXELS if shrinks else MAX_PIXELS)


def _heic_advice() -> str:
    """The command must install into the environment that is running, which run.py hides."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    command = (
        "python3 scripts/run.py --extra heic"
        if os.environ.get("BOGGLE_RUN_PY")
        else f"{python} -m pip install pillow-heif"
    )
    return (
        f"This is a HEIC photo, which needs the `heic` extra. Run `{command}` once, "
        "or save the photo as JPEG."
    )


def _orientation(image: Image.Image) -> int:
    """Damaged EXIF data is no reason to refuse a good picture."""
    try:
        value = image.getexif().get(ExifTags.Base.Orientation)
    except _DAMAGE:
        return 1
    return value if isinstance(value, int) else 1


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey, and its `point` refuses the big-endian kind.
        image = Image.fromarray((np.asarray(image) // 257).clip(0, 255).astype(np.uint8))
    if image.has_transparency_data:
        backdrop = Image.new("RGB", image.size, "white")
        clear = image if image.mode == "RGBA" else image.convert("RGBA")
        backdrop.paste(clear, mask=clear)
        return backdrop
    return image if image.mode == "RGB" else image.convert("RGB")
