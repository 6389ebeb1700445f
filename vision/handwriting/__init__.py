"""A photo of a player's sheet in, its words out.

Seeing and deciding are apart, so that a board that comes later can update the readings without the
photo.
"""

from .decide import WordReading, decide
from .read import read_sheet
from .reading import SheetReading, SheetWord
from .see import Ink, see_sheet

__all__ = ["Ink", "SheetReading", "SheetWord", "WordReading", "decide", "read_sheet", "see_sheet"]
