"""Hands a stored round to the engine, and gives back the result to be stored."""

from ...engine import Board, Cell, Dictionary, score_round
from .records import Json, Match, Round

# Once a player has changed a die, it takes more than one stray word to suggest changing it back.
_AFTER_CHECKING = 0.001


def score(match: Match, round_: Round, dictionary: Dictionary) -> Json:
    """The engine's JSON, offensive missed words included, and how each word came to be there."""
    assert round_.board is not None
    board = Board.parse(round_.board)
    lists = round_.lists
    scored = score_round(
        board,
        {name: lists[name].corrected if name in lists else [] for name in match.players},
        match.rules_with_rulings,
        dictionary,
        alternatives=_alternatives(board, round_.reading),
    )
    result = scored.to_json(doubtful=doubtful(round_.reading), show_offensive=True)
    for player in result["players"]:
        handed_in = lists.get(player["name"])
        player["notes"] = handed_in.notes if handed_in else []
        if handed_in:
            late = set(handed_in.late)
            for word, typed in zip(player["words"], handed_in.words, strict=True):
                word.update(typed=typed, corrected=typed in handed_in.typos, late=typed in late)
    return result


def same_verdicts(result: Json, other: Json) -> bool:
    def verdicts(players: list[Json]) -> list[tuple[str, int]]:
        return [(word["verdict"], word["points"]) for each in players for word in each["words"]]

    return verdicts(result["players"]) == verdicts(other["players"])


def doubtful(reading: Json | None) -> list[Cell]:
    """The dice that the reader was unsure of, and that nobody has checked yet."""
    if reading is None:
        return []
    return [tuple(cell) for cell in reading["doubtful"] if cell not in reading["checked"]]


def _alternatives(board: Board, reading: Json | None) -> dict[Cell, list[tuple[str, float]]]:
    if reading is None:
        return {}
    alternatives = {}
    for die in reading["dice"]:
        cell = tuple(die["cell"])
        weight = _AFTER_CHECKING if die["cell"] in reading["checked"] else 1
        alternatives[cell] = [
            (seen["face"], seen["confidence"] * weight)
            for seen in [die, *die["alternatives"]]
            if seen["face"] != board[cell]
        ]
    return alternatives
