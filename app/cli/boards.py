"""The board that a command was given: typed, or read from a photo."""

import os
import re
from argparse import Namespace
from dataclasses import dataclass, field

from ...engine import Board, BoardError, Cell, Rules
from ...engine.internal import parse_fix
from .house_rules import typed_board
from .status import NoReadingError, UsageError

_PHOTO_NAME = re.compile(r"\.(?:jpe?g|png|webp|avif|hei[cf]|tiff?|bmp|gif)$", re.IGNORECASE)


@dataclass(frozen=True)
class Tray:
    """A board after the players' fixes, and what a photo says of the dice that they left alone."""

    board: Board
    doubtful: tuple[Cell, ...] = ()
    alternatives: dict[Cell, tuple[tuple[str, float], ...]] = field(default_factory=dict)
    edition: str | None = None


def tray_from(options: Namespace, rules: Rules) -> Tray:
    fixed_cells(options.fix)  # a slip in a fix is caught before the photo is read
    # os.path, because Path raises on a name that is too long.
    if not os.path.exists(options.board) and not _PHOTO_NAME.search(options.board):  # noqa: PTH110
        return Tray(with_fixes(_typed(options, rules), options.fix))
    from .photos import read_tray

    try:
        return read_tray(options.board, options, options.overlay, options.stages)[0]
    except NoReadingError as problem:
        is_list = options.board.lower().endswith((".txt", ".csv", ".tsv"))
        advice = " The board comes before the lists." if is_list else ""
        raise NoReadingError(f"{options.board}: {problem}{advice}") from None


def with_fixes(board: Board, fixes: list[str]) -> Board:
    for fix in _each(fixes):
        board = board.with_fix(fix)
    return board


def fixed_cells(fixes: list[str]) -> set[Cell]:
    """The dice whose face the players have given."""
    return {cell for cell, face, _ in map(parse_fix, _each(fixes)) if face}


def _each(fixes: list[str]) -> list[str]:
    return [fix for several in fixes for fix in several.split(",")]


def _typed(options: Namespace, rules: Rules) -> Board:
    try:
        board = typed_board(options.board, options, rules)
    except BoardError as problem:
        if re.fullmatch(r"[A-Za-z#.]{3,7}", options.board):
            raise BoardError(f"{problem} A board with spaces in it needs quotes.") from None
        if re.search(r"\w\.[A-Za-z]{3,4}$", options.board):
            raise BoardError(f"There is no file of that name. {problem}") from None
        raise
    if options.overlay or options.stages:
        raise UsageError("--overlay and --stages need a photo, and this board was typed.")
    return board
