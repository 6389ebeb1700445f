"""What is printed on one side of a die."""

from dataclasses import dataclass

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array
from numpy.random import Generator

from . import fonts
from .chance import log_uniform, pick, weighted

TILE = 80
"""Pixels across one side of a die."""

_CANVAS = 2 * TILE
ACCENTED = dict(
    zip("ÄÄÄÅÅÁÀÂÃÇÉÈÊËÍÎÏÑÑÑÑÖÖÖÓÔÕØÜÜÚŠČ", "AAAAAAAAACEEEEIIINNNNOOOOOOOUUUSC", strict=True)
)
UNKNOWN = (*"2345789ÆßЖДЯБФЮЛЩЦΣΩΔΨ?*&%@", "LL", "CH", "IJ", "RR")


@dataclass(frozen=True)
class Lettering:
    """How one set is printed. Lengths are shares of a die's side."""

    font: str = "texgyreheros-bold"
    height: float = 0.52
    stretch: float = 1.0
    boldness: float = 0.0
    bar_thickness: float = 0.05
    bar_gap: float = 0.05
    bar_width: float = 1.0
    dashes: int = 1
    underlined: str = "MWZ"
    underlined_height: float = 0.92
    lift: float = 0.03
    pair_height: float = 0.8
    serifed_i: bool = False
    capital_pairs: bool = False


def random_lettering(rng: Generator) -> Lettering:
    return Lettering(
        font=weighted(rng, fonts.installed()),
        height=rng.uniform(0.38, 0.7),
        stretch=float(np.clip(rng.normal(1, 0.08), 0.8, 1.22)),
        boldness=float(np.clip(rng.normal(0, 0.45), -0.7, 1)),
        bar_thickness=log_uniform(rng, 0.014, 0.095),
        bar_gap=rng.uniform(0.025, 0.085),
        bar_width=rng.uniform(0.85, 1.08) if rng.random() < 0.8 else rng.uniform(0.25, 0.85),
        dashes=weighted(rng, {1: 16, 3: 3, 4: 1, 2: 0.3}),
        underlined=weighted(rng, {"MWZ": 60, "MWZN": 25, "Z": 5, "": 7, "MW": 3, "MWZNUCHI": 3}),
        underlined_height=rng.uniform(0.78, 1.02),
        lift=rng.uniform(0, 0.06),
        pair_height=rng.uniform(0.62, 0.95),
        serifed_i=rng.random() < 0.12,
        capital_pairs=rng.random() < 0.12,
    )


@dataclass(frozen=True)
class Side:
    """`text` lies `turn` degrees clockwise; `bar` is the turn that would stand on the bar."""

    text: str
    turn: int = 0
    bar: int | None = None
    ringed: bool = False


def random_side(rng: Generator, text: str, lettering: Lettering) -> Side:
    turn = 90 * int(rng.integers(4))
    bar = turn if text in tuple(lettering.underlined) else None
    if bar is not None and text in "MWZN" and rng.random() < 0.12:
        # Some sets mould one glyph for two letters, and leave the difference to the bar.
        twin, twist = {"M": ("W", 180), "W": ("M", 180), "Z": ("N", 90), "N": ("Z", 90)}[text]
        text, turn = twin, (turn + twist) % 360
    return Side(text, turn, bar, ringed=len(text) == 1 and rng.random() < 0.025)


def print_side(rng: Generator, side: Side, lettering: Lettering) -> Array:
    """The side's ink: (TILE, TILE) float32 from 0 to 1."""
    canvas = np.zeros((_CANVAS, _CANVAS), np.uint8)
    if side.text == "#":
        reach = round(_CANVAS * lettering.height * rng.uniform(0.42, 0.56))
        canvas[TILE - reach : TILE + reach, TILE - reach : TILE + reach] = 255
    else:
        canvas = np.rot90(_glyph(rng, side, lettering), -side.turn // 90)
    if side.bar is not None:
        standing = np.rot90(canvas, side.bar // 90).copy()
        canvas = np.rot90(_underline(standing, lettering), -side.bar // 90)
    canvas = canvas.copy()
    if side.ringed:
        radius = round(_CANVAS * min(0.45, lettering.height * rng.uniform(0.68, 0.8)))
        cv2.circle(canvas, (TILE, TILE), radius, 255, int(rng.integers(2, 8)), cv2.LINE_AA)
    tile = cv2.resize(canvas, (TILE, TILE), interpolation=cv2.INTER_AREA)
    return tile.astype(np.float32) / 255


def _glyph(rng: Generator, side: Side, lettering: Lettering) -> Array:
    text, height = side.text, lettering.height * rng.uniform(0.96, 1.04)
    if len(text) == 2:
        height *= lettering.pair_height
        text = text.upper() if lettering.capital_pairs and text == "Qu" else text
    if side.bar is not None:
        height = min(0.56, height * lettering.underlined_height)
    if side.ringed or text in ACCENTED:
        height = min(0.52, height * rng.uniform(0.8, 1))
    font = lettering.font
    if not text.isascii():
        font = fonts.PLAIN_FONT if text in UNKNOWN or text in "ŠČ" else font
    mask = fonts.glyph_mask(font, text)
    if text == "I" and lettering.serifed_i:
        mask = _with_serifs(rng, mask)
    down = height * _CANVAS / fonts.CAP_HEIGHT
    widest = 0.66 if side.bar is not None else 0.78
    across = min(down * lettering.stretch, widest * _CANVAS / mask.shape[1])
    middle = TILE + rng.normal(0, 1.5, 2) + (0, pick(rng, (0, 9)) if text in ACCENTED else 0)
    place = np.array(
        [
            [across, 0, middle[0] - across * mask.shape[1] / 2],
            [0, down, middle[1] - down * mask.shape[0] / 2],
        ]
    )
    soft = cv2.GaussianBlur(cv2.warpAffine(mask, place, (_CANVAS, _CANVAS)), (0, 0), 1.8)
    edge = 128 - 95 * lettering.boldness
    inked: Array = np.clip((soft.astype(np.float32) - edge) * 5 + 128, 0, 255).astype(np.uint8)
    return inked


def _with_serifs(rng: Generator, stem: Array) -> Array:
    width = min(stem.shape[1], 18)
    mask = np.pad(stem, ((0, 0), (reach := int(rng.integers(6, 15)), reach)))
    top, bottom = fonts.CAP_HEIGHT // 2, fonts.CAP_HEIGHT * 3 // 2
    thickness = max(4, round(width * rng.uniform(0.5, 0.9)))
    mask[top : top + thickness] = mask[bottom - thickness : bottom] = 255
    return mask


def _underline(standing: Array, lettering: Lettering) -> Array:
    standing = np.roll(standing, -round(lettering.lift * _CANVAS), axis=0)
    left, top, width, height = cv2.boundingRect((standing > 127).astype(np.uint8))
    thickness = max(2, round(lettering.bar_thickness * _CANVAS))
    if lettering.dashes > 1:
        thickness = max(thickness, 6)
    row = top + height + round(lettering.bar_gap * _CANVAS)
    length = width * lettering.bar_width
    step = length / (lettering.dashes - 0.35)
    for dash in range(lettering.dashes):
        start = left + (width - length) / 2 + dash * step
        standing[row : row + thickness, round(start) : round(start + 0.65 * step)] = 255
    return standing
