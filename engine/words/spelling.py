"""How each language's dice spell a word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from string import ascii_lowercase
from typing import Any, NamedTuple

from ..text import listed, plain_marks


class Language(NamedTuple):
    code: str
    name: str
    letters: str = ""
    """Letters of its own beyond a to z, each a face of a die."""
    spelled_out: Mapping[str, str] = {}
    """Letters that take two dice."""
    plain_q: bool = False

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(self.letters.upper())

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "name": self.name, "faces": list(self.faces)}


ENGLISH = "en"
LANGUAGES = {
    language.code: language
    for language in (
        Language(ENGLISH, "English"),
        Language("da", "Danish", "æøå"),
        Language("nl", "Dutch"),
        Language("fi", "Finnish", "åäö"),
        Language("fr", "French", plain_q=True),
        Language("de", "German", spelled_out={"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}),
        Language("it", "Italian"),
        Language("no", "Norwegian", "æøå"),
        Language("pt", "Portuguese"),
        Language("es", "Spanish", "ñ"),
        Language("sv", "Swedish", "åäö"),
    )
}
OWN_LETTERS = "".join(sorted({letter for each in LANGUAGES.values() for letter in each.letters}))
"""Every letter beyond a to z that some language has on a die, in the order that words sort."""
_ALL_LETTERS = ascii_lowercase + OWN_LETTERS
_TELLING = 0.03  # of the accents in a text. French has a few of ü, and that doesn't make it German.

# Unicode doesn't take these apart into a letter and an accent.
_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})


def fold(text: str, language: str = ENGLISH) -> str:
    """Spell a word as the dice do: lower case, no accents, nothing invisible. Punctuation stays."""
    if text.isascii():
        return text.lower()
    return "".join(map(_speller(language).__getitem__, composed(plain_marks(text))))


def composed(text: str) -> str:
    """Each letter and its accent as one character, however it was typed."""
    return unicodedata.normalize("NFC", text)


def on_dice(word: str) -> bool:
    """Whether a folded word is all letters that dice have."""
    return word.isalpha() and (word.isascii() or not word.strip(_ALL_LETTERS))


def merged_letters(texts: Iterable[str]) -> str | None:
    """Sentences on the letters that English spelling would lose, naming the flag; or None."""
    accented = Counter(re.findall("[\xdf-\xff]", composed(" ".join(texts)).lower()))
    lost = sorted(accented.keys() & {*OWN_LETTERS, "ü"})
    if not lost:
        return None

    def kept(language: Language) -> int:
        return sum(accented[letter] for letter in (*language.letters, *language.spelled_out))

    best = max(map(kept, LANGUAGES.values()))
    codes = [f"{each.code} ({each.name})" for each in LANGUAGES.values() if kept(each) == best]
    choice = listed(codes, "or") if best > _TELLING * accented.total() else "CODE"
    merges = listed(f"{letter.upper()} as {fold(letter).upper()}" for letter in lost)
    return (
        f"English spelling reads {merges}. For another language, choose it in the rules, as with "
        f"--language {choice}."
    )


def alphabet_of(text: str) -> str:
    """The alphabet of the first letter, such as "Latin" or "Cyrillic"."""
    letter = next((character for character in text if character.isalpha()), "a")
    name = unicodedata.name(unicodedata.normalize("NFKC", letter)[0], "Latin").split()[0]
    return "Chinese" if name == "CJK" else name.capitalize()


class _Speller(dict[str, str]):
    """Each character's spelling, worked out on first sight: a word list has millions to fold."""

    def __init__(self, language: Language) -> None:
        self._own = {letter: letter for letter in language.letters} | dict(language.spelled_out)

    def __missing__(self, character: str) -> str:
        spelled = self._own.get(character.lower())
        if spelled is None:
            parts = unicodedata.normalize("NFKD", character).casefold().translate(_LETTERS)
            spelled = "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf"))
        if character < "\u0250":  # the Latin letters; the rest would grow without limit
            self[character] = spelled
        return spelled


@cache
def _speller(language: str) -> _Speller:
    return _Speller(LANGUAGES[language])
