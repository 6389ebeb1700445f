"""The files of the built-in dictionary. Each is read when it is first needed."""

import gzip
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from pathlib import Path

DATA = Path(__file__).parents[2] / "models" / "dictionary"


@cache
def lines(name: str) -> list[str]:
    """`accepted` and `rare` have a word to a line; `refused` and `forms`, a word and a value."""
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode("ascii").splitlines()


def value_of(name: str, word: str) -> str | None:
    table, start = lines(name), f"{word} "
    index = bisect_left(table, start)
    found = index < len(table) and table[index].startswith(start)
    return table[index][len(start) :] if found else None


def place_of(words: Sequence[str], word: str) -> int | None:
    """Where a word is in a sorted list."""
    index = bisect_left(words, word)
    return index if index < len(words) and words[index] == word else None


def holds(name: str, word: str) -> bool:
    return place_of(lines(name), word) is not None


def patch_words(path: Path) -> list[str]:
    """The words of one of our own short lists, where # starts a comment."""
    text = path.read_text(encoding="utf-8")
    return [word for line in text.splitlines() for word in line.partition("#")[0].split()]
