"""Words drawn from open handwriting fonts, letter by letter, with a pen of our own."""

import subprocess
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

PRINTED = """caveat kalam patrick-hand indie-flower shadows-into-light architects-daughter
gloria-hallelujah reenie-beanie schoolbell covered-by-your-grace handlee gochi-hand
sue-ellen-francisco annie-use-your-telescope the-girl-next-door gaegu swanky-and-moo-moo
nanum-pen-script mansalva shantell-sans playpen-sans neucha short-stack delicious-handrawn rock-salt
nothing-you-could-do long-cang chilanka delius poor-story yomogi zen-kurenaido twinkle-star
amatic-sc nanum-brush-script""".split()
JOINED = """homemade-apple cedarville-cursive bad-script marck-script oooh-baby
liu-jian-mao-cao sacramento dancing-script ms-madi zhi-mang-xing licorice""".split()
ROWS, BASELINE, MARGIN = 112, 72, 30
TALL = 36
"""The height of a "d", in pixels."""


def install(folder: Path) -> None:
    """Fetch the fonts that the folder lacks, with npm."""
    packages = [f"@fontsource/{name}" for name in PRINTED + JOINED]
    if not all((folder / "node_modules" / package).is_dir() for package in packages):
        subprocess.run(["npm", "install", "--prefix", str(folder), *packages], check=True)


@cache
def _font(folder: Path, name: str) -> ImageFont.FreeTypeFont:
    path = folder / f"node_modules/@fontsource/{name}/files/{name}-latin-400-normal.woff"
    top = ImageFont.truetype(path, 100).getbbox("dhk", anchor="ls")[1]
    return ImageFont.truetype(path, round(100 * TALL / -top))


def _traced(font: ImageFont.FreeTypeFont, text: str) -> tuple[Array, float]:
    """The strokes' middle points, from the start of the baseline; and the advance."""
    advance = font.getlength(text)
    picture = Image.new("L", (round(advance) + 2 * MARGIN, ROWS))
    ImageDraw.Draw(picture).text((MARGIN, BASELINE), text, 255, font, anchor="ls")
    points = np.argwhere(skeletonize(np.asarray(picture) > 70))[:, ::-1]
    return (points - (MARGIN, BASELINE)).astype(np.float32), advance


_letter = cache(_traced)


def drawn(folder: Path, name: str, text: str, chance: Random, care: float = 0.0) -> Array:
    """The text as ink, ROWS high. A printed hand wanders from letter to letter, less with care."""
    strokes, x = [], 0.0
    wander = 0.0 if name in JOINED else chance.uniform(0.2, 1.3) * (1 - care)
    gap = 0.0 if name in JOINED else chance.uniform(-2.5 * (1 - care), 5)
    for mark in text:
        hand = chance.choice(PRINTED) if chance.random() < 0.25 * wander * (not care) else name
        points, advance = _letter(_font(folder, hand), mark)
        wide, high = (1 + chance.gauss(0, 0.11) * wander for _ in "xy")
        lean, tip = (chance.gauss(0, 0.09) * wander for _ in "xy")
        strokes.append(points @ [[wide, tip], [lean, high]] + (x, chance.gauss(0, 1.6) * wander))
        x += advance * wide + gap + chance.gauss(0, 1.3) * wander
    ink: Array = np.zeros((ROWS, max(round(x), 0) + 2 * MARGIN), np.uint8)
    across, down = np.rint(np.concatenate(strokes) + np.array([MARGIN, BASELINE])).astype(int).T
    ink[down.clip(0, ROWS - 1), across.clip(0, ink.shape[1] - 1)] = 255
    ink = cv2.dilate(ink, np.ones((chance.choice((2, 2, 3)),) * 2, np.uint8))
    return cv2.GaussianBlur(ink, (3, 3), 0.8)
