"""Read dice with the net: glyph, turn and bar, which the underline rule makes into a face."""

from functools import cache

import numpy as np

from .. import nets
from ..arrays import Array
from .sighting import NOT_A_DIE, Sighting
from .underline import BARS, TURNS, Letter, read_letter

_PLAIN = 0.995
"""Dice that two turns agree on this well are spared the other two."""


def recognise(crops: Array, temperature: float | None = None) -> list[Sighting]:
    """Each crop is read in several turns and the chances are averaged, so doubt in one shows."""
    temperature = temperature or nets.alphabet().temperature
    ways, odd = _read_turned(crops, (0, 1), temperature)
    _, faces = _spellings()
    again = np.flatnonzero((ways @ faces).max(axis=1) * (1 - odd) < _PLAIN)
    if len(again):
        more_ways, more_odd = _read_turned(crops[again], (2, 3), temperature)
        ways[again], odd[again] = (ways[again] + more_ways) / 2, (odd[again] + more_odd) / 2
    return [_sighting(*die) for die in zip(ways, odd, strict=True)]


@cache
def _spellings() -> tuple[list[Letter], Array]:
    """The letter that each (glyph, turn, bar) spells, and the same as a 0/1 table by face."""
    glyphs = nets.alphabet().glyphs
    letters = [read_letter(g, turn, bar) for g in glyphs for turn in TURNS for bar in BARS]
    spelt = np.array([letter.face for letter in letters])
    return letters, (spelt[:, None] == np.unique(spelt)).astype(np.float32)


def _read_turned(crops: Array, turns: tuple[int, ...], temperature: float) -> tuple[Array, Array]:
    """Per crop, the chance of each (glyph, turn, bar), and of being odd."""
    batch = np.concatenate([np.rot90(crops, -turn, (1, 2)) for turn in turns])
    logits = nets.run("recogniser", batch).reshape(len(turns), len(crops), -1)
    shapes = nets.softmax(logits[..., : -len(BARS) - 1] / temperature)
    bars = nets.softmax(logits[..., -len(BARS) - 1 : -1] / temperature)
    shapes = shapes.reshape(len(turns), len(crops), -1, len(TURNS))
    for shape, bar, turn in zip(shapes, bars, turns, strict=True):
        shape[:] = np.roll(shape, -turn, axis=2)
        bar[:, 1:] = np.roll(bar[:, 1:], -turn, axis=1)
    ways = (shapes[..., None] * bars[:, :, None, None]).mean(axis=0)
    return ways.reshape(len(crops), -1), nets.sigmoid(logits[..., -1]).mean(axis=0)


def _sighting(ways: Array, odd: float) -> Sighting:
    letters, faces = _spellings()
    totals, likeliest_ways = ways @ faces, ((ways[:, None] + 1e-30) * faces).argmax(axis=0)
    chances = {letters[likeliest_ways[face]]: float(totals[face]) for face in np.argsort(-totals)}
    not_a_die = chances.pop(next(letter for letter in chances if letter.face == NOT_A_DIE))
    return Sighting(chances, not_a_die, float(odd))
