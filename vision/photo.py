"""Take a photo in whatever form a caller has it, and give its pixels at the size that is wanted."""

import os
from pathlib import Path
from typing import IO, TYPE_CHECKING, Protocol, TypeAlias

import numpy as np

from . import imaging
from .arrays import Array, Picture
from .errors import NotAPhotoError, PhotoError
from .limits import MAX_PHOTO_BYTES, MIN_SIDE, check_size, too_many_bytes

if TYPE_CHECKING:
    from PIL import Image

PhotoLike: TypeAlias = (
    "str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Image.Image | Picture"
)


class Photo(Protocol):
    long_side: int

    def at_least(self, long_side: float) -> Picture:
        """The upright picture, with that many pixels on its long side if the photo has them."""

    @property
    def finest_so_far(self) -> Picture:
        """The largest picture that has been given, which costs nothing more."""


class _Pixels:
    """A photo that is decoded already. It is shrunk by whole factors, as a file is."""

    def __init__(self, pixels: Picture) -> None:
        self._pixels = pixels
        self._given: Picture | None = None
        self.long_side: int = max(pixels.shape[:2])

    def at_least(self, long_side: float) -> Picture:
        wanted = min(long_side, self.long_side)
        if self._given is None or max(self._given.shape) < wanted:
            self._given = self._pixels
            if (factor := int(self.long_side // wanted)) > 1:
                height, width = (-(-side // factor) for side in self._pixels.shape[:2])
                self._given = imaging.shrink(self._pixels, width, height)
        return self._given

    @property
    def finest_so_far(self) -> Picture:
        return self.at_least(MIN_SIDE)


def open_photo(photo: PhotoLike) -> Photo:
    if isinstance(photo, np.ndarray):
        return _Pixels(_as_rgb(photo))
    from PIL import Image  # the phone has no Pillow, and passes only arrays

    from .decoding import PhotoFile, pixels_of

    if isinstance(photo, Image.Image):
        return _Pixels(pixels_of(photo))
    data = _contents(photo)
    if not data:
        raise PhotoError("The file is empty. Copy or send the photo again.")
    if len(data) > MAX_PHOTO_BYTES:
        raise too_many_bytes()
    return PhotoFile(data)


def grey_of(photo: Photo, long_side: float) -> Array:
    """A photo that was given in grey has one plane for its three colours, so nothing is copied."""
    picture = photo.at_least(long_side)
    return picture[..., 0] if picture.strides[2] == 0 else imaging.grey(picture)


def _as_rgb(pixels: Array) -> Picture:
    if pixels.dtype != np.uint8 or pixels.ndim < 2 or pixels.shape[2:] not in ((), (3,), (4,)):
        raise NotAPhotoError(f"an array of {pixels.dtype} with the shape {pixels.shape}")
    check_size(pixels.shape[1], pixels.shape[0])
    if pixels.ndim == 2:
        return np.broadcast_to(np.ascontiguousarray(pixels)[..., None], (*pixels.shape, 3))
    if pixels.shape[2] == 4:
        shade = (255 - pixels[..., :3]).astype(np.uint16) * pixels[..., 3:] // 255
        return 255 - shade.astype(np.uint8)  # on white, as a transparent file is
    return np.ascontiguousarray(pixels)


def _contents(
    photo: "str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes]",
) -> bytes:
    if isinstance(photo, bytes | bytearray | memoryview):
        return bytes(photo)
    if isinstance(photo, str | os.PathLike):
        return _read_path(Path(os.fsdecode(photo)))
    if not hasattr(photo, "read"):
        raise NotAPhotoError(type(photo).__name__)
    return _read_file(photo)


def _read_path(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise PhotoError("This is a folder. Give the photos in it.")
        if (size := path.stat().st_size) > MAX_PHOTO_BYTES:
            raise too_many_bytes()
        with path.open("rb") as file:
            return file.read(size or MAX_PHOTO_BYTES + 1)  # a pipe has no size
    except (FileNotFoundError, ValueError):
        raise PhotoError("There is no such file. Check its name and folder.") from None
    except OSError as error:
        raise PhotoError(f"The file can't be opened: {error.strerror}.") from None


def _read_file(file: IO[bytes]) -> bytes:
    """From its start, as Pillow does: a file that was just written stands at its end."""
    data = bytearray()
    try:
        if hasattr(file, "seekable") and file.seekable():
            file.seek(0)
        while len(data) <= MAX_PHOTO_BYTES and (piece := file.read(2**20)):
            data += piece
    except (TypeError, UnicodeError):
        raise NotAPhotoError("a file that is open for text") from None
    except (OSError, ValueError):
        raise PhotoError('The file is closed, or not for reading. Open it with "rb".') from None
    return bytes(data)
