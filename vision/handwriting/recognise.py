"""Read each cut word with the recogniser, and part it from any number or word beside it."""

from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from .. import nets
from ..arrays import Array
from .cut import Cut
from .strip import ALPHABET, BLANK, DIGIT, GAP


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

    def letter_scores(self) -> Array:
        """Log-probabilities of the blank and the letters. Digits and gaps count as blanks."""
        chances = self.chances[:, :DIGIT].copy()
        chances[:, BLANK] += self.chances[:, DIGIT:].sum(axis=1)
        return np.log(chances + 1e-12)


def recognise(cut: Cut) -> Seen:
    return _seen(cut, _outputs(cut.strip()))


def _outputs(strip: Array) -> Array:
    return nets.forward("word-recogniser", strip[None, None])[0, :, 0].T


def _seen(cut: Cut, outputs: Array) -> Seen:
    struck, upside_down = outputs[:, len(ALPHABET) :].mean(axis=0)
    chances = nets.softmax(outputs[:, : len(ALPHABET)])
    return Seen(cut, chances, float(nets.sigmoid(struck)), float(upside_down))


def parted(seen: Seen) -> list[Seen]:
    """Each of the words or numbers that the finder took for one."""
    best = seen.chances.argmax(axis=1)
    gaps = np.flatnonzero((best == GAP) & (np.roll(best, 1) != GAP))
    pieces = seen.text.split(" ")
    # Print with wide spaces has gaps too, so only part it where each side can stand alone.
    places = [
        (column - 0.5) / (len(best) - 2)
        for column, sides in zip(gaps, pairwise(pieces), strict=False)
        if all(len(side) > 2 for side in sides) or any(set(side) == {"#"} for side in sides)
        if 2 < column < len(best) - 3 and seen.chances[column : column + 2, GAP].max() > 0.7
    ]
    if not places:
        return [seen]
    return [recognise(seen.cut.part(*ends)) for ends in pairwise([0, *places, 1])]


def is_word(seen: Seen) -> bool:
    """Not numbering, points, a tick or a speck. Anything long enough to be a word is kept."""
    digits = seen.text.count("#")
    letters = len(seen.text.replace(" ", "")) - digits
    spot = seen.cut.outline()
    if letters >= 3:
        return letters > digits
    if spot.length > 7 * spot.spread and spot.sureness > 0.8:
        return not digits or seen.struck > 0.5 or (letters >= digits and seen.clarity < 0.8)
    return letters == 2 and seen.chances[:, DIGIT].max() < 0.1
