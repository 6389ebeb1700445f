"""Text as rows and cells, and the layout with a column for each player."""

import csv
import re
from collections.abc import Iterable, Iterator

from ..text import name_key, quoted
from .accounts import Account
from .evidence import Evidence
from .lines import Aside, Parts, has_letters, split_line
from .titles import total_at_end
from .vocabulary import player_in, tokens

Row = list[str]

MOST_TITLE_ROWS = 10
_MOST_COLUMNS = 2000  # a row each, a word a cell: more than any board's list
_DELIMITERS = "\t;,|"
_QUOTED = re.compile(r'"[^"]*+"')
_ALIGNED = re.compile(r"(?<=\S) {2,}+(?=\S)")
_TOTALS = frozenset("total totals score scores sum points count".split())


def ways_to_split(lines: list[str]) -> Iterator[list[Row]]:
    """The rows with letters in them, for each mark that may be the one between cells."""
    lines = [line for line in lines if line and not re.fullmatch(r"(?i)\"?sep=.\"?", line)]
    bare = _QUOTED.sub("", "\n".join(lines)).split("\n")
    uses = {mark: sum(mark in line for line in bare) for mark in _DELIMITERS}
    if not any(uses.values()) and 2 * sum(bool(_ALIGNED.search(x)) for x in lines) >= len(lines):
        lines, uses = [_ALIGNED.sub("\t", line) for line in lines], {"\t": 1}
    for mark, count in uses.items():
        if count and 2 * count > max(uses.values()):
            rows = [row for row in _split(lines, mark) if any(map(has_letters, row))]
            if 1 < max(map(len, rows), default=0) <= _MOST_COLUMNS:
                yield rows


def _split(lines: list[str], mark: str) -> list[Row]:
    ended = (f"{line}\n" for line in lines)
    try:
        rows = list(csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote would swallow the rows below it
        rows = [line.replace('"', " ").split(mark) for line in lines]
    return [[cell.strip() for cell in row] for row in rows]


def cell(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def joined(cells: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, cells)))


def read_cells(cells: Iterable[str]) -> Parts:
    """One player's cells, the last of which may be their own sum."""
    parts = Parts([], [])
    lines = [line for text in cells for line in text.split("\n") if has_letters(line)]
    if lines and (total := total_at_end(lines)):
        parts.asides.append(Aside(total, "a total"))
        lines[-1] = lines[-1].removesuffix(total)
    for line in lines:
        words, asides = split_line(line)
        parts.words.extend(words)
        parts.asides.extend(asides)
    return parts


def is_total(row: Row) -> bool:
    """Whether a row has only numbers beside such labels as "Total"."""
    words = set(tokens(" ".join(row)))
    labelled = words & _TOTALS and words <= _TOTALS | {"pts", "words", "word", "grand"}
    return bool(labelled) and any(text[:1].isdigit() or text[:1] in ("=", "-") for text in row[1:])


def by_columns(rows: list[Row], odds: float, evidence: Evidence) -> Iterator[Account]:
    """An account for each of the first rows that could name the players, up to one that does."""
    tried = 0
    for top, row in enumerate(rows[:MOST_TITLE_ROWS]):
        names = [name for name in map(player_of, row) if name]
        if len(names) > 1:
            yield _columns(rows, top, odds, evidence)
            tried += 1
            if tried == 3 or all(evidence.as_name(name) > 0 for name in names):
                return
        if evidence.looks_played(" ".join(row)):
            return


def player_of(heading: str) -> str | None:
    return None if ":" in heading.rstrip(":") or heading[:1] == "#" else player_in(heading)


def _columns(rows: list[Row], top: int, odds: float, evidence: Evidence) -> Account:
    account = Account("columns", odds)
    account.set_aside_titles(map(joined, rows[:top]), evidence)
    header = rows[top]
    if "".join(header).islower():
        account.notes.append("Read the top row as the players' names.")
    columns: dict[int, list[str]] = {at: [] for at in range(len(header))}
    for row in rows[top + 1 :]:
        is_second = row is rows[top + 1] and _is_labels(row)
        if row == header or (is_second and not evidence.looks_played(joined(row))):
            account.set_aside(joined(row), "a header")
        elif is_total(row) and (row is rows[-1] or not evidence.plays(row[0])):
            account.set_aside(joined(row), "a total")
        else:
            for at, text in enumerate(row):
                if text:
                    columns.setdefault(at, []).append(text)
    for at, cells in columns.items():
        heading = cell(header, at)
        name = player_of(heading)
        if name and name_key(name) in account.names:
            account.fault = f"Two players are called {quoted(name)}. Give each their own name."
        if name:
            account.add(name, read_cells(cells))
        elif has_letters(heading) or all(map(_is_label, filter(has_letters, cells))):
            account.set_aside(joined([heading, *cells]), "a column that is no player's")
            if evidence.looks_played(" ".join(cells)) and evidence.board_fits:
                account.doubt = f"The column {quoted(heading)} has words, but is no player's."
        else:
            parts = read_cells(cells)
            account.set_aside(joined(cells), "a column that is no player's")
            account.odds += sum(map(evidence.as_word, parts.words)) - 1
            account.fault = (
                f"Column {at + 1} has words, such as {quoted(next(filter(has_letters, cells)))}, "
                "but no player's name at its top. Add the name."
            )
    return account


def _is_label(text: str) -> bool:
    return player_in(text) is None and len(tokens(text)) < 3


def _is_labels(row: Row) -> bool:
    """Such as `Word,Points,Word,Points`, under the names."""
    texts = list(filter(has_letters, row))
    return (
        len(set(texts)) > 1
        and all(map(_is_label, texts))
        and bool({"word", "words"} & set(tokens(joined(row))))
    )
