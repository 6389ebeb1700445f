"""One player's list, as people really type or paste it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import ListError
from ..limits import MAX_LIST_BYTES
from ..text import plain_marks, printable, quoted
from ..words.spelling import fold
from ..verdicts import within_limits
from ..words.dictionary import Dictionary
from .titles import count_titles, is_label, is_total

_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]{0,20}m")  # in text copied from a terminal
_SEPARATORS = re.compile(r"[\s,;|/\u2022\u00b7\u3001]+|\.{2,}|-{2,}")
_LINE_START = re.compile(r"^(?:[-*] ?)?\[[ xX]?\]|^\(?(?:[a-zA-Z]|[ivx]{2,4}(?=\)))[.)] ")
_UNIT = re.compile(
    r"(?<=\d) ?pts?\b|(?<=\S)[ (=:+-]{1,4}\d{1,3} ?points?\b(?![ (=:-]{0,3}\d)", re.I
)
_ENDING = r"(?:s|es|d|ed|r|er|rs|ers|ing|y|ly)"
_BRACKETED_FORMS = re.compile(
    rf"(?<![^\W\d_])([^\W\d_]++)(?:[(\[]([^\W\d_]{{1,4}}(?:[,/] ?[^\W\d_]{{1,4}})*+)[)\]]"
    rf"| [(\[]({_ENDING})[)\]]|/(s|es|d|ed|ing)\b|\+(s)\b)",
    re.IGNORECASE,
)
_SILENT_LAST_LETTER = re.compile(r"y\+ie[sd]$|[^eoy]e\+(?:ed|ers?|ing)$")  # pony(ies), waste(ed)
_JOINED_UNSEEN = re.compile(r"(?<![^\W\d_])[^\W\d_]++(?:\u200b++[^\W\d_]++)+")
_HEADING = re.compile(
    r"[#*\s]*+([^\W\d_][^:,;\t]{0,80}|\d{1,2}\+?[ -]letters?(?: words)?):(?!//)\**(.*)"
)
_POINTS_FIRST = re.compile(r"\s*+[-+(]?\d++(?![.)]\s*[^\W\d_])")


class WordList(NamedTuple):
    """What was found in a list."""

    words: tuple[str, ...]
    """As written, in order, repeats included."""
    notes: tuple[str, ...] = ()
    """What was set aside, to show to the player."""


def parse_list(text: str, player: str | None = None) -> WordList:
    """Find the words in one player's list. Their name helps to tell a title from a word.

    Numbering, bullets and points are dropped; titles and totals are set aside with a note.
    Raises `ListError` past the limits.
    """
    lines = tidy_lines(text)
    titles = count_titles(lines, player)
    notes = [set_aside(line, "a title") for line in lines[:titles] if has_letters(line)]
    body = [line for line in lines[titles:] if line]
    if body and is_total(body):
        notes.append(set_aside(body.pop(), "a total"))

    def words() -> Iterator[str]:
        for line in body:
            if heading := split_heading(line):
                notes.append(set_aside(f"{heading[0]}:", "a heading"))
                line = heading[1]
            elif is_label(line):
                notes.append(set_aside(line, "a heading"))
                continue
            yield from words_in(line)

    return WordList(tuple(within_limits(words())), tuple(dict.fromkeys(notes)))


def tidy_lines(text: str) -> list[str]:
    """Split into lines, with plain spaces and marks and nothing invisible."""
    if len(text) > MAX_LIST_BYTES:
        raise ListError(f"The list is too big: the limit is {MAX_LIST_BYTES:,} characters.")
    text = _COLOUR_CODES.sub("", text)
    if "\u200b" in text:
        text = _JOINED_UNSEEN.sub(_parted_if_words, text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", plain_marks(text))
        text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return [line.strip(" ") if line.strip() else "" for line in text.splitlines()]


def split_heading(line: str) -> tuple[str, str] | None:
    """Split `Ann: heart mint` at the colon. `heart: 2` is a word with its points."""
    heading = _HEADING.match(line)
    if not heading or _POINTS_FIRST.match(heading[2]):
        return None
    return heading[1].strip(" *"), heading[2]


def words_in(line: str) -> Iterator[str]:
    """The words of one line or cell."""
    line = _UNIT.sub("", _LINE_START.sub("", line))
    for token in _SEPARATORS.split(_BRACKETED_FORMS.sub(_all_forms, line)):
        if has_letters(token):
            yield _trimmed(printable(token))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def set_aside(text: str, what: str) -> str:
    return f"Set aside {quoted(text.strip())} as {what}."


def _parted_if_words(match: re.Match[str]) -> str:
    """A zero-width space may lie inside a word, or be all that lies between two."""
    parts = [part for part in match[0].split("\u200b") if part]
    known = Dictionary.default()
    several = "".join(parts) not in known and all(len(p) > 2 and p in known for p in parts)
    return (" " if several else "").join(parts)


def _all_forms(match: re.Match[str]) -> str:
    """Write `mint(s)` out as `mint mints`."""
    stem, endings = match[1], next(group for group in match.groups()[1:] if group)
    forms = [stem]
    for ending in re.split(r"[,/] ?", endings)[:10]:
        loses_a_letter = _SILENT_LAST_LETTER.search(fold(f"{stem[-2:]}+{ending}"))
        forms.append((stem[:-1] if loses_a_letter else stem) + ending)
    return f" {' '.join(forms)} "


def _trimmed(token: str) -> str:
    """Drop what stands before the first letter and after the last, but never what is inside."""
    kept = [at for at, c in enumerate(token) if c.isalpha() or c == "\ufffd"]
    start, end = kept[0], kept[-1] + 1
    opens, closes = token[:start].endswith("'"), token[end:].startswith("'")
    if opens != closes and "'" not in (token[end:] if opens else token[:start]):
        start, end = start - opens, end + closes  # 'tis and goin' are contractions, not quotes
    return token[start:end]
