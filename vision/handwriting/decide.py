"""From evidence to words. The board only weighs the readings: clear ink beats it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...engine import Board, Dictionary, Rules, solve
from ...engine.internal import as_dictionary, as_rules, is_offensive, use_of
from ..arrays import Array
from .evidence import Evidence
from .lexicon import Lexicon
from .search import likelihoods, search

SHARES = np.array([0.86, 0.10, 0.04])
"""Of what players write: the board's words, the dictionary's, and things that are no word."""
SHARES_WITH_NO_BOARD = np.array([0, 0.95, 0.05])
SHARES_WORTH = 12
"""In words. A sheet with more evidence than that, say of a wrong board, sets its own shares."""
NEAR_MISS = 3
"""How much likelier a word that is not on the board becomes if the board has all of its letters."""
TRUST = 0.9
"""The power that the ink's likelihood is raised to, as the recogniser is a little too sure."""
LETTER_BONUS = 1.9
"""Nats. The recogniser has already charged for each letter once, and the prior does it again."""
SURE = 0.92
"""A reading with less confidence than this is doubtful."""
CONFLICT = 5.0
"""So is one that the ink alone finds this many nats less likely than some other spelling."""
SHORTEST = 3
"""And one with fewer letters, since it may be a piece of a word."""
TOO_SHORT = 0.1
"""How much less likely anyone is to write so short a word."""
REPEAT = 0.2
"""How much less likely a word becomes when it is written more clearly elsewhere on the sheet."""
ALTERNATIVES = 3
_LOOKED_UP = 80  # beginnings, in the dictionary; the board is small enough to look all up in
_UNSPELLABLE = -400  # nats, for a spelling with more letters than a look has room for


@dataclass(frozen=True)
class WordReading:
    word: str
    confidence: float
    doubtful: bool
    alternatives: tuple[tuple[str, float], ...]
    """Other words that the ink may be, likeliest first, each with its confidence."""


class _Candidates(NamedTuple):
    words: list[str]
    ink: Array
    """Log-likelihoods, less that of the best spelling."""
    priors: Array
    """(words, 3): the chance of each as a word of the board, of the dictionary, and as no word."""

    def joint(self) -> Array:
        lengths = np.array([len(word) for word in self.words])
        weights = np.exp(TRUST * self.ink + LETTER_BONUS * lengths)
        joint: Array = (weights * np.where(lengths < SHORTEST, TOO_SHORT, 1))[:, None] * self.priors
        return joint


def decide(
    evidences: Sequence[bytes],
    board: Board | None = None,
    dictionary: Dictionary | None = None,
    *,
    rules: Rules | None = None,
) -> list[WordReading]:
    """A reading for each word of one player's sheet."""
    rules = as_rules(rules)
    dictionary = as_dictionary(dictionary, rules)
    known = _lexicon_of(dictionary, rules.language)
    found = solve(board, rules, dictionary).words if board is not None else ()
    weight = _usage if dictionary.english else _evenly
    on_board = Lexicon((each.word for each in found), weight, rules.language)
    shares = SHARES if found else SHARES_WITH_NO_BOARD
    # What is no word was still traced on the board, most likely, so it has the board's letters.
    pairs = (known.pairs + on_board.pairs) / 2 if found else known.pairs

    inks = [Evidence.from_bytes(each) for each in evidences]
    candidates = [_candidates(ink.looks, on_board, known, pairs, shares) for ink in inks]
    joints = [each.joint() for each in candidates]
    shares = _sheets_own(shares, joints)
    chances = _seldom_twice(candidates, [_whole(joint @ shares) for joint in joints])
    return [_reading(*each) for each in zip(inks, candidates, chances, strict=True)]


def _usage(word: str) -> float:
    """People find common words more often, though by much less than they use them."""
    return float(10 ** (0.45 * min(max(use_of(word), 1.0), 4.5)))


def _evenly(word: str) -> float:
    return 1.0


@lru_cache(maxsize=2)
def _lexicon_of(dictionary: Dictionary, language: str) -> Lexicon:
    return Lexicon(dictionary, _usage if dictionary.english else _evenly, language)


def _candidates(
    looks: list[Array], on_board: Lexicon, known: Lexicon, pairs: Array, shares: Array
) -> _Candidates:
    shapes, ink, by_letters = search(
        looks[0], [(on_board, shares[0], 1000), (known, shares[1], _LOOKED_UP)], pairs, shares[2]
    )
    free = np.argsort(-(ink + by_letters / 2))[:16]
    rows = {
        shapes[index].decode(): (index, [0.0, 0.0, np.exp(by_letters[index])]) for index in free
    }
    for kind, lexicon in enumerate((on_board, known)):
        for index, word, chance in lexicon.words_shaped(shapes):
            other, chances = rows.get(word, (index, [0.0, 0.0, 0.0]))
            chances[kind] = chance
            rows[word] = index if ink[index] > ink[other] else other, chances
    for word, (_, chances) in rows.items():
        chances[1] *= NEAR_MISS if on_board.letters.issuperset(word) else 1
    indices, priors = zip(*rows.values(), strict=True)
    kept = list(indices)
    others = [likelihoods(look, shapes[kept]).clip(_UNSPELLABLE) for look in looks[1:]]
    ink = np.mean([ink[kept].clip(_UNSPELLABLE), *others], axis=0)
    return _Candidates(list(rows), ink - ink.max(), np.array(priors))


def _whole(weights: Array) -> Array:
    shares: Array = weights / weights.sum(axis=-1, keepdims=True)
    return shares


def _sheets_own(usual: Array, joints: list[Array]) -> Array:
    shares, kinds = usual, np.array([joint.sum(axis=0) for joint in joints]).reshape(-1, 3)
    for _ in range(5):
        shares = _whole(SHARES_WORTH * usual + _whole(kinds * shares).sum(axis=0))
    return shares


def _seldom_twice(candidates: list[_Candidates], chances: list[Array]) -> list[Array]:
    taken: set[str] = set()
    revised = list(chances)
    for index in sorted(range(len(chances)), key=lambda index: -chances[index].max()):
        words = candidates[index].words
        revised[index] = _whole(chances[index] * [REPEAT if word in taken else 1 for word in words])
        if revised[index].max() >= SURE:
            taken.add(words[revised[index].argmax()])
    return revised


def _reading(ink: Evidence, candidates: _Candidates, chances: Array) -> WordReading:
    best, *rest = np.argsort(-chances)
    word, confidence = candidates.words[best], float(chances[best])
    others = [(candidates.words[index], round(float(chances[index]), 3)) for index in rest[:12]]
    offered = [other for other in others if not is_offensive(other[0])][:ALTERNATIVES]
    conflict = bool(candidates.ink[best] < -CONFLICT)
    doubtful = ink.suspect or conflict or confidence < SURE or len(word) < SHORTEST
    return WordReading(word, round(confidence, 3), doubtful, tuple(offered))
