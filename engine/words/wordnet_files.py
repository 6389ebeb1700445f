"""Find a WordNet, in a folder or in NLTK's zip, and read lines of its files."""

import mmap
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..errors import DictionaryError
from ..given import expect
from ..text import quoted

SETTING = "BOGGLE_WORDNET"
_OTHERS_SETTINGS = ("WNSEARCHDIR", "WNHOME", "NLTK_DATA")
_USUAL_PLACES = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0",
    "/usr/local/WordNet-3.0",
    "/usr/local/opt/wordnet",
    "/opt/homebrew/opt/wordnet",
    "C:/Program Files (x86)/WordNet/2.1",
    "~/nltk_data",
    "~/AppData/Roaming/nltk_data",
    "/usr/share/nltk_data",
    "/usr/local/share/nltk_data",
)
_INSIDE_A_PLACE = ("", "/dict", "/wordnet.zip", "/corpora/wordnet", "/corpora/wordnet.zip")
_LARGEST_FILE = 50_000_000  # bytes; data.noun has 15 million


class WordNetFiles(NamedTuple):
    path: Path
    folder_in_zip: str | None = None

    def line_at(self, name: str, offset: int) -> str:
        with self._opened(name) as text:
            return _line(text, offset).decode("latin-1")

    def lines_starting(self, name: str, start: str) -> list[str]:
        """Found by halving the sorted file, which is never read whole."""
        key, found = start.encode(), []
        with self._opened(name) as text:
            low, high = 0, len(text)
            while low < high:
                middle = text.rfind(b"\n", 0, (low + high) // 2) + 1
                line = _line(text, middle)
                low, high = (middle + len(line) + 1, high) if line < key else (low, middle)
            while (line := _line(text, low)).startswith(key):
                found.append(line.decode("latin-1"))
                low += len(line) + 1
        return found

    @contextmanager
    def _opened(self, name: str) -> Iterator[bytes | mmap.mmap]:
        """A file that is missing is empty: only the nouns are needed."""
        if self.folder_in_zip is not None:
            yield _unzipped(self.path, self.folder_in_zip + name)
        elif not (path := self.path / name).is_file() or not path.stat().st_size:
            yield b""
        else:
            with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as m:
                yield m


def named_wordnet(place: str | os.PathLike[str]) -> WordNetFiles:
    if not isinstance(place, os.PathLike):
        expect(place, str, "WordNet's place is a path", DictionaryError)
    if files := _within(os.fspath(place)):
        return files
    raise DictionaryError(_not_there(place))


def usual_wordnet() -> WordNetFiles | None:
    """The WordNet that a setting names, or else one in the usual places."""
    settings = filter(None, map(os.environ.get, (SETTING, *_OTHERS_SETTINGS)))
    return next(filter(None, map(_within, (*settings, *_USUAL_PLACES))), None)


def wordnet_notes() -> tuple[str, ...]:
    """What to tell a user whose setting is wrong. It stops nothing."""
    place = os.environ.get(SETTING)
    return (f"{SETTING} is ignored. {_not_there(place)}",) if place and not _within(place) else ()


def _not_there(place: object) -> str:
    advice = "Give the folder that holds index.noun, or NLTK's wordnet.zip."
    return f"There is no WordNet in {quoted(place, 200)}. {advice}"


def _within(place: str) -> WordNetFiles | None:
    # Path's own methods raise without a home folder, or for a forbidden or impossible name.
    for path in (os.path.expanduser(place) + inside for inside in _INSIDE_A_PLACE):  # noqa: PTH111
        if os.path.isfile(f"{path}/index.noun"):  # noqa: PTH113
            return WordNetFiles(Path(path))
        if os.path.isfile(path) and (folder := _folder_in_zip(path)) is not None:  # noqa: PTH113
            return WordNetFiles(Path(path), folder)
    return None


def _folder_in_zip(path: str) -> str | None:
    import zipfile  # few have this kind, and commands start sooner without

    try:
        with zipfile.ZipFile(path) as archive:
            indexes = [name for name in archive.namelist() if f"/{name}".endswith("/index.noun")]
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return None
    return indexes[0].removesuffix("index.noun") if indexes else None


@lru_cache(maxsize=16)  # the files of one WordNet: a zip can't be searched in place
def _unzipped(path: Path, name: str) -> bytes:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(path) as archive:
            if name not in archive.namelist():
                return b""
            with archive.open(name) as file:
                return file.read(_LARGEST_FILE)
    except (EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as problem:
        raise OSError(problem) from problem


def _line(text: bytes | mmap.mmap, start: int) -> bytes:
    end = text.find(b"\n", start)
    return text[start : len(text) if end < 0 else end]
