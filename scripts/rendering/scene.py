"""Put a set, a board, a table and a camera together."""

import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isqrt

import cv2
import numpy as np
from boggle_scorer.vision.arrays import (
    Array,
    Homography,
    Picture,
    Points,
    grid_points,
    project,
    resizing,
    scaling,
)
from numpy.random import Generator

from .camera import Camera
from .chance import log_uniform, near, pick, weighted
from .dice import Die, Light, draw_dice, random_light
from .faces import ACCENTED, UNKNOWN, Side, print_side, random_side
from .sets import DARK_RED, RED, WHITE, DiceSet, random_set
from .table import random_table
from .tray import TABLE, draw_tray

OVERSAMPLING = 1.3
_TILTS = {(0, 20): 36, (20, 50): 44, (50, 68): 20}

# Near even, whatever English prefers, with more of the faces that are easily confused.
_FACE_WEIGHTS: dict[str, float] = (
    dict.fromkeys(string.ascii_uppercase, 1.0)
    | {"N": 2.2, "Z": 1.8, "M": 1.8, "W": 1.8, "I": 1.5, "E": 1.5, "O": 1.4, "Qu": 1.1}
    | dict.fromkeys(("An", "Er", "He", "In", "Th", "#"), 0.55)
    | {".": 1.0, "accented": 1.1, "unknown": 0.5}
)


@dataclass(frozen=True)
class Scene:
    """A picture with all that is known of its dice: a render, or a labelled photo."""

    picture: Picture
    centres: Points
    """Pixels: the tray's cells row by row, then any loose dice."""
    grid: Homography | None = None
    """From (column, row) to pixels, where there is a tray."""
    sides: Sequence[Side | str] = ()
    """One for each cell. A photo's label gives just the face, not how it lies."""

    @property
    def size(self) -> int:
        return isqrt(len(self.sides))

    def seen_as(self, picture: Picture, change: Homography) -> "Scene":
        grid = None if self.grid is None else change @ self.grid
        return replace(self, picture=picture, centres=project(change, self.centres), grid=grid)

    def resized(self, factor: float) -> "Scene":
        height, width = self.picture.shape[:2]
        shape = max(8, round(width * factor)), max(8, round(height * factor))
        picture = cv2.resize(self.picture, shape, interpolation=cv2.INTER_AREA)
        return self.seen_as(picture, resizing(shape[0] / width, shape[1] / height))


def render_tray(
    rng: Generator,
    dice_set: DiceSet,
    sides: Sequence[Side],
    camera: Camera,
    light: Light,
    table: Array,
) -> Scene:
    cells = grid_points(dice_set.size) - (dice_set.size - 1) / 2
    tops, dice = np.pad(cells, ((0, 0), (0, 1))), []
    for index, side in enumerate(sides):
        if side.text != ".":
            dice.append(_seated_die(rng, dice_set, side, cells[index]))
            tops[index] = dice[-1].top(dice_set.half_side)
    behind = draw_tray(rng, dice_set, camera, table)
    picture = draw_dice(rng, dice, dice_set, camera, light, behind)
    grid = camera.plane(0) @ scaling(1, -(dice_set.size - 1) / 2)
    return Scene(_developed(picture), camera.see(tops), grid, tuple(sides))


def random_scene(rng: Generator, pixels: int) -> Scene:
    """A random tray or, one time in eight, a table with loose dice or none."""
    dice_set = random_set(rng, weighted(rng, {4: 5, 5: 3, 6: 1.5}))
    camera = Camera.framing(
        dice_set.size / 2 + rng.uniform(0.3, 0.9),
        round(pixels * OVERSAMPLING),
        tilt=rng.uniform(*weighted(rng, _TILTS)),
        bearing=90 * int(rng.integers(4)) + rng.normal(0, pick(rng, (5, 40))),
        roll=rng.normal(0, 6),
        distance=dice_set.size * log_uniform(rng, 1.5, 6),
    )
    light = random_light(rng)
    if rng.random() < 1 / 8:
        table = random_table(rng, camera.pixels, int(rng.integers(1, 6)))
        scene = _loose_dice(rng, dice_set, camera, light, table)
    else:
        table = random_table(rng, camera.pixels, pick(rng, (0, 0, 1, 2)))
        sides = [_random_side(rng, dice_set) for _ in range(dice_set.size**2)]
        scene = render_tray(rng, dice_set, sides, camera, light, table)
    return scene.resized(pixels / camera.pixels)


def _random_side(rng: Generator, dice_set: DiceSet) -> Side:
    text = weighted(rng, _FACE_WEIGHTS)
    if text in ("accented", "unknown"):
        text = pick(rng, (*ACCENTED, *"ÄÖÑÑÑÜ") if text == "accented" else UNKNOWN)
    return random_side(rng, text, dice_set.lettering)


def _die(rng: Generator, dice_set: DiceSet, side: Side, centre: Array, spin: Array) -> Die:
    colour = dice_set.die_colour * np.float32(rng.uniform(0.94, 1.02))
    ink_colour = dice_set.ink_colour
    if rng.random() < 0.02 * dice_set.looseness:
        challenge = pick(rng, ((DARK_RED, WHITE), (WHITE, RED)))
        colour, ink_colour = (near(rng, shade) for shade in challenge)
    axes, _ = cv2.Rodrigues(np.radians(spin))
    return Die(centre, axes, print_side(rng, side, dice_set.lettering), colour, ink_colour)


def _seated_die(rng: Generator, dice_set: DiceSet, side: Side, cell: Array) -> Die:
    play = (0.51 - dice_set.half_side) * dice_set.looseness
    centre = np.array([*(cell + rng.uniform(-0.8, 0.8, 2) * play), -dice_set.half_side])
    spin = rng.normal(0, (25 * play, 25 * play, 45 * play))
    if rng.random() < 0.04 * dice_set.looseness:
        spin = rng.uniform(-1, 1, 3) * (22, 22, 28)
        centre[2] += rng.uniform(0.05, 0.25)
    return _die(rng, dice_set, side, centre, spin)


def _loose_dice(
    rng: Generator, dice_set: DiceSet, camera: Camera, light: Light, table: Array
) -> Scene:
    dice: list[Die] = []
    for _ in range(pick(rng, (0, 0, 4, 12, 40))):
        centre = np.array([*rng.uniform(-0.6, 0.6, 2) * dice_set.size, TABLE + dice_set.half_side])
        if all(np.linalg.norm(centre - die.centre) > 2.3 * dice_set.half_side for die in dice):
            side = random_side(rng, pick(rng, string.ascii_uppercase), dice_set.lettering)
            dice.append(_die(rng, dice_set, side, centre, np.array([0, 0, rng.uniform(0, 90)])))
    heights = np.full(table.shape[:2], TABLE, np.float32)
    picture = draw_dice(rng, dice, dice_set, camera, light, (table, heights))
    tops = np.array([die.top(dice_set.half_side) for die in dice]).reshape(-1, 3)
    return Scene(_developed(picture), camera.see(tops))


def _developed(picture: Array) -> Picture:
    return np.asarray(picture.clip(0, 1) * 255, np.uint8)
