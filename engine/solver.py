"""Every word on a board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .board import Board, Path, path_to_json
from .dictionary import COMMON_LEVEL, Dictionary, Entry, entry_for
from .grid import Grid
from .rules import STANDARD_RULES, Rules
from .tracing import Tracer
from .trie import MARK, Node

Order = Literal["common", "points", "length", "alphabet"]

_MOST_TRAILS = 100_000  # at once. The richest 6x6 boards have a third of this.


class BoardWord(NamedTuple):
    """A word that is on the board."""

    word: str
    points: int
    path: Path
    level: int
    """How obscure it is, from 10 for the commonest words to 80."""
    offensive: bool
    """A slur or an obscenity, not to be shown unless asked for."""

    @property
    def common(self) -> bool:
        """Whether most families would know the word."""
        return self.level <= COMMON_LEVEL

    def to_json(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "points": self.points,
            "path": path_to_json(self.path),
            "common": self.common,
            "offensive": self.offensive,
        }


_ORDERS: dict[Order, Callable[[BoardWord], Any]] = {
    "common": lambda found: (found.level > COMMON_LEVEL, -found.points, found.level, found.word),
    "points": lambda found: (-found.points, found.level, found.word),
    "length": lambda found: (-len(found.word), found.level, found.word),
    "alphabet": lambda found: found.word,
}


def sort_words(words: Iterable[BoardWord], order: Order = "common") -> list[BoardWord]:
    """Sort best first. "common" puts well-known words before obscure ones, each lot by points."""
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


def solve(
    board: Board, rules: Rules | None = None, dictionary: Dictionary | None = None
) -> Solution:
    """Find every word that would score, each with its best path."""
    rules = rules or STANDARD_RULES
    dictionary = Dictionary.default() if dictionary is None else dictionary
    grid = Grid(board, rules.plain_q)
    found = _search(grid, dictionary)
    if found is None:
        found = _trace_each(grid, dictionary)
    found |= _trace_each(grid, rules.allow)

    shortest, cube, denied = rules.shortest_word(board), board.challenge, rules.deny
    worth: dict[int, int] = {}  # by length, negative through the challenge cube
    words = []
    for (word, level, offensive), path in found.items():
        if len(word) >= shortest and word not in denied:
            kind = -len(word) if cube and cube in path else len(word)
            if kind not in worth:
                worth[kind] = rules.points_for(board, len(word), path)
            words.append(BoardWord(word, worth[kind], path, level, offensive))
    return Solution(board, tuple(words))


def _search(grid: Grid, dictionary: Dictionary) -> dict[Entry, Path] | None:
    """Lengthen every trail that starts a word, a die at a time. None if there are too many."""
    dice = [
        (letters, 1 << die, (cell,), list[Any]())
        for die, (letters, cell) in enumerate(zip(grid.letters, grid.cells, strict=True))
    ]
    for (*_, neighbours), touching in zip(dice, grid.touching, strict=True):
        neighbours += [dice[die] for die in touching]

    trie, cube = dictionary._trie, grid.challenge
    found: dict[Entry, Path] = {}
    trails: list[tuple[Node, int, Path, list[Any]]] = [(trie.root, 0, (), dice)]
    while 0 < len(trails) <= _MOST_TRAILS:
        trails = [
            (node[letters], used | bit, path + cell, onward)
            for node, used, path, neighbours in trails
            for letters, bit, cell, onward in neighbours
            if letters in node and not used & bit
        ]
        for node, used, path, _ in trails:
            if MARK in node and (entry := trie.visit(node)) and (used & cube or entry not in found):
                found[entry] = path
    return None if trails else found


def _trace_each(grid: Grid, words: Iterable[str]) -> dict[Entry, Path]:
    """The way for a few words, or for a board so repetitive that its trails can't be listed."""
    letters = set("".join(grid.showing))
    paths = ((word, Tracer(grid, word).path()) for word in words if letters.issuperset(word))
    return {entry_for(word): path for word, path in paths if path}
