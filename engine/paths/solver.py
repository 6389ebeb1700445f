"""Every word on a board."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..board import Board, Path
from ..languages import board_for
from ..rules import Rules, as_rules
from ..words.dictionary import Dictionary, as_dictionary
from ..words.ranking import BoardWord, Order, word_class, words_json
from .bitboard import BitBoard
from .tracing import Tracer
from .trie import BITS, NO_SLOT, SLOTS, Trie

_MOST_PATHS = 300_000  # a quarter of a second; several times what the richest 6x6 boards have


@dataclass(frozen=True)
class Solution:
    """All of a board's words, offensive ones included, in no set order."""

    board: Board
    words: tuple[BoardWord, ...]
    ranked: bool = True
    """Whether we know how common the words are, which is so only in English."""

    @property
    def total_points(self) -> int:
        return sum(found.points for found in self.words)

    def to_json(self, *, order: Order = "common") -> dict[str, Any]:
        """The object that `boggle solve --json` prints."""
        return {
            "board": str(self.board),
            "total_points": self.total_points,
            "words": words_json(self.words, order),
            "ranked": self.ranked,
        }


def solve(
    board: Board | str, rules: Rules | None = None, dictionary: Dictionary | None = None
) -> Solution:
    """Find every word that would score, each with its best path."""
    rules = as_rules(rules)
    board, dictionary = board_for(board, rules), as_dictionary(dictionary, rules)
    bits = BitBoard(board, rules.q_alone)
    paths = _search(bits, dictionary.trie)
    if paths is None:
        paths = _trace_each(bits, dictionary)
    if rules.allow:
        paths |= _trace_each(bits, rules.allow)

    shortest, cube, denied = rules.shortest_word(board), board.challenge, rules.deny
    worth: dict[int, int] = {}  # by length, negative through the challenge cube
    board_word = partial(tuple.__new__, word_class(dictionary))  # half the cost of a plain call
    words = []
    for word, path in paths.items():
        kind = len(word)
        if kind >= shortest and word not in denied:
            if cube and cube in path:
                kind = -kind
            if kind not in worth:
                worth[kind] = rules.points_for(board, len(word), path)
            words.append(board_word((word, worth[kind], path)))
    return Solution(board, tuple(words), dictionary.english)


class _TooManyPathsError(Exception):
    pass


def _search(bits: BitBoard, trie: Trie) -> dict[str, Path] | None:
    """Follow every path that starts a word. None if there are too many to follow."""
    slots = [SLOTS.get(letters, NO_SLOT) for letters in bits.letters]
    steps = [(cell,) for cell in bits.cells]
    touching = bits.touching
    cube = bits.challenge and bits.cells[bits.challenge.bit_length() - 1]
    letters_near = []
    for neighbours in touching:
        letters = 0
        for die in neighbours:
            letters |= BITS[slots[die]]
        letters_near.append(letters)
    found: dict[str, Path] = {}
    patience = _MOST_PATHS

    def extend(path: Path, children: list[Any], dice: Iterable[int]) -> None:
        nonlocal patience
        if not (patience := patience - 1):
            raise _TooManyPathsError
        for die in dice:
            if children[slots[die]] is not None:
                slot = slots[die]
                next_letters, onward, word, _ = children[slot]
                if word and (word not in found or cube in path + steps[die]):
                    found[word] = path + steps[die]
                if next_letters & letters_near[die]:
                    slots[die] = NO_SLOT
                    extend(path + steps[die], onward or trie.open(children[slot]), touching[die])
                    slots[die] = slot

    try:
        extend((), trie.root, range(len(slots)))
    except _TooManyPathsError:
        return None
    return found


def _trace_each(bits: BitBoard, words: Iterable[str]) -> dict[str, Path]:
    """The way for a few words, or for a board so repetitive that its paths can't be listed."""
    letters = set("".join(bits.showing))
    paths = ((word, Tracer(bits, word).path()) for word in words if letters.issuperset(word))
    return {word: path for word, path in paths if path}
