"""How good a shake was, beside the others that its dice could have given."""

import json
from bisect import bisect_left
from functools import cache

from .board import Board
from .dice import likely_edition
from .notation import EMPTY
from .paths.solver import solve
from .words.shipped import DATA


def richness(board: Board, edition: str | None = None) -> float | None:
    """The share of the edition's shakes that have fewer words, by the standard rules.

    Without an edition of the board's size, the likeliest is taken. None if none can make it.
    """
    if not "".join(board.faces).isascii():
        return None
    known = _word_counts().get(str(board.size), {})
    if edition not in known:
        faces = [face for face in board.faces if face != EMPTY]
        edition = likely_edition(board.size, faces, with_cube=board.challenge is not None)
    if edition is None:
        return None
    return bisect_left(known[edition], len(solve(board).words)) / len(known[edition])


@cache
def _word_counts() -> dict[str, dict[str, list[int]]]:
    """By size and edition, the words on the middle shake of each hundredth, poorest first."""
    table: dict[str, dict[str, list[int]]] = json.loads((DATA / "richness.json").read_bytes())
    return table
