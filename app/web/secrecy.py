"""Keeps the short cuts from giving away a round that hasn't been revealed."""

import time
from collections import Counter

from ...engine import Board
from ...engine.internal import listed
from .errors import ConflictError
from .records import Match, Round
from .store import Store

QUIET_SECONDS = 600
"""A round untouched for this long after its timer is taken to have been left."""
_NEARLY = 2  # dice that may differ, misread or on purpose, while it is still the same shake


def refuse_spoilers(store: Store, board: Board | None) -> None:
    """While a round is being played any board might be its board, so all are refused."""
    with store.transaction() as db:
        unrevealed = db.unrevealed()
    for match, round_ in unrevealed:
        whose = f"round {round_.number} ({listed(match.players)})"
        if _is_being_played(match, round_):
            raise ConflictError(f"No peeking while {whose} is being played! Reveal it first.")
        if board and round_.board and _is_same_shake(board, Board.parse(round_.board)):
            raise ConflictError(
                f"No peeking! This is the board of {whose}. Reveal that round, or delete the match."
            )


def _is_being_played(match: Match, round_: Round) -> bool:
    begun = round_ != Round(round_.number)
    return begun and time.time() < max(match.updated, round_.timer_ends or 0) + QUIET_SECONDS


def _is_same_shake(board: Board, secret: Board) -> bool:
    """By the faces alone, so that turning or mirroring the board doesn't hide it."""
    differing = Counter(secret.faces) - Counter(board.faces)
    return board.size == secret.size and differing.total() <= _NEARLY
