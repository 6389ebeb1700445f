"""A file that may hold several players' lists: under headings, or in columns."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..errors import ListError
from ..files import Source, read_text
from ..limits import MAX_LIST_BYTES
from ..players import player_names
from ..text import quoted
from ..verdicts import within_limits
from .spreadsheets import Found, known_names, read_table
from .titles import names_no_one
from .typed import has_letters, parse_list, set_aside, split_heading, tidy_lines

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
        found = _under_headings(_with_colons(lines), 2 if path else 1)
        found = found or read_table(lines, is_table, piped=path is None)
        if found:
            lists, notes = found
            names = player_names(name for name, _ in lists)
            kept = (tuple(within_limits(words)) for _, words in lists)
            return Sheet(dict(zip(names, kept, strict=True)), tuple(dict.fromkeys(notes)))
    (name,) = player_names([player if player is not None else path.stem if path else _NAMELESS])
    only = parse_list(text, name)
    return Sheet({name: only.words}, only.notes)


def _with_colons(lines: list[str]) -> list[str]:
    """Supply the colons where each paragraph of lower-case words begins with a bare name."""
    starts = [at for at, line in enumerate(lines[:-1]) if line and not (at and lines[at - 1])]
    heads = [lines[at] for at in starts]
    if len(starts) < 2 or not all(head.isalpha() and head[0].isupper() for head in heads):
        return lines
    if not all(lines[at + 1].islower() for at in starts) or known_names(heads) < 0.5:
        return lines
    headed = set(starts)
    return [f"{line}:" if at in headed else line for at, line in enumerate(lines)]


def _under_headings(lines: list[str], least: int) -> Found | None:
    above: list[str] = []
    sections: list[tuple[str, list[str]]] = []
    for line in lines:
        heading = split_heading(line)
        if heading and not names_no_one(heading[0]):
            name = re.sub(r"(?i)'s? (?:words|list)$", "", heading[0])
            sections.append((name, [heading[1].strip()]))
        else:
            (sections[-1][1] if sections else above).append(line)
    if len(sections) < least:
        return None
    notes = [set_aside(line, "a title") for line in above if has_letters(line)]
    lists: list[tuple[str, Iterable[str]]] = []
    for name, section in sections:
        words, more = parse_list("\n".join(section))
        lists.append((name, words))
        notes += more
    return lists, notes
