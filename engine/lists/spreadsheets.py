"""Everyone's words in one table, as a spreadsheet saves or copies it."""

import csv
import re
from collections.abc import Iterable, Iterator

from ..errors import ListError
from ..text import quoted
from ..words.spelling import fold
from ..verdicts import Verdict
from ..words.dictionary import Dictionary
from .titles import names_no_one
from .typed import has_letters, set_aside, words_in

Found = tuple[list[tuple[str, Iterable[str]]], list[str]]
"""Each player's name and words, and notes on what was set aside."""

_Rows = list[list[str]]
_Cells = list[tuple[str, list[str]]]
_DELIMITERS = "\t;,|"
_NOT_PLAYERS = re.compile(r"(?:no\.?|nr|id|index|row|date|notes?|remarks?|comments?):?")


def read_table(lines: list[str], is_table: bool, piped: bool) -> Found | None:
    """Read a column or a row for each player, or None if the lines are one player's list.

    `is_table` is whether the file calls itself one. If not, the header must look like names,
    though less so if the lines were `piped` in and so have no name of their own.
    """
    lines = [line for line in lines if line and not re.fullmatch(r"(?i)sep=.", line)]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    if not is_table and any(f"{delimiter} " in line for line in lines[:1]):
        return None  # typed by hand
    try:
        reader = csv.reader((f"{x}\n" for x in lines), delimiter=delimiter, skipinitialspace=True)
        rows = [[cell.strip() for cell in row] for row in reader if any(map(has_letters, row))]
    except csv.Error:
        return None
    start = next((at for at, row in enumerate(rows[:10]) if _may_be_header(row)), None)
    if start is None:
        return None
    notes = [set_aside(" ".join(row), "a title") for row in rows[:start]]
    if not is_table and any(len(row) == 1 and " " not in row[0] for row in rows[:start]):
        return None  # a list of single words, in which some line has two
    cells = _cells(rows[start], rows[start + 1 :], is_table, piped or delimiter == "\t", notes)
    return None if cells is None else ([(name, _words(some)) for name, some in cells], notes)


def _cells(
    header: list[str], body: _Rows, is_table: bool, pasted: bool, notes: list[str]
) -> _Cells | None:
    labels = [fold(cell) for cell in header]
    who = next((labels.index(label) for label in ("player", "name") if label in labels), None)
    what = next((labels.index(label) for label in ("word", "words") if label in labels), None)
    if who is not None and what is not None:
        return _by_label(body, who, what)
    named = [cell for cell in header if _is_player(cell)]
    if len(named) < 2:
        return None
    if is_table and _has_a_row_each(header, body):
        notes.append("Read the first column as the players' names, with a row for each.")
        return [(row[0], row[1:]) for row in (header, *body)]
    if not body:  # one line is a list, unless it is all that a table has so far
        return _by_column(header, body, notes) if is_table and known_names(named) > 0.5 else None
    if not is_table:
        stand_out = _capitalised(named) and any(cell.islower() for row in body for cell in row)
        if not stand_out and known_names(named) < (0.5 if pasted else 1):
            return None
        if any(len(row) > len(header) for row in body):
            return None
    if not is_table or not (_capitalised(named) or known_names(named)):
        notes.append("Read the top row as the players' names. If it is one list, name its player.")
    return _by_column(header, body, notes)


def _has_a_row_each(header: list[str], body: _Rows) -> bool:
    first = [row[0] for row in (header, *body)]
    if not body or not all(first) or any(cell[:1].isupper() for cell in header[1:]):
        return False
    return _capitalised(first) or known_names(first) >= 0.5 > known_names(header)


def _may_be_header(row: list[str]) -> bool:
    is_title = any(":" in cell.rstrip(":") or cell.startswith("# ") for cell in row)
    return sum(map(has_letters, row)) > 1 and not is_title


def _is_player(label: str) -> bool:
    return (
        has_letters(label) and not names_no_one(label) and not _NOT_PLAYERS.fullmatch(fold(label))
    )


def _capitalised(labels: list[str]) -> bool:
    return all(label[0].isupper() for label in labels)


def known_names(labels: list[str]) -> float:
    """The part of the labels that can only be names. BOB is a word too."""
    refusal = Dictionary.default().refusal
    return sum(refusal(fold(label)) == Verdict.PROPER_NOUN for label in labels) / len(labels)


def _by_label(rows: _Rows, who: int, what: int) -> _Cells:
    """A player column and a word column. A name holds until the next one."""
    cells: dict[str, list[str]] = {}
    name = ""
    for row in rows:
        name = "".join(row[who : who + 1]) or name
        cells.setdefault(name, []).extend(row[what : what + 1])
    if not cells:
        raise ListError("The table has no players. Add a row for each word.")
    return list(cells.items())


def _by_column(header: list[str], body: _Rows, notes: list[str]) -> _Cells:
    columns: dict[int, list[str]] = {}
    for row in body:
        if row == header:
            notes.append(set_aside(" ".join(row), "a repeated header"))
        elif fold(row[0]).startswith("total") and re.fullmatch(r"[-\d]+", "".join(row[1:])):
            notes.append(set_aside(" ".join(row), "a total"))
        else:
            for at, cell in enumerate(row):
                if has_letters(cell):
                    columns.setdefault(at, []).append(cell)
    players = {at: name for at, name in enumerate(header) if _is_player(name)}
    for at in sorted(columns.keys() - players.keys()):
        if not has_letters("".join(header[at : at + 1])):
            raise ListError(
                f"Column {at + 1} has words, such as {quoted(columns[at][0])}, but no player's "
                "name at its top. Add the name."
            )
        notes.append(set_aside(header[at], "a column that is no player's"))
    return [(name.rstrip(":"), columns.get(at, [])) for at, name in players.items()]


def _words(cells: list[str]) -> Iterator[str]:
    return (word for cell in cells for word in words_in(cell))
