"""A file of lists: one player's, or everyone's."""

import os
import re
from pathlib import PurePath
from typing import BinaryIO, NamedTuple

from ..board import Board
from ..errors import ListError
from ..files import Source, as_text, read_bytes
from ..given import as_words, expect
from ..limits import MAX_LIST_BYTES, MAX_LIST_LINES
from ..players import player_names
from ..rules import Rules
from ..text import quoted
from ..words.dictionary import Dictionary
from .accounts import Account, understood
from .evidence import Evidence
from .layouts import Origin, accounts_of, choose
from .lines import tidy_lines
from .typed import notes_on
from .workbooks import is_workbook, read_tabs

_NAMELESS = "player"
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".ods")
# Their keys and tags would be scored as words.
_MARKUP = re.compile(
    r'\s*+(?:\[\s*+)?(?:\{\s*+"[^"\n]*+"\s*+:|<(?:!doctype|html|\?xml|table))', re.I
)


class Sheet(NamedTuple):
    """What was found in a file."""

    lists: dict[str, tuple[str, ...]]
    """Each player's words."""
    notes: tuple[str, ...] = ()
    """What was set aside, to show to the players."""

    @property
    def understood(self) -> str:
        """Such as "2 players: Ann 14 words, Bob 9"."""
        return understood(self.lists)


def read_lists(
    source: Source | BinaryIO,
    player: str | None = None,
    *,
    name: str | None = None,
    board: Board | str | None = None,
    rules: Rules | None = None,
    dictionary: Dictionary | None = None,
    layout: str | None = None,
) -> Sheet:
    """Read the lists in a file or a binary stream: text in any encoding, .xlsx or .ods.

    A file may hold one list, named after the file (`name`, for a stream), or everyone's. Naming
    the `player` says that it is one list. The board is the best evidence of which cells are words.
    Raises `LayoutError` if that is still unclear: pass one of its keys as `layout`. Any other
    trouble is a `ListError`.
    """
    for text in player, name, layout:
        if text is not None:
            expect(text, str, "A player, a file's name and a layout are strings", ListError)
    if name is None and isinstance(source, str | os.PathLike):
        name = os.fspath(source)
    data = read_bytes(source, MAX_LIST_BYTES, ListError, name)
    packed = is_workbook(data) and len(data) <= MAX_LIST_BYTES
    text = "" if packed else as_text(data, MAX_LIST_BYTES, ListError, name)
    try:
        if _MARKUP.match(text):
            raise ListError("This is JSON or a web page, not a list. Save the words as plain text.")
        tabs = {
            tab: tidy_lines(x) for tab, x in (read_tabs(data) if packed else {"": text}).items()
        }
        lines = [line for tab in tabs.values() for line in tab if line]
        if len(lines) > MAX_LIST_LINES:
            raise ListError(f"The file is too long: the limit is {MAX_LIST_LINES:,} lines.")
        evidence = Evidence(board, rules, dictionary, lines)
        return _sheet(_account(tabs, player, name, layout, evidence))
    except ListError as problem:
        if name is not None:
            problem.args = (f"In {quoted(name, 200)}: {problem}",)
        raise


def _account(
    tabs: dict[str, list[str]],
    player: str | None,
    name: str | None,
    layout: str | None,
    evidence: Evidence,
) -> Account:
    path = PurePath(name or "")
    is_spreadsheet = path.suffix.lower() in _SPREADSHEETS or "" not in tabs
    if player is None:
        origin = Origin(path.stem or _NAMELESS, bool(path.stem), is_spreadsheet)
        return choose(accounts_of(tabs, origin, evidence), layout, evidence)
    lines = [line for tab in tabs.values() for line in (*tab, "")]
    accounts = accounts_of({"": lines}, Origin(player, True, is_spreadsheet), evidence)
    own = [account for account in accounts if account.layout == "one" and not account.doubt]
    return max(own, key=lambda account: account.weight(evidence)) if own[1:] else own[0]


def _sheet(account: Account) -> Sheet:
    if account.fault:
        raise ListError(account.fault)
    names = player_names(account.lists)
    lists = (tuple(as_words(words)) for words in account.lists.values())
    return Sheet(dict(zip(names, lists, strict=True)), (*account.notes, *notes_on(account.asides)))
