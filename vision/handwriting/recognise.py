"""Read a cut word with the recogniser."""

from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from .. import nets
from ..arrays import Array
from .cut import Cut
from .strip import ALPHABET, BLANK, DIGIT, GAP

LETTER_WIDTH, MISSED = 18, 0.7
"""Pixels of a strip, on a second look; and the letters that an unclear first look misses."""


@dataclass(frozen=True)
class Seen:
    cut: Cut
    chances: Array
    """(columns, marks of the alphabet)."""
    struck: float
    upside_down: float
    """A logit, to be summed over the sheet."""

    @property
    def text(self) -> str:
        """The likeliest mark of each column, read off."""
        marks = groupby(self.chances.argmax(axis=1))
        return "".join(ALPHABET[mark] for mark, _ in marks if mark != BLANK)

    @property
    def clarity(self) -> float:
        """From 0 to 1: how sure the recogniser is of its average mark."""
        return float(np.exp(np.log(self.chances.max(axis=1)).sum() / max(len(self.text), 1)))

    @property
    def gap(self) -> float:
        """The chance that this is two words."""
        return float(self.chances[:, GAP].max())

    def letter_scores(self) -> Array:
        """Log-probabilities of the blank and the letters. Digits and gaps count as blanks."""
        chances = self.chances[:, :DIGIT].copy()
        chances[:, BLANK] += self.chances[:, DIGIT:].sum(axis=1)
        return np.log(chances + 1e-12)


def recognise(cut: Cut) -> Seen:
    return _seen(cut, _outputs(cut.strip()))


def look_again(seen: Seen) -> Seen:
    """Read it another way: as it leans, larger, and as wide as its letters now seem to need."""
    width = (seen.cut.right - seen.cut.left) * seen.cut.across
    stretch = float(np.clip(LETTER_WIDTH * (len(seen.text) + MISSED) / width, 0.9, 2))
    return _seen(seen.cut, _outputs(replace(seen.cut, lean=0).strip(1.16, stretch)))


def _outputs(strip: Array) -> Array:
    return nets.forward("word-recogniser", strip[None, None])[0, :, 0].T


def _seen(cut: Cut, outputs: Array) -> Seen:
    struck, upside_down = outputs[:, len(ALPHABET) :].mean(axis=0)
    chances = nets.softmax(outputs[:, : len(ALPHABET)])
    return Seen(cut, chances, float(nets.sigmoid(struck)), float(upside_down))
