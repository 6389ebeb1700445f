"""Every word on a board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from ..board import Board, Path, path_to_json
from ..errors import BoggleError, DictionaryError
from ..given import as_board, expect
from ..rules import Rules, as_rules
from ..words.dictionary import COMMON_LEVEL, Dictionary, is_offensive, level_of
from .bitboard import BitBoard
from .tracing import Tracer
from .trie import BITS, NO_SLOT, SLOTS, Trie

Order = Literal["common", "points", "length", "alphabet"]

_MOST_PATHS = 300_000  # a quarter of a second; several times what the richest 6x6 boards have


class BoardWord(NamedTuple):
    """A word that is on the board."""

    word: str
    points: int
    path: Path

    @property
    def offensive(self) -> bool:
        """Whether it is a slur or an obscenity, not to be shown unless asked for."""
        return is_offensive(self.word)

    @property
    def common(self) -> bool:
        """Whether most families would know the word."""
        return level_of(self.word) <= COMMON_LEVEL

    def to_json(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "points": self.points,
            "path": path_to_json(self.path),
            "common": self.common,
            "offensive": self.offensive,
        }


_board_word = partial(tuple.__new__, BoardWord)  # half the cost of calling the class

_ORDERS: dict[Order, Callable[[BoardWord], Any]] = {
    "common": lambda found: (not found.common, -found.points, level_of(found.word), found.word),
    "points": lambda found: (-found.points, level_of(found.word), found.word),
    "length": lambda found: (-len(found.word), level_of(found.word), found.word),
    "alphabet": lambda found: found.word,
}


def sort_words(words: Iterable[BoardWord], order: Order = "common") -> list[BoardWord]:
    """Sort best first. "common" puts well-known words before obscure ones, each lot by points."""
    if order not in tuple(_ORDERS):
        raise BoggleError(f"The order is one of {', '.join(_ORDERS)}.")
    return sorted(words, key=_ORDERS[order])


@dataclass(frozen=True)
class Solution:
    """All of a board's words, offensive ones included, in no set order."""

    board: Board
    words: tuple[BoardWord, ...]

    @property
    def total_points(self) -> int:
        return sum(found.points for found in self.words)

    def to_json(self, *, order: Order = "common") -> dict[str, Any]:
        """The object that `boggle solve --json` prints."""
        return {
            "board": str(self.board),
            "total_points": self.total_points,
            "words": [found.to_json() for found in sort_words(self.words, order)],
        }


def as_dictionary(dictionary: Dictionary | None) -> Dictionary:
    if dictionary is None:
        return Dictionary.default()
    taken = "A dictionary is a Dictionary, from Dictionary(words) or Dictionary.load(path)"
    return expect(dictionary, Dictionary, taken, DictionaryError)


def solve(
    board: Board | str, rules: Rules | None = None, dictionary: Dictionary | None = None
) -> Solution:
    """Find every word that would score, each with its best path."""
    board, rules, dictionary = as_board(board), as_rules(rules), as_dictionary(dictionary)
    bits = BitBoard(board, rules.plain_q)
    paths = _search(bits, dictionary._trie)
    if paths is None:
        paths = _trace_each(bits, dictionary)
    if rules.allow:
        paths |= _trace_each(bits, rules.allow)

    shortest, cube, denied = rules.shortest_word(board), board.challenge, rules.deny
    worth: dict[int, int] = {}  # by length, negative through the challenge cube
    words = []
    for word, path in paths.items():
        kind = len(word)
        if kind >= shortest and word not in denied:
            if cube and cube in path:
                kind = -kind
            if kind not in worth:
                worth[kind] = rules.points_for(board, len(word), path)
            words.append(_board_word((word, worth[kind], path)))
    return Solution(board, tuple(words))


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
