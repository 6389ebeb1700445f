"""Take what a caller passes for what it plainly is, or say what is taken."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from .board import Board, Cell
from .errors import BoardError, BoggleError, ListError
from .limits import MAX_LIST_WORDS, MAX_WORD_LENGTH
from .text import quoted

_Kind = TypeVar("_Kind")

Words = str | Iterable[str]
"""A player's list: its words, or all of it as one string."""


def expect(value: object, kind: type[_Kind], taken: str, error: type[BoggleError]) -> _Kind:
    """The value, if it is of that kind. `taken` is a sentence without its full stop."""
    if not isinstance(value, kind):
        raise error(f"{taken}, not {'None' if value is None else type(value).__name__}.")
    return value


def as_board(board: Board | str) -> Board:
    if isinstance(board, str):
        return Board.parse(board)
    return expect(board, Board, 'A board is a Board or a typed one, "THEA/MINR/..."', BoardError)


def as_cells(board: Board, cells: Iterable[Cell]) -> frozenset[Cell]:
    """Cells of this board. JSON gives them as lists."""
    known = {cell: cell for cell in board.cells}
    try:
        return frozenset(known[row, column] for row, column in cells)
    except (KeyError, TypeError, ValueError):
        raise BoardError(f"A cell is (row, column), each from 0 to {board.size - 1}.") from None


def as_words(words: Iterable[str]) -> list[str]:
    """The words as a list, or a `ListError` as soon as one limit is passed."""
    if isinstance(words, bytes) or not isinstance(words, Iterable):
        expect(words, list, "A player's words are a list of strings, or one string", ListError)
    kept: list[str] = []
    for word in words:
        if len(expect(word, str, "A word is a string", ListError)) > MAX_WORD_LENGTH:
            raise ListError(
                f"{quoted(word, 20)} is too long for a word: the limit is {MAX_WORD_LENGTH} "
                "letters. Put spaces or commas between words."
            )
        if len(kept) == MAX_LIST_WORDS:
            raise ListError(f"The list is too long: the limit is {MAX_LIST_WORDS:,} words.")
        kept.append(word)
    return kept


def by_name(given: Mapping[str, _Kind], what: str) -> Mapping[str, _Kind]:
    if not isinstance(given, Mapping):
        expect(given, dict, f"Give a dict of each player's name and {what}", ListError)
    return given
