"""A match's revealed rounds as a file to keep."""

import csv
import io
from collections.abc import Iterator

from .records import Json, Overview, Round
from .views import overview_json, result_json

_COLUMNS = ("round", "board", "player", "word", "verdict", "points", "reason")
# A spreadsheet runs a cell that starts with one of these. The last four are their wide forms.
_FORMULA_STARTS = tuple("=+-@\t\r\n\uff1d\uff0b\uff0d\uff20")


def to_json(overview: Overview, rounds: list[Round]) -> Json:
    results = [{"number": each.number} | result for each in rounds if (result := result_json(each))]
    return overview_json(overview) | {"rounds": results}


def to_csv(rounds: list[Round]) -> bytes:
    """A row for each written word. The byte order mark tells Excel that this is UTF-8."""
    text = io.StringIO()
    # Quoting all text keeps a name with a semicolon in one cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    writer.writerows(map(_inert, row) for each in rounds for row in _rows(each))
    return text.getvalue().encode("utf-8-sig")


def _rows(round_: Round) -> Iterator[tuple[str | int, ...]]:
    for player in round_.result["players"] if round_.result else ():
        start = round_.number, round_.board or "", player["name"]
        for word in player["words"]:
            yield *start, word["word"], word["verdict"], word["points"], word["reason"]
        if not player["words"]:
            yield *start, "", "", 0, "No words."


def _inert(cell: str | int) -> str | int:
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
