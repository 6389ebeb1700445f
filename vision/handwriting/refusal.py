"""When to refuse a photo of a sheet, and which cause to give."""

import numpy as np

from ..arrays import Array
from ..errors import NoWritingError, SheetCause
from .recognise import Seen

DARK = 40
"""Of 255: the brightest part of a photo that is too dark."""


def why_nothing(grey: Array) -> SheetCause:
    return "dark" if np.percentile(grey[::8, ::8], 99) < DARK else "no_writing"


def check_legible(grey: Array, words: list[Seen]) -> None:
    if not words:
        raise NoWritingError(why_nothing(grey))
