"""Tell a title from a line of words.

Taking words for a title costs a player points, while the reverse only shows a few refused words.
So a line is a title only on evidence: ROUND, LIST and GAME are good Boggle words too.
"""

import re

from ..words.spelling import fold
from ..words.dictionary import Dictionary

_MOST_TITLES = 5  # lines
_LONGEST = 200  # characters in one
_COLUMN_NAMES = frozenset(["word", "words", "points", "pts", "score", "letters", "list", "no"])
_NOUNS = frozenset(
    "answers boggle game letter letters list lists name night player players points pts "
    "results round score scores total word words".split()
)
_DATES = frozenset(
    "monday tuesday wednesday thursday friday saturday sunday january february april june "
    "july august september october november december".split()
)
_GLUE = frozenset(
    "a at by extra for found from here i in is more my no of on our the this to".split()
)
_NUMBERS = frozenset("one two three four five six seven eight nine ten first second third".split())
_TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|\d+")
_DATE = re.compile(r"\b\d{1,4}([-/.])\d{1,2}\1\d{2,4}\b|\b20\d\d\b")
_POINTS = re.compile(r"[^\W\d_][\s(=:,;+-]{0,5}\d")
_FIELD = re.compile(r"(?:name|player|date|title|note) ?:", re.IGNORECASE)
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_TOTAL = re.compile(
    r"\W{0,5}(?:my )?(?:total|score|sum|total score|total points)"
    r"\W{0,5}(\d{1,6})\W{0,3}(?:points?|pts|words)?\W{0,3}",
    re.I,
)


def count_titles(lines: list[str], player: str | None) -> int:
    """How many lines at the top, blank ones included, come before the words."""
    filled = [at for at, line in enumerate(lines) if any(map(str.isalpha, line))]
    names = frozenset(_TOKEN.findall(fold(player or "")))
    count = 0
    for place, at in enumerate(filled[:_MOST_TITLES]):
        rest = [lines[later] for later in filled[place + 1 : place + 50]]
        below = lines[at + 1] if at + 1 < len(lines) else ""
        if not _is_title(lines[at], below, rest, names):
            break
        count = at + 1
    return count


def is_label(text: str) -> bool:
    """Whether a line anywhere in a list only says what follows, as "4-letter words" does."""
    return bool(
        re.fullmatch(r"\W{0,5}(?:\d\+?[ -]letter words|sent from my .*)\W{0,3}", text, re.I)
    )


def names_no_one(heading: str) -> bool:
    """Whether a heading is such as "Round 2" or "Words", and so not a player."""
    words = _words(heading)
    if words == ["player"] and re.search(r"\d", heading):
        return False
    if _FIELD.match(f"{heading}:"):
        return True
    return bool(_NOUNS.intersection(words)) and set(words) <= _NOUNS | _GLUE | _NUMBERS


def is_total(lines: list[str]) -> bool:
    """Whether the last line is the player's own sum. `total 2` among such lines is a word."""
    total = _TOTAL.fullmatch(lines[-1])
    if not total or len(lines) == 1:
        return False
    return int(total[1]) > 3 or not any(_POINTS.search(line) for line in lines[:-1])


def _is_title(line: str, below: str, rest: list[str], names: frozenset[str]) -> bool:
    words = _words(line[:_LONGEST])
    if not words or len(line) > _LONGEST:
        return False
    if _FIELD.match(line) or (re.match(r"#+ ", line) and not "".join(rest[-1:]).startswith("#")):
        return True
    if re.search(r":\s*[^\W\d_]", line):
        return False  # words follow the colon, and the part before it is dealt with as a heading
    if _DATE.search(line) or (_UNDERLINE.fullmatch(below) and rest and line[0].isupper()):
        return True
    if len(words) == 1:
        return _is_one_word_title(line, words[0], below, rest, names)
    return _is_title_phrase(line, set(words), below, rest, names)


def _is_title_phrase(
    line: str, words: set[str], below: str, rest: list[str], names: frozenset[str]
) -> bool:
    owners = {word for word in words if word.endswith(("'s", "s'"))}
    topics = words & (_NOUNS | _DATES | names)
    too_short_to_play = {word for word in words & _GLUE if len(word) < 3}
    if "boggle" in words or "game night" in fold(line) or (topics and owners):
        return True
    if topics and words <= _NOUNS | _DATES | _GLUE | _NUMBERS | names:
        is_header = words <= _COLUMN_NAMES
        return bool(
            words & names or too_short_to_play or (rest and (is_header or line[0].isupper()))
        )
    if not line[0].isupper() or re.search(r"[,;\t(]", line):
        return False
    several_to_a_line = sum(len(re.findall(r"[^\W\d_]{3,}", other)) > 1 for other in rest)
    if len(rest) > 1 and several_to_a_line < 0.3 * len(rest):
        in_title_case = line.istitle() and any(other.islower() for other in rest)
        return bool(topics or too_short_to_play or in_title_case)
    return bool(rest and not below and too_short_to_play)


def _words(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(fold(text)) if not token.isdigit()]


def _is_one_word_title(
    line: str, word: str, below: str, rest: list[str], names: frozenset[str]
) -> bool:
    if not rest or not line[0].isalpha():
        return False
    if _POINTS.search(line):  # "Round 2", unless every word has its points beside it
        numbered = word in names | {"round", "game", "list", "player", "boggle"}
        stands_out = line[0].isupper() and (not below or rest[0][0].islower())
        return numbered and (stands_out or not any(_POINTS.search(other) for other in rest))
    if not line[0].isupper():
        return word in names and word not in Dictionary.default()
    stands_out = not below or not any(other[0].isupper() for other in rest)
    return word in names or (stands_out and word in ("word", "words", "boggle", "answers"))
