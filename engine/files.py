"""Turn a file into text, whatever saved it, or say what the file is instead."""

import codecs
import os
import re
from typing import BinaryIO

from .errors import BoggleError
from .given import expect
from .text import quoted

Source = str | os.PathLike[str]

_PICTURE = (
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|\x00...ftyp|II[*+]\x00|MM\x00[*+]"
    rb"|BM....\x00{4}..\x00\x00"
)
_NOT_TEXT = (
    (_PICTURE, "a photo"),
    (rb"PK\x03\x04.*word/", "a Word file"),
    (rb"PK\x03\x04.*xl/", "an Excel file"),
    (rb"PK\x03\x04", "a zip archive, such as a Word or other office file"),
    (rb"\xd0\xcf\x11\xe0", "an old Word or Excel file, or one with a password"),
    (rb"\{\\rtf", "a rich text (RTF) file"),
    (rb"%PDF-", "a PDF file"),
    (rb"\x1f\x8b", "a gzip archive"),
)
_MARKS = (  # UTF-32 first: its mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(source: Source | BinaryIO, limit: int, error: type[BoggleError]) -> str:
    """Read at most `limit` bytes as text with \\n line ends. Any trouble is raised as `error`."""
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    return as_text(read_bytes(source, limit, error, name), limit, error, name)


def read_bytes(
    source: Source | BinaryIO, limit: int, error: type[BoggleError], path: str | None
) -> bytes:
    """The file, or one byte more of it than `limit`."""
    name = _named(path)
    taken = "A file is given by its path, or open for reading bytes"
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:  # noqa: PTH123
                return file.read(limit + 1)
        if not hasattr(source, "read"):
            expect(source, str, taken, error)
        return expect(source.read(limit + 1), bytes, taken, error)
    except FileNotFoundError:
        raise error(f"There is no file {name}. Check its name and folder.") from None
    except (OSError, ValueError) as problem:
        if path and os.path.isdir(path):  # noqa: PTH112 - Windows calls it a lack of permission
            raise error(f"{name} is a folder. Give the file in it.") from None
        cause = getattr(problem, "strerror", None) or problem
        raise error(f"Can't open {name}: {cause}.") from None


def is_picture(data: bytes) -> bool:
    """By its first 32 bytes."""
    return bool(re.match(_PICTURE, data, re.DOTALL))


def as_text(data: bytes, limit: int, error: type[BoggleError], path: str | None) -> str:
    name = _named(path)
    if len(data) > limit and data.startswith(b"PK"):
        raise error(f"{name} is too big: the limit is {limit:,} bytes.")
    for signature, kind in _NOT_TEXT:
        if re.match(signature, data, re.DOTALL):
            raise error(f"{name} is {kind}, not text. Save the words as plain text or CSV.")
    if len(data) > limit:
        raise error(f"{name} is too big: the limit is {limit:,} bytes.")
    text = _decode(data).rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text:
        raise error(f"{name} is not a text file. Save it as plain text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _named(path: str | None) -> str:
    return "The input" if path is None else quoted(path, 200)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # UTF-16 without its mark gives itself away: in Latin text, every other byte is zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    """Line by line, because a file that two programs have added to can hold both encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
