"""Photo in, reading out."""

from .errors import NoTrayError, OcrUnavailableError, PhotoError
from .limits import MAX_PHOTO_BYTES
from .tray.overlay import draw_overlay
from .tray.read import read_photo
from .tray.reading import DieReading, Reading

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
