"""The tabs of an .xlsx or .ods file, as the text that copying their cells would give.

Both are zipped XML. They are read with the standard library, because the engine also runs on a
phone, where no compiled one is at hand; and those drop the strike through a crossed-out word.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from ..errors import ListError
from ..limits import MAX_LIST_BYTES

MAX_UNPACKED_BYTES = 10_000_000
_MOST_TAGS = 600_000  # each costs memory. Fifty lists of 400 words make about 100,000
_MOST_COLUMNS = 16_384  # Excel's own limit
_TOO_BIG = (
    f"The spreadsheet is too big: the limits are {MAX_UNPACKED_BYTES:,} bytes unpacked and "
    f"{MAX_LIST_BYTES:,} characters. Copy the words into a new one."
)
_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,  # a password, an unknown packing, or nesting too deep
    ValueError,
    OverflowError,
)

_ODS_STRIKE = "text-line-through-style", "text-line-through-type"  # either may stand alone
_Rows = Iterator[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and (
        b"xl/workbook.xml" in data or b"opendocument.spreadsheet" in data
    )


def read_tabs(data: bytes) -> dict[str, str]:
    """Each tab's name and text: a line for each row, and a tab character between cells."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = _Parts(archive)
            tabs = _ods(parts) if "content.xml" in archive.namelist() else _xlsx(parts)
            return {name: parts.text_of(rows) for name, rows in tabs}
    except _DAMAGED:
        raise ListError(
            "The spreadsheet is damaged, or has a password. Save it again, or as CSV."
        ) from None


class _NoDoctype(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError  # no spreadsheet has one, and its entities can swell without limit


class _Parts:
    """The archive's XML files, and what is left of the limits."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._bytes, self._tags, self._characters = MAX_UNPACKED_BYTES, _MOST_TAGS, MAX_LIST_BYTES

    def read(self, name: str) -> Element:
        """A missing part is an empty one."""
        if name not in self._archive.namelist():
            return Element("")
        if self._archive.getinfo(name).compress_type not in (0, zipfile.ZIP_DEFLATED):
            raise ValueError  # the other packings can't be unpacked a little at a time
        with self._archive.open(name) as file:
            xml = file.read(self._bytes + 1)
        self._bytes -= len(xml)
        self._tags -= xml.count(b"<")
        if self._bytes < 0 or self._tags < 0:
            raise ListError(_TOO_BIG)
        parser = XMLParser(target=_NoDoctype())
        parser.feed(xml)
        root: Element = parser.close()
        for element in root.iter():  # strict and transitional files differ only in namespaces
            element.tag = element.tag.rpartition("}")[2]
            if element.attrib:
                element.attrib = {key.rpartition("}")[2]: x for key, x in element.attrib.items()}
        return root

    def text_of(self, rows: _Rows) -> str:
        lines = []
        for row in rows:
            self._characters -= sum(map(len, row)) + len(row) + 1
            if self._characters < 0:
                raise ListError(_TOO_BIG)
            cells = (re.sub(r"[\t\n\r]+", "; ", text).replace('"', " ") for text in row)
            lines.append("\t".join(cells).rstrip("\t"))
        return "\n".join(lines)


def _struck(text: str, struck: bool) -> str:
    """Written as a chat would show it, which `lines` sets aside."""
    return re.sub(r"[^\s,;]+", r"~~\g<0>~~", text) if struck else text


def _xlsx(parts: _Parts) -> Iterator[tuple[str, _Rows]]:
    styles = parts.read("xl/styles.xml")
    fonts = [_strikes(font) for font in styles.iterfind("fonts/font")]
    struck = {
        str(at)
        for at, style in enumerate(styles.iterfind("cellXfs/xf"))
        if any(fonts[int(style.get("fontId", 0)) :][:1])
    }
    strings = list(parts.read("xl/sharedStrings.xml").iterfind("si"))
    links = {x.get("Id"): x.get("Target", "") for x in parts.read("xl/_rels/workbook.xml.rels")}
    for tab in parts.read("xl/workbook.xml").iterfind("sheets/sheet"):
        path = posixpath.normpath(posixpath.join("xl", links[tab.get("id")])).lstrip("/")
        yield tab.get("name", ""), _xlsx_rows(parts.read(path), strings, struck)


def _strikes(font: Element) -> bool:
    return any(mark.get("val", "1") in ("1", "true") for mark in font.iterfind("strike"))


def _xlsx_rows(tab: Element, strings: list[Element], struck: set[str]) -> _Rows:
    last = 0
    for row in tab.iterfind("sheetData/row"):
        number = int(row.get("r", last + 1))
        if number > last + 1:
            yield []
        last, size = number, 0
        cells: list[str] = []
        for cell in row.iterfind("c"):
            if text := _xlsx_text(cell, strings, cell.get("s") in struck):
                size += len(text)
                if size > MAX_LIST_BYTES:
                    raise ListError(_TOO_BIG)
            if text or "r" not in cell.attrib:
                cells += [""] * (_column(cell.get("r", "")) - len(cells)) + [text]
        yield cells


def _column(address: str) -> int:
    """0 for A1, 26 for AA1."""
    number = 0
    for letter in address.rstrip("0123456789")[:3]:
        number = 26 * number + int(letter, 36) - 9
    return number - 1


def _xlsx_text(cell: Element, strings: list[Element], struck: bool) -> str:
    kind, value = cell.get("t"), cell.findtext("v", "")
    string = strings[int(value)] if kind == "s" and value else cell.find("is")
    if string is None:  # Excel takes the words TRUE and FALSE for values
        return _struck({"1": "true", "0": "false"}[value] if kind == "b" else value, struck)
    text = _struck(string.findtext("t", ""), struck)
    for run in string.iterfind("r"):
        font = run.find("rPr")
        text += _struck(run.findtext("t", ""), struck if font is None else _strikes(font))
    return text.replace("_x000D_", "").replace("~~~~", "")


def _ods(parts: _Parts) -> Iterator[tuple[str, _Rows]]:
    content = parts.read("content.xml")
    struck = {
        style.get("name", "")
        for style in content.iter("style")
        if any(each.get(key, "none") != "none" for each in style for key in _ODS_STRIKE)
    }
    for tab in content.iterfind("body/spreadsheet/table"):
        yield tab.get("name", ""), _ods_rows(tab.iter("table-row"), struck)


def _ods_rows(rows: Iterable[Element], struck: set[str]) -> _Rows:
    """Equal neighbours are stored once with a count, and the empty rest of the tab is too."""
    for row in rows:
        cells: list[str] = []
        column = 0
        for cell in row:
            strikes = cell.get("style-name") in struck
            text = "\n".join(_ods_text(line, struck, strikes) for line in cell.iterfind("p"))
            count = int(cell.get("number-columns-repeated", 1))
            if text:
                if column + count > _MOST_COLUMNS:
                    raise ListError(_TOO_BIG)
                cells += [""] * (column - len(cells)) + [text] * count
            column += count
        for _ in range(int(row.get("number-rows-repeated", 1)) if cells else 1):
            yield cells


def _ods_text(element: Element, struck: set[str], strikes: bool) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    strikes = strikes or element.get("style-name") in struck
    pieces = [_struck(element.text or "", strikes)]
    for child in element:
        pieces += [_ods_text(child, struck, strikes), _struck(child.tail or "", strikes)]
    return "".join(pieces).replace("~~~~", "")
