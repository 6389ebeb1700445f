"""Our own short meanings, for the words that boards mostly hold. It is read at the first use."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

GLOSSARY = Path(__file__).parents[2] / "models" / "glossary.txt"

_LINE = re.compile(r"([a-z]+)((?: [a-z]+)*) \(([a-z]+)\) (.+)")


class Entry(NamedTuple):
    """One line: `ort orts (noun) a scrap of food`."""

    headword: str
    forms: tuple[str, ...]
    part: str
    gloss: str


def entries() -> Iterator[Entry]:
    for line in GLOSSARY.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            cells = _LINE.fullmatch(line)
            if not cells:
                raise ValueError(f"The glossary has a line out of form: {line}")
            yield Entry(cells[1], tuple(cells[2].split()), cells[3], cells[4])


def entry_for(word: str) -> Entry | None:
    """The entry for a headword or a form. A headword's first line is its everyday sense."""
    return _by_spelling().get(word)


@cache
def _by_spelling() -> dict[str, Entry]:
    last_first = reversed(list(entries()))
    return {word: entry for entry in last_first for word in (entry.headword, *entry.forms)}
