"""Draw a reading over its straightened tray."""

from typing import TYPE_CHECKING

from .reading import Reading

if TYPE_CHECKING:
    from PIL import Image

_SURE, _DOUBT = "#14532d", "#ffb703"
_OVERSAMPLING = 2


def draw_overlay(reading: Reading) -> "Image.Image":
    """The straightened tray, with each die's face in a corner and the doubtful dice ringed."""
    from PIL import Image, ImageDraw, ImageFont  # the phone has no Pillow, and draws no overlay

    side = reading.tray.width * _OVERSAMPLING
    picture = reading.tray.resize((side, side), Image.Resampling.BICUBIC)
    pitch = side / reading.board.size
    unit = round(pitch / 32)
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(7 * unit)
    for die in reading.dice:
        top, left = (index * pitch for index in die.cell)
        if die.doubtful:
            for colour, inset, width in (("black", 0, 2 * unit), (_DOUBT, unit // 2, unit)):
                ring = (left + inset, top + inset, left + pitch - inset, top + pitch - inset)
                draw.ellipse(ring, outline=colour, width=width)
        text = die.face + ("?" if die.doubtful else "")
        paper, ink = (_DOUBT, "black") if die.doubtful else (_SURE, "white")
        width = max(9 * unit, round(draw.textlength(text, font)) + 3 * unit)
        tag = (left + unit, top + unit, left + unit + width, top + 10 * unit)
        draw.rounded_rectangle(tag, 2 * unit, paper, "white", unit // 3)
        middle = (left + unit + width / 2, top + 5.5 * unit)
        draw.text(middle, text, ink, font, "mm", stroke_width=1, stroke_fill=ink)
    return picture.resize((side * 3 // 4,) * 2, Image.Resampling.LANCZOS)
