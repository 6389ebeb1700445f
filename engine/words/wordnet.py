"""Look words up in the files of a WordNet database, without loading them."""

import mmap
import os
from pathlib import Path
from typing import NamedTuple

from ..errors import DictionaryError
from ..text import quoted

PARTS = ("noun", "verb", "adj", "adv")

_SETTINGS = ("BOGGLE_WORDNET", "WNSEARCHDIR", "WNHOME")
_USUAL_PLACES = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/share/wordnet/dict",
    "/usr/local/WordNet-3.0/dict",
    "/usr/local/opt/wordnet/dict",
    "/opt/homebrew/opt/wordnet/dict",
    "C:/Program Files (x86)/WordNet/2.1/dict",
    "~/nltk_data/corpora/wordnet",
)
_OFFENSIVE = (b"offensive", b"slur", b"obscene", b"derogatory", b"disparaging", b"vulgar")


class Sense(NamedTuple):
    gloss: str
    uses: int
    """How many of the word's senses WordNet's sample of real text has: more means commoner."""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def sense(self, word: str, part: str) -> Sense | None:
        """The commonest sense that is spelled in lower case, and so is no name or abbreviation."""
        entry = self._line(f"index.{part}", word)
        if not entry:
            return None
        senses = int(entry[2])
        with (self._folder / f"data.{part}").open("rb") as data:
            found = []
            for offset in entry[-senses:]:
                data.seek(int(offset))
                head, _, gloss = data.readline().partition(b"|")
                cells = head.decode("latin-1").split()
                spellings = cells[4 : 4 + 2 * int(cells[3], 16) : 2]
                if word in (spelling.partition("(")[0] for spelling in spellings):
                    found.append(gloss)
        if not found:
            return None
        mildest = min(found, key=lambda gloss: any(sign in gloss for sign in _OFFENSIVE))
        meaning = mildest.decode("latin-1").partition('"')[0]  # examples follow in quotes
        return Sense(meaning.strip(" ;:\r\n"), int(entry[-senses - 1]))

    def irregular(self, word: str, part: str) -> list[str]:
        """The headwords of an irregular form: "mice" gives "mouse"."""
        return self._line(f"{part}.exc", word)[1:]

    def _line(self, name: str, word: str) -> list[str]:
        """The cells of the line that starts with the word, by halving the sorted file."""
        path = self._folder / name
        if not path.is_file() or not path.stat().st_size:
            return []
        key = word.encode() + b" "
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
            low, high = 0, len(text)
            while low < high:
                text.seek(start := text.rfind(b"\n", 0, (low + high) // 2) + 1)
                line = text.readline()
                if line.startswith(key):
                    return line.decode("latin-1").split()
                low, high = (text.tell(), high) if line < key else (low, start)
        return []


def find_wordnet(folder: str | os.PathLike[str] | None = None) -> WordNet | None:
    """The WordNet in the folder given or set, or else in one of the usual places."""
    chosen = folder or os.environ.get(_SETTINGS[0])
    if not chosen:
        places = [*filter(None, map(os.environ.get, _SETTINGS[1:])), *_USUAL_PLACES]
        return next(filter(None, map(_within, places)), None)
    if wordnet := _within(os.fspath(chosen)):
        return wordnet
    raise DictionaryError(
        f"There is no WordNet in {quoted(chosen, 200)}. Give the folder that holds index.noun."
    )


def _within(place: str) -> WordNet | None:
    for folder in (place, f"{place}/dict"):
        folder = os.path.expanduser(folder)  # noqa: PTH111 - Path's raises without a home
        if os.path.isfile(f"{folder}/index.noun"):  # noqa: PTH113 - Path's raises if forbidden
            return WordNet(Path(folder))
    return None
