"""The typefaces that dice are printed in, and their glyphs as masks."""

from functools import cache
from pathlib import Path

import numpy as np
from boggle_scorer.vision.arrays import Array
from PIL import Image, ImageDraw, ImageFont

CAP_HEIGHT = 72
FOLDERS = ("/usr/share/fonts", "/usr/share/texmf/fonts", "~/.local/share/fonts", "~/Library/Fonts")

# Debian package -> file stem -> how often it is drawn. Most real sets are Helvetica-like.
PACKAGES: dict[str, dict[str, float]] = {
    "fonts-texgyre": {
        "texgyreheros-bold": 16,
        "texgyreheros-regular": 5,
        "texgyreheroscn-bold": 2,
        "texgyreadventor-bold": 4,
        "texgyreadventor-regular": 1,
        "texgyrebonum-bold": 0.7,
        "texgyreschola-bold": 0.7,
        "texgyretermes-bold": 0.7,
    },
    "fonts-liberation2": {"LiberationSans-Bold": 7, "LiberationSans-Regular": 2},
    "fonts-league-spartan": {
        "LeagueSpartan-Bold": 4,
        "LeagueSpartan-SemiBold": 2,
        "LeagueSpartan-Medium": 2,
        "LeagueSpartan-ExtraBold": 1,
    },
    "fonts-play": {"Play-Bold": 5, "Play-Regular": 2},
    "fonts-jura": {"Jura-Bold": 2},
    "fonts-dejavu-core": {"DejaVuSans-Bold": 2, "DejaVuSans": 1},
    "fonts-open-sans": {"OpenSans-Bold": 2, "OpenSans-ExtraBold": 2, "OpenSans-Semibold": 1},
    "fonts-roboto-unhinted": {"Roboto-Bold": 2, "Roboto-Medium": 1, "RobotoCondensed-Bold": 1},
    "fonts-roboto-slab": {"RobotoSlab-Bold": 1},
    "fonts-lato": {"Lato-Bold": 1, "Lato-Black": 2},
    "fonts-cabin": {"Cabin-Bold": 2},
    "fonts-quicksand": {"Quicksand-Bold": 1},
    "fonts-inter": {"Inter-Bold": 2, "Inter-Black": 1, "Inter-Medium": 1},
    "fonts-adf-gillius": {"GilliusADF-Bold": 2},
    "fonts-adf-universalis": {"UniversalisADFStd-Bold": 2},
    "fonts-clear-sans": {"ClearSans-Bold": 1},
    "fonts-paratype": {"PTS75F": 1, "PTC75F": 1},
    "fonts-sil-andika": {"Andika-Bold": 1},
    "fonts-dosis": {"Dosis-Bold": 1},
}
PLAIN_FONT = "LiberationSans-Bold"
"""Has every foreign letter that the renderer draws."""


@cache
def _files() -> dict[str, Path]:
    paths = (path for folder in FOLDERS for path in Path(folder).expanduser().rglob("*.[ot]tf"))
    return {path.stem: path for path in sorted(paths)}


@cache
def installed() -> dict[str, float]:
    """Each of our fonts that this machine has, with its weight."""
    return {
        stem: weight
        for fonts in PACKAGES.values()
        for stem, weight in fonts.items()
        if stem in _files()
    }


def missing_packages() -> list[str]:
    return [name for name, fonts in PACKAGES.items() if not fonts.keys() <= installed().keys()]


@cache
def _font(stem: str) -> ImageFont.FreeTypeFont:
    trial = ImageFont.truetype(_files()[stem], 100)
    return trial.font_variant(size=100 * CAP_HEIGHT / -trial.getbbox("H", anchor="ls")[1])


@cache
def glyph_mask(stem: str, text: str) -> Array:
    """The text's ink, uint8: cropped left and right, the capitals' middle on the middle row."""
    canvas = Image.new("L", (CAP_HEIGHT * (2 * len(text) + 1), 2 * CAP_HEIGHT))
    origin = (CAP_HEIGHT // 2, CAP_HEIGHT * 3 // 2)
    ImageDraw.Draw(canvas).text(origin, text, 255, _font(stem), anchor="ls")
    mask = np.asarray(canvas)
    inked = np.flatnonzero(mask.any(axis=0))
    return mask[:, inked[0] : inked[-1] + 1].copy()
