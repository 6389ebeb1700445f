"""What the board and the dictionary say of a piece of text: a played word, or a name?

Weights are rough log odds against its being neither, so that those of a whole file add up.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from ..board import Board
from ..languages import board_for
from ..paths.bitboard import BitBoard
from ..paths.solver import solve
from ..paths.tracing import Tracer
from ..rules import Rules, as_rules
from ..verdicts import Verdict
from ..words.dictionary import Dictionary, as_dictionary
from ..words.spelling import fold
from .vocabulary import GIVEN_NAMES, GLUE, TOPICS, WORD_LABELS, is_numbered_player, tokens

A_NAME = 2.0
"""The weight of a name that is known for one."""

_SAMPLE = 300  # lines that show whether this board and this dictionary fit the file at all
_FITS = 0.3  # the share of its words that must. Below it, the board is wrong or the language is
_LONGEST_TRACED = 12  # letters. Tracing can be slow, and no longer name lies on a board by chance


class Evidence:
    """Nothing is looked up until it is asked for: most lists raise no question."""

    def __init__(
        self,
        board: Board | str | None = None,
        rules: Rules | None = None,
        dictionary: Dictionary | None = None,
        lines: Sequence[str] = (),
    ) -> None:
        self._rules = as_rules(rules)
        self._board = None if board is None else board_for(board, self._rules)
        self._dictionary = as_dictionary(dictionary, self._rules)
        self._lines = lines
        self._weights: dict[str, float] = {}

    def plays(self, word: str) -> bool:
        """Whether the word would score on the board. With no board, none does."""
        return self._spelled(word) in self._playable

    def knows(self, word: str) -> bool:
        return len(word) > 2 and self._spelled(word) in self._dictionary

    def traces(self, word: str) -> bool:
        if self._board is None or not 2 < len(word) <= _LONGEST_TRACED or not word.isalpha():
            return False
        bits = BitBoard(self._board, self._rules.q_alone)
        return Tracer(bits, self._spelled(word)).path() is not None

    def is_name(self, word: str) -> bool:
        return fold(word) in GIVEN_NAMES or (fold(word) not in TOPICS and _only_a_name(word))

    def looks_played(self, text: str) -> bool:
        """Whether a line or a cell is more likely someone's words than anything said about them."""
        words = tokens(text[:1000])
        if not self.board_fits:
            known = [word for word in words if self.knows(word) and not self.is_name(word)]
            return text.islower() and 0 < len(words) == len(set(known) - TOPICS - GLUE)
        played = [word for word in words if self.plays(word)]
        telling = set(played) - TOPICS - GLUE
        return bool(played) and len(words) <= len(played) * (2 if telling else 1)

    def as_word(self, word: str) -> float:
        if word not in self._weights:
            self._weights[word] = self._as_word(word)
        return self._weights[word]

    def as_name(self, name: str) -> float:
        words = tokens(name)
        if is_numbered_player(name):
            return A_NAME
        if name[:1].isupper() and any(
            w.islower() and self.plays(w) for w in re.split(r"[ -]", name)
        ):
            return -2 * A_NAME  # "Ann mint hinted"
        if not words:
            return 0
        if name[0].isdigit():
            return -1
        ends_in_one = name.istitle() and self.is_name(words[-1])  # "Big Tom", but also "Hi Tom"
        return max(self._as_name(words[0]), 0 if ends_in_one else -A_NAME)

    @cached_property
    def board_fits(self) -> bool:
        known = [word for word in self._sample if self.knows(word)]
        return self._board is not None and sum(map(self.plays, known)) >= _FITS * len(known)

    def _as_word(self, word: str) -> float:
        if self.board_fits and self.plays(word):
            return 2
        if self.is_name(word):
            if self.traces(word) or (self.knows(word) and not self.board_fits):
                return -0.5
            return -3
        if self.knows(word):
            return -1 if self.board_fits or fold(word) in WORD_LABELS else 1
        return -1.5 if self._dictionary_fits else 0

    def _as_name(self, word: str) -> float:
        if self.is_name(word):
            return A_NAME / 2 if self.traces(word) else A_NAME
        if len(word) > 1 and self._spelled(word) in self._dictionary:
            return -2 if self.plays(word) else -1
        return 1 if self._dictionary_fits and not self.traces(word) else 0

    def _spelled(self, word: str) -> str:
        return fold(word, self._rules.language)

    @cached_property
    def _playable(self) -> frozenset[str]:
        if self._board is None:
            return frozenset()
        solution = solve(self._board, self._rules, self._dictionary)
        return frozenset(found.word for found in solution.words)

    @cached_property
    def _sample(self) -> list[str]:
        lines = islice(filter(None, self._lines), _SAMPLE)
        words = (word for line in lines for word in tokens(line[:1000]))
        return [w for w in words if len(w) > 2 and w not in TOPICS and not self.is_name(w)]

    @cached_property
    def _dictionary_fits(self) -> bool:
        return sum(map(self.knows, self._sample)) >= _FITS * len(self._sample)


def _only_a_name(word: str) -> bool:
    """The shipped dictionary knows names whichever one is being played with."""
    shipped = Dictionary.default()
    return word not in shipped and shipped.refusal(fold(word)) == Verdict.PROPER_NOUN
