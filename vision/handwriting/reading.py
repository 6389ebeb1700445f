"""What was read on a sheet."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..arrays import Picture
from .decide import WordReading

if TYPE_CHECKING:
    from PIL import Image

_SURE, _DOUBT, _STRUCK = ("#14532d", "white"), ("#ffb703", "black"), ("#6b7280", "white")


@dataclass(frozen=True)
class SheetWord(WordReading):
    struck: bool
    """Crossed out, so not to be scored."""
    box: tuple[int, int, int, int]
    """x, y, width and height, in the pixels of the photo as a viewer shows it."""
    picture: bytes = field(repr=False)
    """The word's own ink, as a small PNG."""

    def to_json(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "confidence": self.confidence,
            "doubtful": self.doubtful,
            "struck": self.struck,
            "alternatives": [
                {"word": word, "confidence": sure} for word, sure in self.alternatives
            ],
            "box": list(self.box),
        }


@dataclass(frozen=True)
class SheetReading:
    words: tuple[SheetWord, ...]
    """In reading order, column by column."""
    heading: str | None
    """A name at the top, which is not among the words."""
    _photo: Picture = field(repr=False, compare=False)
    _long_side: int = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """The object that `boggle read-list --json` prints, without the photo's name."""
        return {"words": [word.to_json() for word in self.words], "heading": self.heading}

    def overlay(self) -> "Image.Image":
        """The photo with each word boxed and labelled: amber if doubtful, grey if struck."""
        from PIL import Image, ImageDraw, ImageFont

        picture = Image.fromarray(self._photo)
        picture.thumbnail((2000, 2000))
        scale = max(picture.size) / self._long_side
        sizes = sorted(min(word.box[2:]) * scale for word in self.words) or [0]
        font = ImageFont.load_default(min(max(0.5 * sizes[len(sizes) // 2], 12), 40))
        draw = ImageDraw.Draw(picture)
        for word in self.words:
            x, y, width, height = (side * scale for side in word.box)
            paper, ink = _DOUBT if word.doubtful else _STRUCK if word.struck else _SURE
            text = (f"({word.word})" if word.struck else word.word) + "?" * word.doubtful
            draw.rectangle((x, y, x + width, y + height), outline=paper, width=2)
            left, top, right, bottom = draw.textbbox((x + 2, y), text, font, "ls")
            draw.rectangle((left - 2, top - 2, right + 2, bottom + 2), paper)
            draw.text((x + 2, y), text, ink, font, "ls")
        return picture
