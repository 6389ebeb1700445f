"""Photo in, reading out."""

from .errors import NoTrayError, OcrUnavailableError, PhotoError
from .overlay import draw_overlay
from .photo import MAX_PHOTO_BYTES
from .read import read_photo
from .reading import DieReading, Reading

__all__ = [
    "MAX_PHOTO_BYTES",
    "DieReading",
    "NoTrayError",
    "OcrUnavailableError",
    "PhotoError",
    "Reading",
    "draw_overlay",
    "read_photo",
]
