"""Find the words in a file that replaces the dictionary."""

import re
from collections.abc import Iterator
from itertools import islice

_LINE = re.compile(r"[^\n\x85\u2028\u2029]+")
_CELL = re.compile(r'[^\s,;|"\u201c\u201d]+')
_HUNSPELL_FLAGS = re.compile(r"/\S*$")
_SAMPLE = 1000  # lines, and characters of each, that show how a file is laid out


def entries_of(text: str) -> Iterator[str]:
    """Yield each entry: one a line, one a line before its definition, or many to a line."""
    sample = [line[:_SAMPLE] for line in islice(_lines(text), _SAMPLE)]
    several = [line for line in sample if len(list(_cells(line))) > 1]
    one_a_line = 2 * len(several) < len(sample)
    defined = not one_a_line and 2 * sum(map(_is_definition, several)) > len(several) > 1
    for line in _lines(text):
        if line.isalpha():
            yield line
        elif defined:
            yield from islice(_cells(line), 1)
        elif one_a_line and re.search(r"[^\W\d_] +[^\W\d_]", line):
            yield line[:_SAMPLE]  # a title or a phrase: to be reported, not taken for several words
        else:
            yield from _cells(line)


def _lines(text: str) -> Iterator[str]:
    lines = (match[0].strip() for match in _LINE.finditer(text))
    return (line for line in lines if line and not line.startswith("#"))


def _cells(line: str) -> Iterator[str]:
    for match in _CELL.finditer(line):
        cell = _HUNSPELL_FLAGS.sub("", match[0][:_SAMPLE]).strip("\u200b\u2022*-.!?()")
        if any(map(str.isalpha, cell)):  # not a count, a number or a bullet
            yield cell


def _is_definition(line: str) -> bool:
    """A word comes before its meaning in capitals, as in Scrabble lists, or in a column."""
    first, *rest = _cells(line)
    return (first.isupper() and not all(map(str.isupper, rest))) or " " in line.partition("\t")[2]
