"""What `app` needs of the readers beyond their public names. None of it is promised to others."""

from .arrays import Picture
from .errors import HeicError
from .handwriting import Ink, WordReading, decide, see_sheet
from .imaging import grey
from .photo import PhotoLike
from .tray.reading import tray_picture

__all__ = [
    "HeicError",
    "Ink",
    "PhotoLike",
    "Picture",
    "WordReading",
    "decide",
    "grey",
    "see_sheet",
    "tray_picture",
]
