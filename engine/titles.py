"""Tell a title from a line of words.

Taking words for a title costs a player points, while the reverse only shows a few refused words.
So a line is a title only on evidence: ROUND, LIST and GAME are good Boggle words too.
"""

import re

from .text import fold

_MOST_TITLES = 5  # lines
_NOUNS = frozenset(
    "answers boggle game letter letters list lists name night player players points pts results "
    "round score scores total word words".split()
)
_DATES = frozenset(
    "monday tuesday wednesday thursday friday saturday sunday january february april june july "
    "august september october november december".split()
)
_GLUE = frozenset("a at by for from here i in is my no of on our the this to".split())
_NUMBERS = frozenset("one two three four five six seven eight nine ten first second third".split())
_TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|\d+")
_DATE = re.compile(r"\b\d{1,4}([-/.])\d{1,2}\1\d{2,4}\b|\b20\d\d\b")
_POINTS = re.compile(r"[^\W\d_][\s(=:,;+-]{0,5}\d")
_RULE = re.compile(r"[-=_*~]{3,}")
_TOTAL = re.compile(
    r"\W{0,5}(?:my )?(?:total|score|sum|total score|total points)(\W{0,5})(\d{1,6})\W{0,3}(?:points?|pts|words)?\W{0,3}",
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
    words = [token for token in _TOKEN.findall(fold(heading)) if not token.isdigit()]
    if words in (["player"], ["no"]) and re.search(r"\d", heading):
        return False
    return bool(_NOUNS.intersection(words)) and set(words) <= _NOUNS | _GLUE | _NUMBERS - {"player"}


def is_total(lines: list[str]) -> bool:
    """Whether the last line is the player's own sum. `total 2` among such lines is a word."""
    total = _TOTAL.fullmatch(lines[-1])
    if not total or len(lines) == 1:
        return False
    return int(total[2]) > 3 or not any(_POINTS.search(line) for line in lines[:-1])


def _is_title(line: str, below: str, rest: list[str], names: frozenset[str]) -> bool:
    tokens = _TOKEN.findall(fold(line[:200]))
    words = [token for token in tokens if not token.isdigit()]
    if not words or len(line) > 200:
        return False
    if re.match(r"#+ ", line) and not any(other.startswith("#") for other in rest[-1:]):
        return True
    if _RULE.fullmatch(below) and rest and len(words) < 8 and not re.search("[,;]", line):
        return True
    if re.search(r":\s*[^\W\d_]", line) and not re.match(r"(?i)(name|player|date|title) ?:", line):
        return False  # words follow the colon, and the part before it is dealt with as a heading
    if _DATE.search(line):
        return True
    if len(words) == 1:
        return _is_one_word_title(line, words[0], below, rest, names)

    owners = {word for word in words if word.endswith(("'s", "s'"))}
    telling = set(words) & (_NOUNS | _DATES | names)
    if telling and set(words) <= _NOUNS | _DATES | _GLUE | _NUMBERS | names | owners:
        plain = not (owners or set(words) & (names | _GLUE - {"the", "for"} | {"boggle"}))
        return not plain or (bool(rest) and (len(words) == 2 or line[0].isupper()))
    if "boggle" in words or (owners and telling) or re.match(r"(?i)(name|player) ?:", line):
        return True
    # Above a column of single words, a phrase is a title.
    column = len(rest) > 1 and sum(
        len(re.findall(r"[^\W\d_]{3,}", r)) < 2 for r in rest
    ) > 0.7 * len(rest)
    phrase = not re.search(r"[,;\t(]", line) and line[0].isupper()
    return column and phrase and bool(telling or set(words) & _GLUE or not below)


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
        return False
    stands_out = not below or not any(other[0].isupper() for other in rest)
    return word in names or (stands_out and word in ("word", "words", "boggle", "answers"))
