"""Pieces of the human output that several commands share."""

from collections.abc import Iterable, Sequence

from ...engine import Board, BoardWord, Cell, DieFix, Judgement, Verdict
from ...engine.internal import Path, cell_name, counted, listed
from .boards import Tray
from .terminal import Line, Styled, wrapped

_LIKELY = 0.02  # an alternative reading that is worth a mention


def tray_lines(tray: Tray) -> list[Line]:
    """The grid with doubtful dice marked, its notation, and what to do about them."""
    board = tray.board
    lines: list[Line] = [["  "] for _ in range(board.size)]
    for cell in board.cells:
        doubt = cell in tray.doubtful
        label = board.label(cell) + ("?" if doubt else "")
        lines[cell[0]] += [
            Styled(label, "bold yellow" if doubt else "bold"),
            " " * (4 - len(label)),
        ]
    edition = f"  (likely edition: {tray.edition})" if tray.edition else ""
    lines += [[], [f"  {board}", Styled(edition, "dim")]]
    if board.challenge:
        lines.append(["  + marks the challenge cube."])
    for cell in tray.doubtful:
        lines += wrapped(["  ? "], _doubt(tray, cell), "yellow")
    return lines


def _doubt(tray: Tray, cell: Cell) -> str:
    others = tray.alternatives.get(cell, ())
    likely = [face for face, confidence in others if confidence >= _LIKELY and face.isalpha()]
    read = {".": "empty", "#": "a block"}.get(tray.board[cell], tray.board[cell])
    maybe = f", but may be {listed(likely, 'or')}" if likely else ", but is hard to make out"
    return (
        f"Row {cell[0] + 1}, column {cell[1] + 1} was read as {read}{maybe}. "
        f"To change it: --fix {cell_name(cell)}={likely[0] if likely else 'LETTER'}"
    )


def path_lines(board: Board, path: Path) -> list[Line]:
    """The grid, with the dice of a path numbered in order and the others in lower case."""
    lines: list[Line] = [["  "] for _ in range(board.size)]
    for cell in board.cells:
        label = board.label(cell)
        if cell in path:
            lines[cell[0]].append(Styled(f"{path.index(cell) + 1:>3} {label:<3}", "bold cyan"))
        else:
            lines[cell[0]].append(Styled(f"    {label.lower():<3}", "dim"))
    return lines


def word_lines(words: Sequence[BoardWord]) -> list[Line]:
    """A word to a line, with its points and its path."""
    width = max((len(found.word) for found in words), default=0)
    return [
        [
            Styled(f"  {found.word:<{width}}", "" if found.common else "dim"),
            f" {found.points:>3}  ",
            Styled(" ".join(map(cell_name, found.path)), "dim"),
        ]
        for found in words
    ]


def left_out_lines(count: int) -> list[Line]:
    if not count:
        return []
    return [[Styled(f"  {counted(count, 'offensive word')} left out (--show-offensive).", "dim")]]


def fix_lines(fixes: Iterable[DieFix]) -> list[Line]:
    return [
        line
        for fix in fixes
        for line in (
            [],
            *wrapped(
                [Styled("Misread die? ", "bold yellow")],
                f"{fix.reason} Look at the tray, and if so add: --fix {fix.fix}",
            ),
        )
    ]


def reason(judgement: Judgement) -> str:
    """The engine's reason, with the flag for a word that only needs the table's nod."""
    hint = f" (--allow {judgement.word})" if judgement.verdict is Verdict.RARE else ""
    return judgement.reason + hint


def verdict_style(judgement: Judgement) -> str:
    return {Verdict.VALID: "green", Verdict.SHARED: "yellow"}.get(judgement.verdict, "red")
