"""The JSON that the API answers with. Before its reveal, a round shows only who is done."""

import json
import time

from starlette.responses import JSONResponse

from ...engine import Board
from .records import Json, Overview, Round
from .scoring import doubtful
from .table import State


class Answer(JSONResponse):
    """JSON in ASCII, which can carry any string that a client sent."""

    def render(self, content: object) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode()


def match_answer(state: State, status: int = 200) -> Answer:
    overview, latest = state
    live = {"round": round_json(overview, latest), "now": time.time()}
    return Answer(overview_json(overview) | live, status)


def overview_json(overview: Overview) -> Json:
    match, standing = overview.match, overview.standing
    finished = standing.finished and overview.scores[-1] is not None
    return {
        "id": match.id,
        "version": match.version,
        "created": match.created,
        "updated": match.updated,
        "players": match.players,
        "rules": match.rules.to_dict(),
        "rulings": match.rulings,
        "scores": overview.scores,
        "totals": {name: standing.totals.get(name, 0) for name in match.players},
        "finished": finished,
        "winners": list(standing.winners) if finished else [],
    }


def round_json(overview: Overview, round_: Round, offensive: bool = False) -> Json:
    match, reading = overview.match, round_.reading
    # The digest gives a retaken photo a new address.
    address = f"/api/matches/{match.id}/rounds/{round_.number}/tray.jpg"
    tray = f"{address}?v={reading['digest']}" if reading else None
    return {
        "number": round_.number,
        "timer_ends": round_.timer_ends,
        "grid": round_.board and grid_json(Board.parse(round_.board), reading, tray),
        "done": [name for name in match.players if name in round_.lists],
        "result": round_.result if offensive else result_json(round_),
    }


def result_json(round_: Round) -> Json | None:
    """The stored result, fit to show to the family."""
    if round_.result is None:
        return None
    everything = round_.result["missed"]
    missed = [word for word in everything if not word["offensive"]]
    return round_.result | {"missed": missed, "missed_left_out": len(everything) - len(missed)}


def grid_json(board: Board, reading: Json | None = None, tray: str | None = None) -> Json:
    span = range(board.size)
    return {
        "board": str(board),
        "faces": [[board[row, column] for column in span] for row in span],
        "challenge": board.challenge,
        "doubtful": doubtful(reading),
        "dice": reading["dice"] if reading else [],
        "edition": reading["edition"] if reading else None,
        "warnings": reading["warnings"] if reading else [],
        "tray": tray,
    }
