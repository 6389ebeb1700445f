"""A physical Boggle set, drawn at random. Lengths are in pitches (die to die), tops at z = 0."""

from dataclasses import dataclass, field

import numpy as np
from boggle_scorer.vision.arrays import Array
from numpy.random import Generator

from .chance import any_colour, log_uniform, near, weighted
from .faces import Lettering, random_lettering

WHITE, CREAM, PEARL = (0.93, 0.93, 0.93), (0.93, 0.88, 0.75), (0.72, 0.73, 0.78)
WOOD, PALE_WOOD, DARK_RED = (0.75, 0.56, 0.34), (0.88, 0.75, 0.55), (0.42, 0.06, 0.1)
BLACK, NAVY, TEAL = (0.06, 0.06, 0.07), (0.08, 0.13, 0.38), (0.05, 0.48, 0.62)
RED, YELLOW, GREEN = (0.78, 0.1, 0.13), (0.92, 0.66, 0.16), (0.08, 0.4, 0.2)
ORANGE, BLUE, PURPLE = (0.95, 0.42, 0.06), (0.04, 0.2, 0.7), (0.26, 0.13, 0.55)

_DICE = {WHITE: 45, CREAM: 28, PEARL: 10, WOOD: 5, PALE_WOOD: 7}
_INKS = {BLACK: 38, NAVY: 17, TEAL: 13, RED: 11, DARK_RED: 5, YELLOW: 8, GREEN: 3, BLUE: 5}
_TRAYS = {ORANGE: 18, YELLOW: 14, BLUE: 12, NAVY: 12, TEAL: 9, BLACK: 18, PURPLE: 5, WHITE: 5}


def colour(rgb: tuple[float, float, float]) -> Array:
    return np.array(rgb, np.float32)


@dataclass(frozen=True)
class DiceSet:
    size: int = 4
    lettering: Lettering = field(default_factory=Lettering)
    die_colour: Array = field(default_factory=lambda: colour(CREAM))
    ink_colour: Array = field(default_factory=lambda: colour(NAVY))
    tray_colour: Array = field(default_factory=lambda: colour(ORANGE))
    half_side: float = 0.43
    corner_radius: float = 1.52
    """A die is a cube cut by a ball of this many half sides: at 1.41 its faces are discs."""
    edge_sharpness: float = 12
    grain: float = 0.0
    wear: float = 0.0
    engraving: float = 0.1
    looseness: float = 0.5
    wall_top: float = -0.35
    rim_gap: float = 0.12
    rim_width: float = 0.16
    rim_top: float = -0.25
    rim_rounding: float = 0.4
    base: str = "none"
    """What lies round the rim: "none", a "round" plinth, or the shell of a "sealed" case."""


def random_set(rng: Generator, size: int) -> DiceSet:
    die, ink = weighted(rng, _DICE), weighted(rng, _INKS)
    if die in (WOOD, PALE_WOOD) and ink == YELLOW:
        ink = BLACK
    die_colour, ink_colour = near(rng, die, 0.025), near(rng, ink)
    if rng.random() < 0.04:
        die_colour, ink_colour = any_colour(rng) * 0.6, near(rng, WHITE)
    base = weighted(rng, {"none": 80, "round": 10, "sealed": 10})
    rimless = rng.random() < (0.6 if base == "round" else 0.12)
    tray = near(rng, weighted(rng, _TRAYS)) if rng.random() < 0.8 else any_colour(rng)
    return DiceSet(
        size=size,
        lettering=random_lettering(rng),
        die_colour=die_colour,
        ink_colour=ink_colour,
        tray_colour=tray,
        half_side=rng.uniform(0.46, 0.495) if base == "sealed" else rng.uniform(0.35, 0.47),
        corner_radius=rng.uniform(1.33, 1.68),
        edge_sharpness=log_uniform(rng, 5, 30),
        grain=rng.uniform(0.02, 0.1) if die in (PEARL, WOOD, PALE_WOOD) else rng.uniform(0, 0.015),
        wear=rng.uniform(0.1, 0.6) if rng.random() < 0.25 else 0.0,
        engraving=rng.uniform(0, 0.7) * (rng.random() < 0.6),
        looseness=rng.uniform(0.2, 1.2),
        wall_top=rng.uniform(-0.8, -0.12),
        rim_gap=0.0 if rimless else rng.uniform(0, 0.5),
        rim_width=0.03 if rimless else rng.uniform(0.05, 0.3),
        rim_top=-0.55 if rimless else rng.uniform(-0.7, 0),
        rim_rounding=rng.uniform(0.03, 0.6),
        base=base,
    )
