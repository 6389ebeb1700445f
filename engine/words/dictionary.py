"""Which words count, how common each is, and why some don't."""

import gzip
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from ..errors import DictionaryError
from ..files import Source, read_text
from ..limits import MAX_DICTIONARY_BYTES, MAX_DICTIONARY_WORDS, MAX_WORD_LENGTH
from ..paths.trie import Trie
from ..text import counted, fold, quoted
from .word_files import entries_of

DATA = Path(__file__).parents[2] / "models" / "dictionary"

COMMON_LEVEL = 40
"""SCOWL's levels run from 10, the commonest words, upwards. Up to this one, families know them."""
RARE_LEVEL = 80


class Dictionary:
    """The accepted words. `Dictionary(words)` takes any case and folds accents."""

    notes: tuple[str, ...] = ()
    """What was left out when the words were read, to show to the user."""

    def __init__(self, words: Iterable[str]) -> None:
        kept: list[str] = []
        left_out, example = 0, ""
        for count, written in enumerate(words, 1):
            if count > MAX_DICTIONARY_WORDS:
                raise DictionaryError(
                    f"The word list is too long: the limit is {MAX_DICTIONARY_WORDS:,} words."
                )
            word = fold(written)
            if word.isalpha() and word.isascii() and len(word) <= MAX_WORD_LENGTH:
                kept.append(word)
            else:
                left_out, example = left_out + 1, example or written
        self._words: Sequence[str] = sorted(dict.fromkeys(kept))
        if left_out:
            entries = counted(left_out, "entry", "entries")
            self.notes = (f"Left out {entries} that dice can't spell, such as {quoted(example)}.",)

    @staticmethod
    def default() -> "Dictionary":
        """The shipped English dictionary, loaded once."""
        return _shipped()

    @classmethod
    def load(cls, path: Source) -> Self:
        """Read a word list in any case, encoding or line ending."""
        dictionary = cls(entries_of(read_text(path, MAX_DICTIONARY_BYTES, DictionaryError)))
        if not dictionary:
            raise DictionaryError(f"{quoted(path, 200)} holds no words. Put one word on each line.")
        return dictionary

    def __contains__(self, word: str) -> bool:
        return _find(self._words, fold(word)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def _refusal(self, word: str) -> str:
        """The verdict on a folded word that isn't accepted."""
        return "not_a_word"

    @cached_property
    def _trie(self) -> Trie:
        return Trie(self._words)


class _Shipped(Dictionary):
    def __init__(self) -> None:
        self._words = _columns("accepted")[0]

    def _refusal(self, word: str) -> str:
        words, verdicts = _columns("refused")
        index = _find(words, word)
        return super()._refusal(word) if index is None else verdicts[index]


def level_of(word: str) -> int:
    """How obscure a word is. The shipped dictionary ranks every list, a Scrabble list too."""
    words, levels = _columns("accepted")
    index = _find(words, word)
    return RARE_LEVEL if index is None else int(levels[index])


def is_offensive(word: str) -> bool:
    return word in _offensive()


@cache
def _shipped() -> _Shipped:
    return _Shipped()


@cache
def _columns(name: str) -> tuple[list[str], list[str]]:
    cells = gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode("ascii").split()
    return cells[::2], cells[1::2]


@cache
def _offensive() -> frozenset[str]:
    return frozenset(patch_words(DATA / "offensive.txt"))


def patch_words(path: Path) -> list[str]:
    """The words of one of our own short lists, where # starts a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def _find(words: Sequence[str], word: str) -> int | None:
    index = bisect_left(words, word)
    return index if index < len(words) and words[index] == word else None
