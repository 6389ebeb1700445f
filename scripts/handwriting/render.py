"""A render of a sheet of given words, for samples and tests. Its fonts are not trained on."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from boggle_scorer.vision.arrays import Array
from PIL import Image, ImageDraw, ImageFont
from sheet_evaluation.camera import photograph
from sheet_evaluation.paper import Style, Written, lay_out

FONTS = {"breip": ("Breip.ttf", "fonts-breip"), "dkg": ("dkg.ttf", "fonts-dkg-handwriting")}
"""Each one's file and Debian package."""


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    file, package = FONTS[name]
    for path in Path("/usr/share/fonts").rglob(file):
        return ImageFont.truetype(path, 80)
    raise FileNotFoundError(f"{file} is missing: sudo apt install {package}")


def drawn(text: str, font: str) -> Array:
    picture = Image.new("L", (90 * len(text) + 80, 200))
    ImageDraw.Draw(picture).text((40, 40), text, 255, _font(font))
    return np.asarray(picture.crop(picture.getbbox()))


def render_sheet(
    words: Sequence[str],
    *,
    heading: str | None = None,
    struck: Collection[str] = (),
    font: str = "breip",
    style: Style | None = None,
    turn: float = 4,
    slant: float = 12,
    size: tuple[int, int] = (1200, 1600),
    seed: int = 0,
) -> bytes:
    """A JPEG, as if from a phone. `turn` and `slant` are the camera's, in degrees."""
    chance = Random(seed)
    written = [Written(drawn(word, font), word, word in struck) for word in words]
    name = Written(drawn(heading, font), heading) if heading else None
    sheet, _ = lay_out(written, name, style or Style(), chance)
    return photograph(sheet, size, turn, slant, chance)[0]
