"""A file that may hold several players' lists: under headings, or in columns."""

import csv
import re
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .dictionary import Dictionary
from .errors import ListError
from .files import Source, read_text
from .limits import MAX_LIST_BYTES
from .lists import has_letters, parse_list, set_aside, split_heading, tidy_lines, words_in
from .players import player_names
from .text import fold, quoted
from .titles import names_no_one
from .verdicts import Verdict, within_limits

_Rows = list[list[str]]
_DELIMITERS = "\t;,|"
_NAMELESS = "player"


class Sheet(NamedTuple):
    """What was found in a file."""

    lists: dict[str, tuple[str, ...]]
    """Each player's words."""
    notes: tuple[str, ...] = ()
    """What was set aside, to show to the players."""


def read_lists(source: Source | BinaryIO, player: str | None = None) -> Sheet:
    """Read the lists in a file or a binary stream, in any encoding. Raises `ListError`.

    A file holds one list, named after the file; or several under `Name:` headings; or a table
    with a column for each player. Naming the `player` says that it is one list.
    """
    text = read_text(source, MAX_LIST_BYTES, ListError)
    path = None if hasattr(source, "read") else Path(source)
    try:
        return _parse(text, player, path)
    except ListError as problem:
        raise ListError(f"In {quoted(path, 200)}: {problem}" if path else problem) from None


def _parse(text: str, player: str | None, path: Path | None) -> Sheet:
    lines = tidy_lines(text)
    if player is None:
        is_table = path is not None and path.suffix.lower() in (".csv", ".tsv")
        sheet = _under_headings(lines, 2 if path else 1) or _in_columns(lines, is_table)
        if sheet:
            return sheet
    (name,) = player_names([player if player is not None else path.stem if path else _NAMELESS])
    words, notes = parse_list(text, name)
    return Sheet({name: words}, notes)


def _under_headings(lines: list[str], least: int) -> Sheet | None:
    above: list[str] = []
    sections: list[tuple[str, list[str]]] = []
    for line in lines:
        heading = split_heading(line)
        if heading and not names_no_one(heading[0]) and fold(heading[0]) != "date":
            name = re.sub(r"(?i)'s? (?:words|list)$", "", heading[0])
            sections.append((name, [heading[1].strip()]))
        else:
            (sections[-1][1] if sections else above).append(line)
    if len(sections) < least:
        return None
    names = player_names(name for name, _ in sections)
    notes = [set_aside(line, "a title") for line in above if has_letters(line)]
    lists = {}
    for name, (_, section) in zip(names, sections, strict=True):
        lists[name], more = parse_list("\n".join(section))
        notes += more
    return Sheet(lists, tuple(notes))


def _in_columns(lines: list[str], is_table: bool) -> Sheet | None:
    """Read a table. In a file that doesn't call itself one, the header must look like names."""
    lines = [line for line in lines if line and not re.fullmatch(r"(?i)sep=.", line)]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    try:
        rows = [
            [cell.strip() for cell in row]
            for row in csv.reader(
                (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True
            )
        ]
    except csv.Error:
        return None
    rows = [row for row in rows if any(map(has_letters, row))]
    start = _header_row(rows)
    if start is None:
        return None
    header, body = rows[start], rows[start + 1 :]
    notes = [set_aside(" ".join(row), "a title") for row in rows[:start]]
    labels = [fold(cell) for cell in header]
    who = next((labels.index(label) for label in ("player", "name") if label in labels), None)
    what = next((labels.index(label) for label in ("word", "words") if label in labels), None)
    if who is not None and what is not None:
        return _sheet(_by_row(body, who, what), notes)
    named = [cell for cell in header if _is_player_column(cell)]
    if len(named) < 2 or not (_look_like_names(named, body) or (is_table and body)):
        return None
    if not is_table:
        if any(len(row) > len(header) or " " in "".join(row) for row in body):
            return None
        notes.append("Read the top row as the players' names, with a column for each.")
    return _sheet(_by_column(header, body, notes), notes)


def _header_row(rows: _Rows) -> int | None:
    """The first row near the top that has as many filled cells as those below it."""
    filled = [sum(map(has_letters, row)) for row in rows]
    widest = max(filled, default=0)
    if widest < 2:
        return None
    for at, row in enumerate(rows[:10]):
        is_title = any(":" in cell.rstrip(":") or cell.startswith("# ") for cell in row)
        if filled[at] > 1 and not is_title:
            return at
    return None


def _is_player_column(label: str) -> bool:
    return (
        has_letters(label)
        and not names_no_one(label)
        and fold(label).strip(".") not in ("no", "id", "nr")
    )


def _look_like_names(header: list[str], body: _Rows) -> bool:
    cells = [cell for row in body for cell in row if has_letters(cell)]
    if all(name[0].isupper() for name in header) and any(cell.islower() for cell in cells):
        return True
    dictionary = Dictionary.default()
    names = [
        name
        for name in map(fold, header)
        if name not in dictionary and dictionary._refusal(name) == Verdict.PROPER_NOUN
    ]
    return 2 * len(names) >= len(header) and bool(body)


def _by_row(rows: _Rows, who: int, what: int) -> list[tuple[str, list[str]]]:
    cells: dict[str, list[str]] = {}
    name = ""
    for row in rows:
        name = "".join(row[who : who + 1]) or name
        cells.setdefault(name, []).extend(row[what : what + 1])
    return list(cells.items())


def _by_column(header: list[str], body: _Rows, notes: list[str]) -> list[tuple[str, list[str]]]:
    columns: dict[int, list[str]] = {}
    for row in body:
        if row == header:
            notes.append(set_aside(" ".join(row), "a repeated header"))
        elif (
            re.match(r"(?i)total\b", row[0]) and not any(map(has_letters, row[1:])) and any(row[1:])
        ):
            notes.append(set_aside(" ".join(row), "a total"))
        else:
            for at, cell in enumerate(row):
                if has_letters(cell):
                    columns.setdefault(at, []).append(cell)
    players = {at: name for at, name in enumerate(header) if _is_player_column(name)}
    for at in sorted(columns.keys() - players.keys()):
        raise ListError(
            f"Column {at + 1} has words, such as {quoted(columns[at][0])}, but no player's name "
            "at its top. Add the name."
        )
    return [(name.rstrip(":"), columns.get(at, [])) for at, name in players.items()]


def _sheet(cells: list[tuple[str, list[str]]], notes: list[str]) -> Sheet:
    names = player_names(name for name, _ in cells)
    lists = {
        name: tuple(within_limits(word for cell in column for word in words_in(cell)))
        for name, (_, column) in zip(names, cells, strict=True)
    }
    return Sheet(lists, tuple(dict.fromkeys(notes)))
