"""One player's list, as people really type or paste it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..board import Board
from ..errors import ListError
from ..given import as_words, expect
from ..rules import Rules
from ..text import quoted
from ..words.dictionary import Dictionary
from .evidence import Evidence
from .lines import Aside, Parts, has_letters, split_line, tidy_lines
from .messages import count_signature, field_in, is_notice, is_talk, message_in
from .titles import count_titles, is_label, total_at_end
from .vocabulary import GLUE, player_in, tokens

_MOST_NOTES = 30
# Up to the first colon, which isn't that of http://. A comma shows that words came before it.
_HEADING = re.compile(
    r"[^\w~<\[(]*+(?:\d{1,2}[.)] ?)?"
    r"([^\W\d_][^:,;\t]{0,80}|\d{1,2}\+?[ -](?:letters?(?: words)?|points?|pts?)):(?!//)\**(.*)"
)
_POINTS_FIRST = re.compile(r"\s*+[-+(]?\d++(?![.)]\s*[^\W\d_])")  # `heart: 2`, not `Ann: 1. heart`
# Markdown's and plain text's ways to make a line stand out: # Ann, **Ann**, [Ann], == Ann ==
_MARKED = re.compile(
    r"#{1,6} ?([^#]{1,80}?)[ #]*|\[([^\[\]]{2,80})\]"
    r"|(?:\*\*|[-=_]{2,40}) ?(\w[^*=]{0,80}?) ?[-=_*]{2,40}"
)
# `mint - a herb in the tea` mustn't score THE. Little words show that the rest is a phrase.
_MEANING = re.compile(
    r"(\W{0,3}\d{0,3}\W{0,3}([^\W\d_]++))(?: - |: | = | \()"
    r"((?:an?|to|as in|like an?|[A-Za-z ]{1,40} (?:of|in|to|an?|with|it|had)) [^\W\d_][^:=]{0,200})"
)


class WordList(NamedTuple):
    """What was found in a list."""

    words: tuple[str, ...]
    """As written, in order, repeats included."""
    notes: tuple[str, ...] = ()
    """What was set aside, to show to the player."""


def parse_list(
    text: str,
    player: str | None = None,
    *,
    board: Board | str | None = None,
    rules: Rules | None = None,
    dictionary: Dictionary | None = None,
) -> WordList:
    """Find the words in one player's list. Their name and the board help to tell a title.

    Numbering, bullets and points are dropped; titles, totals and struck words are set aside with
    a note. Raises `ListError` past the limits.
    """
    if player is not None:
        expect(player, str, "A player's name is a string", ListError)
    lines = tidy_lines(expect(text, str, "A typed list is a string", ListError))
    words, asides = read_list(lines, player, Evidence(board, rules, dictionary, lines))
    return WordList(tuple(as_words(words)), notes_on(asides))


def read_list(
    lines: list[str], player: str | None, evidence: Evidence, in_message: bool = False
) -> Parts:
    """Every line of one player's, as words or set aside."""
    parts = Parts([], [])
    lines, in_message = _unwrapped(lines, evidence, in_message, parts.asides)
    titles = count_titles(lines, player, evidence)
    parts.asides.extend(Aside(line, "a title") for line in lines[:titles] if has_letters(line))
    body = list(filter(has_letters, lines[titles:]))
    if in_message and (signature := count_signature(body, evidence)):
        parts.asides.append(Aside(" ".join(body[-signature:]), "a signature"))
        del body[-signature:]
    if body and (total := total_at_end(body)):
        parts.asides.append(Aside(total, "a total"))
        body[-1] = body[-1].removesuffix(total)
    marks_are_bullets = bool(body) and marked_heading(body[-1]) is not None
    for line in body:
        if is_label(line, evidence) or (not marks_are_bullets and _is_subheading(line, evidence)):
            parts.asides.append(Aside(line, "a heading"))
        else:
            _read_line(line, evidence, in_message, parts)
    return parts


def split_heading(line: str) -> tuple[str, str] | None:
    """Split `Ann: heart mint` at the colon. `heart: 2` is a word with its points."""
    heading = _HEADING.match(line) if ":" in line else None
    if not heading or _POINTS_FIRST.match(heading[2]):
        return None
    return heading[1].strip(" *"), heading[2].strip()


def split_meaning(line: str, evidence: Evidence) -> tuple[str, str] | None:
    """Split `mint - a herb` into the word and what is said of it."""
    match = _MEANING.fullmatch(line)
    if not match or not _is_word(match[2], evidence) or player_in(match[2]) is None:
        return None
    return match[1], match[3].rstrip(")")


def marked_heading(line: str) -> str | None:
    marked = _MARKED.fullmatch(line)
    return marked and next(filter(None, marked.groups()))


def notes_on(asides: Iterable[Aside]) -> tuple[str, ...]:
    notes = [f"Set aside {quoted(text.strip())} as {what}." for text, what in dict.fromkeys(asides)]
    if len(notes) > _MOST_NOTES + 1:
        notes[_MOST_NOTES:] = [f"Set aside {len(notes) - _MOST_NOTES:,} more."]
    return tuple(notes)


def _unwrapped(
    lines: list[str], evidence: Evidence, in_message: bool, asides: list[Aside]
) -> tuple[list[str], bool]:
    """The lines less a chat's stamps and a form's or an email's fields; and if there were any."""
    kept = []
    for line in lines:
        if not line or line.isalpha():
            kept.append(line)
            continue
        if not is_notice(line) and (message := message_in(line)):
            asides.append(Aside(message.sender, "a sender's name"))
            line, in_message = message.text, True
        if field := field_in(line):
            asides.append(Aside(line, "a title"))
            in_message |= field[0] in ("from", "to", "subject")
        elif is_notice(line):
            asides.append(Aside(line, "a notice"))
        else:
            kept.append(line)
    # A greeting makes a letter of it, which may be signed.
    first = next(filter(None, kept), "")
    return kept, in_message or (first.endswith((",", "!")) and is_talk(first, evidence, False))


def _is_subheading(line: str, evidence: Evidence) -> bool:
    """A line marked as a heading is one. In bold or in brackets, a word is still a word."""
    heading = marked_heading(line)
    if heading is None:
        return False
    return (
        line.startswith(("# ", "##"))
        or player_in(heading) is None
        or not _is_word(heading, evidence)
    )


def _read_line(line: str, evidence: Evidence, in_message: bool, parts: Parts) -> None:
    if defined := split_meaning(line, evidence):
        line, meaning = defined
        parts.asides.append(Aside(meaning, "a remark"))
    elif (heading := split_heading(line)) and not _parts_words(*heading, evidence):
        parts.asides.append(Aside(f"{heading[0]}:", "a heading"))
        line = heading[1]
    if is_talk(line, evidence, in_message):
        parts.asides.append(Aside(line, "a remark"))
        return
    words, asides = split_line(line)
    parts.words.extend(part for word in words for part in _unhyphenated(word, evidence))
    parts.asides.extend(asides)


def _unhyphenated(word: str, evidence: Evidence) -> list[str]:
    """Three words of this board with hyphens between them are a list, and no hyphenated word."""
    parts = word.split("-")
    is_list = len(parts) > 2 and parts[1] not in GLUE and all(map(evidence.plays, parts))
    return parts if is_list else [word]


def _is_word(text: str, evidence: Evidence) -> bool:
    return evidence.knows(text) and not evidence.is_name(text)


def _parts_words(before: str, after: str, evidence: Evidence) -> bool:
    """Whether a colon stands between words, as in `mint:hint:water`, and ends no heading."""
    words = tokens(before)
    if len(words) > 1:
        return evidence.board_fits and before[1:].islower() and evidence.looks_played(before)
    if before.islower() and evidence.plays(before) and player_in(before):
        return not evidence.is_name(before)
    return bool(re.match(r"\w+: ?\w+(?::|$)", after)) and _is_word(before, evidence)
