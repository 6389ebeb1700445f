"""What a word means: from a WordNet on this machine, or else a link."""

import os
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import quote

from ..errors import DictionaryError
from ..text import printable
from .spelling import fold
from .wordnet import PARTS, WordNet, find_wordnet

_PART_NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_ENDINGS = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adj": ("er", "est"), "adv": ()}
# WordNet has no pronouns or conjunctions, so whatever it offers for these is some other word.
_GRAMMAR_WORDS = frozenset(
    "an as at he her hers his its may me or ours she than theirs this thou us we who yours".split()
)


@dataclass(frozen=True)
class Definition:
    """A word's meaning. Without WordNet, or an entry in it, there is only the link."""

    link: str
    """The word's page on Wiktionary."""
    text: str | None = None
    headword: str | None = None
    """The word that `text` defines: "mint" for "mints"."""
    part_of_speech: str | None = None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def define(word: str, wordnet: str | os.PathLike[str] | None = None) -> Definition:
    """Define a word, offline.

    `wordnet` is the database's folder; by default it is the setting BOGGLE_WORDNET, or wherever
    WordNet is usually installed. A folder that was named and holds none raises `DictionaryError`.
    """
    spelled = printable(word.strip().lower())
    link = f"https://en.wiktionary.org/wiki/{quote(spelled, safe='')}"
    database, word = find_wordnet(wordnet), fold(spelled)
    if database is None or not word.isalpha() or word in _GRAMMAR_WORDS:
        return Definition(link)
    try:
        best = min(_meanings(database, word), key=lambda meaning: meaning[0], default=None)
    except (OSError, ValueError, IndexError) as problem:
        raise DictionaryError("WordNet's files are damaged. Install it again.") from problem
    return Definition(link, *best[1:]) if best else Definition(link)


def _meanings(
    database: WordNet, word: str
) -> Iterator[tuple[tuple[bool, int, int], str, str, str]]:
    """Each reading of the word, after its rank: in real use first, then the most direct."""
    for part in PARTS:
        headwords = [word], database.irregular(word, part), _regular_headwords(word, part)
        for directness, some in enumerate(headwords):
            for headword in some:
                if sense := database.sense(headword, part):
                    # FLIES is first of all a form of "fly", but LINER is hardly one of "line".
                    doubtful = not sense.uses or (part == "adj" and directness == 2)
                    rank = (doubtful, directness, -sense.uses)
                    yield rank, sense.gloss, headword, _PART_NAMES[part]


def _regular_headwords(word: str, part: str) -> list[str]:
    """The words of which this is a rightly spelled form: HOPING is of "hope", never of "hop"."""
    stems = {word[:-cut] + end for cut in range(1, 5) for end in ("", "e", "y", "an")}
    return sorted(
        stem
        for stem in stems
        if len(stem) > 1 and any(word in _inflected(stem, ending) for ending in _ENDINGS[part])
    )


def _inflected(stem: str, ending: str) -> tuple[str, ...]:
    if re.search(r"[^aeiou]y$", stem) and ending != "ing":
        return (stem[:-1] + ("ies" if ending == "s" else f"i{ending}"),)
    if ending == "s":
        if stem.endswith("man"):
            return (f"{stem}s", f"{stem[:-2]}en")
        if re.search(r"(?:[sxz]|sh)$", stem):
            return (f"{stem}es",)
        return (f"{stem}s", f"{stem}es") if stem.endswith(("o", "ch")) else (f"{stem}s",)
    if stem.endswith("e"):
        keeps_e = ending == "ing" and (len(stem) == 2 or stem[-2] in "eoyg")
        return (stem[:-1] + ending, *[stem + ending] * keeps_e)
    if re.fullmatch(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]", stem):
        return (stem + stem[-1] + ending,)
    return (stem + ending,)
