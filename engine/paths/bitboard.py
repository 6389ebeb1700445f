"""The board as a search sees it: dice by number, sets of dice as bits, and Q as it plays."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from ..board import Board


class BitBoard:
    def __init__(self, board: Board, plain_q: bool) -> None:
        self.size = size = board.size
        self.cells = board.cells
        self.letters = [
            "qu" if face == "Q" and not plain_q else face.lower() for face in board.faces
        ]
        self.challenge = 1 << self.cells.index(board.challenge) if board.challenge else 0
        self.everything = (1 << size**2) - 1
        self.touching = _touching(size)
        self.showing: dict[str, int] = defaultdict(int)
        for die, letters in enumerate(self.letters):
            if letters.isalpha():
                self.showing[letters] |= 1 << die
        self.showing = dict(self.showing)
        self._first_column = self.everything // ((1 << size) - 1)

    def around(self, dice: int) -> int:
        """The dice that touch any of these."""
        last_column = self._first_column << self.size - 1
        beside = (dice & ~last_column) << 1 | (dice & ~self._first_column) >> 1
        row = dice | beside
        return (beside | row << self.size | row >> self.size) & self.everything

    def holding(self, letter: str) -> int:
        """The dice that have this letter, alone or as one of two."""
        return sum(dice for letters, dice in self.showing.items() if letter in letters)


def each(dice: int) -> Iterator[int]:
    """The numbers of the dice in a set."""
    while dice:
        lowest = dice & -dice
        yield lowest.bit_length() - 1
        dice ^= lowest


@cache
def _touching(size: int) -> tuple[tuple[int, ...], ...]:
    cells = [divmod(die, size) for die in range(size**2)]
    return tuple(
        tuple(die for die, (r, c) in enumerate(cells) if max(abs(r - row), abs(c - column)) == 1)
        for row, column in cells
    )
