"""Tell a title, a label or a total from a line of words.

Taking words for a title costs a player points, while the reverse only shows a few refused words.
So a line is a title only on evidence: ROUND, LIST and GAME are good Boggle words too.
"""

import re

from ..words.spelling import fold
from .evidence import Evidence
from .vocabulary import DATES, GLUE, KINDS, NUMBERS, TOPICS, tokens

_MOST_TITLES = 5  # lines
_LONGEST = 200  # characters in one
_COLUMN_NAMES = frozenset(["word", "words", "points", "pts", "score", "letters", "list", "no"])
_DATE = re.compile(r"\b\d{1,4}([-/.])\d{1,2}\1\d{2,4}\b|\b20\d\d\b")
_POINTS = re.compile(r"[^\W\d_][\s(=:,;+-]{0,5}\d")  # a number straight after a word
UNDERLINE = re.compile(r"[-=_*~]{3,}")
_LABEL = re.compile(
    r"\W{0,5}(?:(?:\d\+?|three|four|five|six|seven|eight)[ -]letter(?: words|s)"
    r"|(?:short|long|longer|more|extra|other|bonus) words)\W{0,3}",
    re.I,
)
ROUND = re.compile(r"\W{0,5}round \d{1,2}\W{0,5}", re.I)
_COUNT = r"\d{1,6}\W{0,3}(?:points?|pts|words)"
_NAMED_TOTAL = (
    r"(?:my |final |grand )?(?:total|score|sum|points|total (?:score|points|words))"
    r"(?: is)?\W{0,60}(?P<sum>\d{1,6})\W{0,3}(?:points?|pts|words)?"
)
_TOTAL = re.compile(
    rf"\W{{0,5}}(?:{_NAMED_TOTAL}|(?:I got |that's |total\W{{1,3}})?"
    rf"{_COUNT}(?:\W{{1,3}}{_COUNT})?(?: in)?(?: total| all| altogether)?)[\W\d]{{0,200}}",
    re.I,
)
_TOTAL_AT_END = re.compile(rf"(?<=[\s,;.])\(?{_NAMED_TOTAL}\W{{0,3}}$", re.I)
_NUMBERED = re.compile(r"\d+\W{1,3}[^\W\d_]")
_MOST_FOR_TOTAL = 3  # points. No table gives the five letters of TOTAL or SCORE more


def count_titles(lines: list[str], player: str | None, evidence: Evidence) -> int:
    """How many lines at the top, blank ones included, come before the words."""
    filled = [at for at, line in enumerate(lines) if any(map(str.isalpha, line))]
    names = frozenset(tokens(player or ""))
    count = 0
    for place, at in enumerate(filled[:_MOST_TITLES]):
        rest = [lines[later][:_LONGEST] for later in filled[place + 1 : place + 50]]
        below = lines[at + 1] if at + 1 < len(lines) else ""
        if not _is_title(lines[at], below, rest, names, evidence):
            break
        count = at + 1
    return count


def is_label(text: str, evidence: Evidence) -> bool:
    """Whether a line anywhere in a list only says what follows, as "4-letter words" does."""
    if ROUND.fullmatch(text):  # or a word and its points
        return evidence.board_fits and not evidence.plays("round")
    return bool(_LABEL.fullmatch(text))


def total_at_end(lines: list[str]) -> str:
    """The end of the last line, or all of it, if that is the player's own sum."""
    *others, last = lines
    whole = _TOTAL.fullmatch(last) if others else None
    total = whole or _TOTAL_AT_END.search(last[-_LONGEST:])
    if not total:
        return ""
    if total["sum"] is None:  # "10 points", unless it is the tenth line of a numbered list
        number, before = re.match(r"\d+", last), re.match(r"\d+", others[-1])
        follows = number and before and str(int(number[0]) - 1) == before[0]
        return "" if follows and _NUMBERED.match(others[-1]) else last
    scored = any(map(_POINTS.search, [*others, last.removesuffix(total[0])]))
    is_worth = int(total["sum"]) <= _MOST_FOR_TOTAL + total[0].lower().startswith("points")
    numbered = not whole and re.search(r"\d\W{0,3}$", last.removesuffix(total[0]))
    return "" if (scored and is_worth) or (numbered and ":" not in total[0]) else total[0]


def _is_title(
    line: str, below: str, rest: list[str], names: frozenset[str], evidence: Evidence
) -> bool:
    words = tokens(line[:_LONGEST])
    if not words or len(line) > _LONGEST:
        return False
    if re.search(r":\s*[^\W\d_]", line) or line.endswith(":"):
        return False  # the part before a colon is dealt with as a heading
    if _DATE.search(line) or (DATES.intersection(words) and re.match(r"\d", line)):
        return len(words) < 3 or not evidence.looks_played(line)
    if UNDERLINE.fullmatch(below) and rest and line[0].isupper():
        return len(words) == 1 or not evidence.looks_played(line)
    if len(words) > 1 and set(words) <= KINDS and evidence.board_fits:  # Short, Long
        return not any(map(evidence.plays, words))
    if len(words) == 1:
        return _is_one_word_title(line, words[0], below, rest, names, evidence)
    return _is_title_phrase(line, words, below, rest, names) and not evidence.looks_played(line)


def _is_title_phrase(
    line: str, written: list[str], below: str, rest: list[str], names: frozenset[str]
) -> bool:
    words = set(written)
    owners = {word for word in words if word.endswith(("'s", "s'"))}
    topics = words & (TOPICS | names)
    too_short_to_play = {word for word in words & GLUE if len(word) < 3}
    plain = words - owners - TOPICS - GLUE - NUMBERS - names
    if 2 * len(plain) > len(words) + bool(too_short_to_play):
        return False  # "Mint hint tin name": one telling word among many is just a word
    if "boggle" in words or "game night" in fold(line) or (topics and owners):
        return True
    if topics and not plain:
        is_header = words <= _COLUMN_NAMES
        return bool(
            words & names or too_short_to_play or (rest and (is_header or line[0].isupper()))
        )
    if not line[0].isupper() or re.search(r"[,;\t(]", line):
        return False
    several_to_a_line = sum(len(re.findall(r"[^\W\d_]{3,}", other)) > 1 for other in rest)
    if len(rest) > 1 and several_to_a_line < 0.3 * len(rest):
        return bool(topics or too_short_to_play)
    return bool(rest and not below and (too_short_to_play or words & DATES))


def _is_one_word_title(
    line: str, word: str, below: str, rest: list[str], names: frozenset[str], evidence: Evidence
) -> bool:
    if not rest or not line.lstrip('"')[:1].isalpha():
        return False
    line = line.lstrip('"')
    if _POINTS.search(line):  # "Round 2", unless every word has its points beside it
        numbered = word in names | {"round", "game", "list", "player", "boggle"}
        stands_out = line[0].isupper() and (not below or rest[0][0].islower())
        return numbered and (stands_out or not any(_POINTS.search(other) for other in rest))
    if not line[0].isupper():
        is_header = word in ("word", "words") and evidence.board_fits and not evidence.plays(word)
        return is_header or (word in names and not evidence.knows(word))
    if word in names:
        return True
    stands_out = not below or not any(other[0].isupper() for other in rest)
    if evidence.traces(word):
        return False
    is_topic = word in ("word", "words", "boggle", "answers")
    return (is_topic and (stands_out or evidence.board_fits)) or (
        stands_out and evidence.board_fits and evidence.is_name(word)
    )
