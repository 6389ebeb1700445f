"""What lies round the tray: wood, cloth, stone and clutter, with decoys that look like dice."""

import string

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array, corner_points
from numpy.random import Generator

from . import fonts
from .chance import any_colour, clouds, log_uniform, near, pick, rotation, weighted
from .sets import BLACK, CREAM, PALE_WOOD, WHITE, WOOD


def random_table(rng: Generator, pixels: int, clutter: int) -> Array:
    """(pixels, pixels, 3) float32, with so many things lying on it."""
    table = _surface(rng, pixels)
    for _ in range(clutter):
        thing = weighted(rng, {_sheet: 3, _tiles: 3, _shapes: 3, _surface: 1})(rng, 256)
        reach = pixels * log_uniform(rng, 0.12, 0.6)
        corners = corner_points(-reach, reach) @ rotation(rng.uniform(0, 360))
        corners += rng.normal(0, 0.1 * reach, (4, 2)) + rng.uniform(0, pixels, 2)
        place = cv2.getPerspectiveTransform(
            corner_points(0, 255).astype(np.float32), corners.astype(np.float32)
        )
        cv2.warpPerspective(
            thing, place, (pixels, pixels), table, borderMode=cv2.BORDER_TRANSPARENT
        )
    return table


def _surface(rng: Generator, pixels: int) -> Array:
    shape = (pixels, pixels)
    colour = near(rng, pick(rng, (WOOD, PALE_WOOD, WHITE, CREAM, BLACK)), 0.05)
    colour = any_colour(rng) if rng.random() < 0.4 else colour
    kind = pick(rng, ("plain", "wood", "stone", "weave", "lace"))
    pattern: Array = 0.3 * clouds(rng, shape, 4)
    if kind == "wood":
        pattern += clouds(rng, shape, 4, int(rng.integers(20, 120)))
    elif kind == "stone":
        pattern += sum(0.6 * clouds(rng, shape, bumps) for bumps in (8, 25, 90))
    elif kind == "weave":
        wave = np.sin(np.arange(pixels, dtype=np.float32) * log_uniform(rng, 0.08, 1.5))
        wave = np.sign(wave) if rng.random() < 0.5 else wave
        pattern += 2 * wave * wave[:, None] if rng.random() < 0.5 else wave + wave[:, None]
    elif kind == "lace":
        pattern -= 5 * (clouds(rng, shape, int(rng.integers(12, 70))) > rng.uniform(0.3, 1.3))
    spin = cv2.getRotationMatrix2D((pixels / 2, pixels / 2), rng.uniform(0, 360), 1)
    pattern = cv2.warpAffine(pattern, spin, shape, borderMode=cv2.BORDER_REFLECT)
    surface: Array = colour * (1 + rng.uniform(0.03, 0.2) * pattern).clip(0)[..., None]
    return surface


def _stamp(picture: Array, mask: Array, left: int, top: int, height: float, ink: Array) -> int:
    """Print a glyph mask with capitals `height` tall, and return its width."""
    scale = height / fonts.CAP_HEIGHT
    shape = max(1, round(mask.shape[1] * scale)), max(1, round(mask.shape[0] * scale))
    small = cv2.resize(mask, shape, interpolation=cv2.INTER_AREA)
    area = picture[top : top + shape[1], left : left + shape[0]]
    area += (ink - area) * (small[: area.shape[0], : area.shape[1], None] / np.float32(255))
    return shape[0]


def _paper(rng: Generator, pixels: int) -> tuple[Array, Array]:
    paper, ink = near(rng, WHITE), any_colour(rng) * 0.4
    if rng.random() < 0.35:
        paper, ink = any_colour(rng), near(rng, pick(rng, (WHITE, BLACK)))
    return np.tile(paper, (pixels, pixels, 1)), ink


def _sheet(rng: Generator, pixels: int) -> Array:
    """Lines of writing: a player's list, a newspaper, the lid of the box."""
    sheet, ink = _paper(rng, pixels)
    font, height = weighted(rng, fonts.installed()), log_uniform(rng, 8, 60)
    letters = pick(rng, (string.ascii_uppercase, string.ascii_lowercase))
    for top in range(0, pixels, round(height * rng.uniform(1.5, 2.6))):
        left, end = int(rng.integers(30)), rng.uniform(0.3, 1) * pixels
        while left < end:
            mask = fonts.glyph_mask(font, pick(rng, letters))
            gap = height * (0.12 if rng.random() < 0.8 else 0.6)
            left += _stamp(sheet, mask, left, top, height, ink) + round(gap)
    return sheet


def _tiles(rng: Generator, pixels: int) -> Array:
    """A flat grid that is no tray: a sudoku, a crossword, a word search, a keypad, a waffle."""
    sheet, ink = _paper(rng, pixels)
    font, step = weighted(rng, fonts.installed()), pixels // int(rng.integers(3, 12))
    marks = pick(rng, (string.ascii_uppercase, "123456789", "123456789", "o+x"))
    filled, line = rng.uniform(0, 1.3), int(rng.integers(0, 3))
    if marks[0] != "A":
        line = int(rng.integers(1, max(2, step // 4)))
    for top in range(0, pixels, step):
        sheet[top : top + line] = sheet[:, top : top + line] = ink
        for left in range(0, pixels, step):
            if rng.random() < filled:
                mask = fonts.glyph_mask(font, pick(rng, marks))
                _stamp(sheet, mask, left + step // 3, top, step / 2, ink)
    return sheet


def _shapes(rng: Generator, pixels: int) -> Array:
    picture = _surface(rng, pixels)
    for _ in range(int(rng.integers(3, 25))):
        x, y, other_x, other_y = (int(value) for value in rng.integers(0, pixels, 4))
        colour = (any_colour(rng) if rng.random() < 0.7 else near(rng, WHITE)).tolist()
        if rng.random() < 0.5:
            cv2.line(picture, (x, y), (other_x, other_y), colour, int(rng.integers(1, 14)))
        else:
            axes = (other_x // 5 + 2, other_y // 5 + 2)
            cv2.ellipse(picture, (x, y), axes, x + y, 0, 360, colour, pick(rng, (-1, -1, 3)))
    return picture
