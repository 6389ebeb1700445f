"""What `app` needs of the readers beyond their public names. None of it is promised to others."""

from .errors import HeicError
from .handwriting import Ink, WordReading, decide, see_sheet
from .photo import PhotoLike
from .tray.reading import tray_picture

__all__ = [
    "HeicError",
    "Ink",
    "PhotoLike",
    "WordReading",
    "decide",
    "see_sheet",
    "tray_picture",
]
