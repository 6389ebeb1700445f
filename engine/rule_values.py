"""What each rule may be set to, and what to tell whoever set it to something else."""

from collections.abc import Mapping
from typing import Any

from .errors import RulesError
from .given import expect
from .limits import MAX_LIST_WORDS, MAX_WORD_LENGTH
from .text import listed, printable, quoted
from .words.spelling import LANGUAGES, fold

_MOST = 1_000_000  # for any number of points or seconds


def toml_settings(text: str) -> dict[str, Any]:
    import tomllib  # most calls have no rules file, and start sooner without it

    expect(text, str, "The text of a rules file is a string", RulesError)
    try:
        return tomllib.loads(text.translate(_TYPED_BY_HAND))
    except (ValueError, RecursionError) as problem:
        is_syntax = isinstance(problem, tomllib.TOMLDecodeError)
        cause = printable(str(problem)[:200]) if is_syntax else "too much in one value"
        raise RulesError(
            f"This is not TOML: {cause}. Write one rule a line, like min_length = 4, "
            'penalty = true or allow = ["zen"].'
        ) from None


def _bad(name: str, value: object, wanted: str) -> RulesError:
    return RulesError(f"The rule {name} must be {wanted}, not {quoted(value)}.")


def _number(name: str, value: object, least: int = 1, most: int = _MOST) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        # Python refuses to print an integer of thousands of digits.
        shown = "so large" if isinstance(value, int) and value.bit_length() > 256 else value
        raise _bad(name, shown, f"a whole number from {least} to {most:,}")
    return value


def _length(name: str, value: object) -> int:
    return _number(name, value, most=MAX_WORD_LENGTH)


def _score(name: str, value: object) -> int:
    return _number(name, value, least=0)


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _bad(name, value, "true or false, without quotes")
    return value


def _texts(name: str, value: object) -> frozenset[str]:
    if isinstance(value, list | tuple | set | frozenset):
        if len(value) > MAX_LIST_WORDS:
            raise RulesError(f"The rule {name} is too long: the limit is {MAX_LIST_WORDS:,}.")
        if all(isinstance(item, str) for item in value):
            return frozenset(item.strip() for item in value)
    raise _bad(name, value, 'a list in brackets and quotes, like ["one", "two"]')


def language_code(name: str, value: object) -> str:
    code = value.strip().lower() if isinstance(value, str) else None
    if code is None or code not in LANGUAGES:
        known = (f"{each.code} ({each.name})" for each in LANGUAGES.values())
        raise _bad(name, value, listed(known, "or"))
    return code


def ruled_words(name: str, value: object, language: str) -> frozenset[str]:
    words = frozenset(fold(word, language) for word in _texts(name, value))
    for word in sorted(words):
        if not word.isalpha() or len(word) > MAX_WORD_LENGTH:
            raise RulesError(
                f"Can't {name} {quoted(word)}: a ruling is on one word, of letters only "
                f"and at most {MAX_WORD_LENGTH} of them."
            )
    return words


def _lengths_by_player(name: str, value: object) -> dict[str, int]:
    if not isinstance(value, Mapping) or not all(isinstance(player, str) for player in value):
        raise _bad(name, value, "a table of players and letters, like { ann = 3 }")
    return {who: _length(f"{name} for {quoted(who)}", letters) for who, letters in value.items()}


def _points_table(name: str, value: object) -> dict[int, int]:
    if not isinstance(value, Mapping) or not value:
        raise _bad(name, value, "a table of letters and points, like { 3 = 1, 5 = 2 }")
    table = {}
    for key, points in value.items():
        numeric = isinstance(key, str) and key.isdecimal() and len(key) < 10
        letters = _length(f"{name} (its word lengths)", int(key) if numeric else key)
        table[letters] = _score(f"{name} for {letters} letters", points)
    return dict(sorted(table.items()))


def known_rules(key: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(key[:100].lower(), CHECKS, n=1)
    return f"Did you mean {close[0]}?" if close else f"The rules are {listed(CHECKS)}."


OPTIONAL = ("min_length", "points", "target", "rounds")
CHECKS = {
    "min_length": _length,
    "player_min_length": _lengths_by_player,
    "never_crossed_out": _texts,
    "points": _points_table,
    "one_point": _switch,
    "penalty": _switch,
    "challenge_table": _switch,
    "challenge_bonus": _score,
    "plain_q": _switch,
    "allow": _texts,
    "deny": _texts,
    "target": _number,
    "round_seconds": _number,
    "crossing_out": _switch,
    "rounds": _number,
    "rare_words": _switch,
    "language": language_code,
}
# What a word processor or a phone puts for a quote or a space.
_TYPED_BY_HAND = str.maketrans({"\u201c": '"', "\u201d": '"', "\u00a0": " ", "\u200b": None})
