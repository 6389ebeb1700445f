"""The board: a square of dice, and the one text form that round-trips."""

import operator
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import isqrt
from typing import Self

from .errors import BoardError
from .notation import BLOCK, EMPTY, FACES, OWN_FACES, SIZES, parse_dice
from .text import listed, quoted
from .words.spelling import LANGUAGES, composed

Cell = tuple[int, int]
"""Row and column, counted from 0."""

Path = tuple[Cell, ...]

_FIX = re.compile(r"r([0-9]{1,3})\s*c([0-9]{1,3})\s*=\s*([^\s+]*)(\+?)", re.IGNORECASE)


@dataclass(frozen=True)
class Board:
    """The faces in reading order, spelled as in the notation, and where the challenge cube is."""

    faces: tuple[str, ...]
    challenge: Cell | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.faces, Collection):
            raise BoardError("A Board is made from a tuple of faces, or by Board.parse(text).")
        if self.size not in SIZES or self.size**2 != len(self.faces):
            raise BoardError(f"A board has 9, 16, 25 or 36 dice, not {len(self.faces)}.")
        for face in self.faces:
            if face not in FACES and face not in OWN_FACES:
                raise BoardError(
                    f"No die has the face {quoted(face)}. The faces are A to Z, Qu, An, Er, He, "
                    "In, Th, # for a block and . for an empty slot."
                )
        if self.challenge is not None and self[self.challenge] in (BLOCK, EMPTY):
            raise BoardError("The challenge cube must show a letter.")

    @classmethod
    def parse(cls, text: str, language: str | None = None) -> Self:
        """Read the notation (`THEA/MINR/STED/WAZQu`) or any looser way to type a board.

        It is spelled as that language's dice are. With none, a face of any language is kept.
        """
        if not isinstance(text, str):
            raise BoardError(f"A typed board is a string, not {type(text).__name__}.")
        if language not in (None, *LANGUAGES):
            raise BoardError(f"The language is one of {listed(LANGUAGES, 'or')}.")
        dice = parse_dice(text, language)
        marked = [divmod(i, isqrt(len(dice))) for i, die in enumerate(dice) if die.endswith("+")]
        if len(marked) > 1:
            raise BoardError(f"The board {quoted(text)} has more than one challenge cube (+).")
        return cls(tuple(die.rstrip("+") for die in dice), marked[0] if marked else None)

    def __str__(self) -> str:
        span = range(self.size)
        return "/".join("".join(self.label((row, column)) for column in span) for row in span)

    def __getitem__(self, cell: Cell) -> str:
        return self.faces[self._index(cell)]

    @property
    def size(self) -> int:
        """The number of dice along a side."""
        return isqrt(len(self.faces))

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, in reading order."""
        return tuple(divmod(index, self.size) for index in range(len(self.faces)))

    def label(self, cell: Cell) -> str:
        """One die in the notation: its face, and + if it is the challenge cube."""
        return self[cell] + ("+" if cell == self.challenge else "")

    def turned(self) -> Self:
        """The board after a quarter turn clockwise."""
        last = self.size - 1
        faces = tuple(self[last - column, row] for row, column in self.cells)
        challenge = self.challenge and (self.challenge[1], last - self.challenge[0])
        return type(self)(faces, challenge)

    def with_face(self, cell: Cell, face: str) -> Self:
        """The board with one face changed. The challenge mark stays while there is a letter."""
        index = self._index(cell)
        gone = cell == self.challenge and face in (BLOCK, EMPTY)
        faces = (*self.faces[:index], face, *self.faces[index + 1 :])
        return type(self)(faces, None if gone else self.challenge)

    def with_challenge(self, cell: Cell | None) -> Self:
        """The board with the challenge cube at `cell`, or without one."""
        return type(self)(self.faces, cell)

    def with_fix(self, fix: str) -> Self:
        """Apply `r2c3=Z`, counted from 1. `r2c3=K+` or `r2c3=+` marks the challenge cube."""
        cell, face, marked = parse_fix(fix)
        board = self.with_face(cell, face or self[cell])
        if marked:
            return board.with_challenge(cell)
        return board.with_challenge(None) if cell == board.challenge else board

    def _index(self, cell: Cell) -> int:
        try:
            row, column = map(operator.index, cell)
        except (TypeError, ValueError):
            raise BoardError("A cell is (row, column), each counted from 0.") from None
        size = self.size
        if not (0 <= row < size and 0 <= column < size):
            raise BoardError(
                f"There is no die at {cell_name(cell)}: rows and columns run from 1 to {size}."
            )
        return row * size + column


def cell_name(cell: Cell) -> str:
    """A cell as people count it: (1, 2) is r2c3."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def parse_fix(fix: str) -> tuple[Cell, str, bool]:
    """Split a fix into its cell, its face (empty to keep the old one) and its challenge mark."""
    parts = isinstance(fix, str) and _FIX.fullmatch(composed(fix).strip())
    if not parts or not (parts[3] or parts[4]):
        raise BoardError(
            f"Can't read the fix {quoted(fix)}. Write r2c3=Z to put Z in row 2, column 3, "
            "or r2c3=K+ if that die is the challenge cube."
        )
    return (int(parts[1]) - 1, int(parts[2]) - 1), parts[3].capitalize(), bool(parts[4])


def path_to_json(path: Iterable[Cell]) -> list[list[int]]:
    """Cells as JSON holds them."""
    return [list(cell) for cell in path]
