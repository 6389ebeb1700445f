"""The layout with a row for each player, or for each word: what forms and registers give."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from ..text import name_key, quoted
from .accounts import Account
from .evidence import Evidence
from .lines import has_letters
from .spreadsheets import MOST_TITLE_ROWS, Row, cell, is_total, joined, player_of, read_cells
from .vocabulary import (
    FIRST_NAME_LABELS,
    GROUP_LABELS,
    NAME_LABELS,
    OTHER_LABELS,
    WORD_LABELS,
    is_numbered_player,
    is_owned,
    tokens,
)

_IDENTIFIERS = "email", "mail", "id", "timestamp", "time"
_SAYS_SO = 3  # the odds for a header that names the players' column, and again for the words'


class _Holds(Enum):
    NAMES = auto()
    WORDS = auto()
    OTHER = auto()


def accounts(rows: list[Row], odds: float, owner: str, evidence: Evidence) -> Iterator[Account]:
    """An account for each column that could hold the names. With none, the words are `owner`'s."""
    top = _find_header(rows, evidence)
    if top is not None:
        yield from _under_header(rows, top, owner, evidence)
        if {_Holds.NAMES, _Holds.WORDS} <= set(map(_label, rows[top])):
            return  # any less, and it may be a row of words: NAME and TEAM are on many boards
    top = next((at for at, row in enumerate(rows) if sum(map(has_letters, row)) > 1), len(rows))
    while top and evidence.is_name(rows[top - 1][0]) and len(rows[top - 1][0].split()) == 1:
        top -= 1  # a player with no words
    if top > MOST_TITLE_ROWS or top > len(rows) - 2:
        return
    for start in (top, top + 1):  # the first row may be a header in words that we don't know
        body = _Body(rows, start, [], evidence)
        for names in body.likely_names():
            account = body.account(names, odds - (start - top), owner)
            account.discount_the_idle()
            if len(account.lists) > 1:
                yield account
        if any(map(evidence.is_name, rows[top][:2])) or evidence.looks_played(joined(rows[top])):
            break


def _under_header(rows: list[Row], top: int, owner: str, evidence: Evidence) -> Iterator[Account]:
    header = rows[top]
    body = _Body(rows, top + 1, header, evidence)
    odds = _SAYS_SO * (_Holds.WORDS in body.holds.values())
    names = [at for at, holds in body.holds.items() if holds is _Holds.NAMES]
    if not names:
        one = body.account([], odds, owner)
        yield one
        yield from (body.account(names, odds, owner) for names in body.likely_names())
        for at in body.identifiers()[:1]:  # a form that asked for no name
            yield body.account([at], odds, owner)
            one.doubt = "It has no column of names, but each row may be a player's."
        return
    people = [at for at in names if "team" not in tokens(header[at])] or names
    people.sort(key=lambda at: not FIRST_NAME_LABELS.intersection(tokens(header[at])))
    account = body.account(people, odds + _SAYS_SO, owner)
    account.vouched = True
    if not account.lists and not account.fault:
        account.fault = "It has a header, but no players. Add a row for each."
    yield account


def _label(text: str) -> _Holds | None:
    words = set(tokens(text[:200]))
    if is_owned(text) or is_numbered_player(text):
        return None
    if words & WORD_LABELS or ("letters" in words and text[0].isdigit()):
        return _Holds.WORDS
    if words & OTHER_LABELS and not (words & NAME_LABELS and words & {"and", "your", "first"}):
        return _Holds.OTHER
    return _Holds.NAMES if words & NAME_LABELS else None


def _find_header(rows: list[Row], evidence: Evidence) -> int | None:
    for at, row in enumerate(rows[:MOST_TITLE_ROWS]):
        if _is_header(row, evidence):
            return at
        if evidence.board_fits and evidence.looks_played(" ".join(row)):
            break
    return None


def _is_header(row: Row, evidence: Evidence) -> bool:
    labels = {text: _label(text) for text in row if has_letters(text)}
    kinds = set(labels.values())
    if len(row) < 2 or not kinds & {_Holds.NAMES, _Holds.WORDS}:
        return False
    if any(":" in text.rstrip(":") for text in labels) or len(labels) < 1 + (row[0] != ""):
        return False  # `Name: Ann`, or a title
    unknown = [text for text, label in labels.items() if label is None]
    if any(map(evidence.is_name, unknown)):
        return False
    if {_Holds.NAMES, _Holds.WORDS} <= kinds:
        return True
    is_played = all(map(evidence.plays, labels)) or any(map(evidence.looks_played, unknown))
    return not is_played and (_Holds.NAMES in kinds or 2 * len(unknown) <= len(labels))


class _Body:
    """The rows from `start` on, and what each of their columns holds."""

    def __init__(self, rows: list[Row], start: int, header: Row, evidence: Evidence) -> None:
        self._above, self._rows = rows[: start - bool(header)], rows[start:]
        self._header, self._evidence = header, evidence
        self._groups = [at for at, text in enumerate(header) if GROUP_LABELS & set(tokens(text))]
        self._columns: dict[int, list[str]] = defaultdict(list)
        for row in self._rows:
            for at, text in enumerate(row):
                if text and row != header:
                    self._columns[at].append(text)
        self.holds = {at: self._holds(at) for at in sorted({*self._columns, *range(len(header))})}

    def _holds(self, at: int) -> _Holds | None:
        """By its label; or, with none, by whether its cells could be words at all."""
        if label := _label(cell(self._header, at)):
            return label
        cells = self._columns[at]
        words = read_cells(cells[:100]).words
        if not any(len(word) > 2 for word in words) and not all(map(str.isalpha, cells)):
            return _Holds.OTHER  # dates, marks, classes such as 3B
        return None

    def likely_names(self) -> Iterator[list[int]]:
        """The columns that could hold the names: the first, with its neighbour, or the last."""
        free = [at for at, holds in self.holds.items() if holds is None and self._columns[at]]
        named = [at for at in dict.fromkeys(free[1:2] + free[-1:]) if self._weighs_as_names(at)]
        if free:
            yield free[:1]
        if free[1:2] and free[1] in named:
            yield free[:2]
        yield from ([at] for at in named if at != free[0])

    def identifiers(self) -> list[int]:
        """Columns that tell the rows apart, if the rows hold lists and not single words."""
        words = [at for at, holds in self.holds.items() if holds is _Holds.WORDS]
        lists = sum(len(read_cells(cell(row, at) for at in words).words) > 1 for row in self._rows)
        if len(self._rows) < 2 or 2 * lists <= len(self._rows):
            return []
        labelled = {at: set(tokens(text)) for at, text in enumerate(self._header)}
        return [at for label in _IDENTIFIERS for at in labelled if label in labelled[at]]

    def _weighs_as_names(self, at: int) -> bool:
        cells = self._columns[at][:100]
        weights = [self._evidence.as_name(text) for text in cells]
        return 2 * len(self._columns[at]) > len(self._rows) and 2 * sum(
            w > 0 for w in weights
        ) >= len(cells)

    def account(self, names: list[int], odds: float, owner: str) -> Account:
        account = Account("rows" if names else "one", odds)
        account.set_aside_titles(map(joined, self._above), self._evidence)
        account.set_aside(joined(self._header), "a header")
        words = {at for at in self.holds if at not in names and self._has_words(at)}
        for at in self.holds.keys() - words - set(names):
            self._set_aside_column(at, account)
        played = list(self._played(names, owner, account))
        groups: dict[str, set[str]] = defaultdict(set)
        for name, row in played:
            groups[name_key(name)].add(self._group(row))
        for name, row in played:
            if names and len(groups[name_key(name)] - {""}) > 1:  # namesakes
                name = f"{name} ({self._group(row)})"
            account.add(name, read_cells(text for at, text in enumerate(row) if at in words))
        if not names:
            account.add(owner, read_cells([]))
        return account

    def _played(self, names: list[int], owner: str, account: Account) -> Iterator[tuple[str, Row]]:
        """Each row with its player. A name holds until the next one."""
        name = "" if names else owner
        for row in self._rows:
            written = " ".join(dict.fromkeys(filter(None, (cell(row, at) for at in names))))
            player = player_of(written) or (written if written.isdigit() else None)
            if row == self._header:
                continue
            if is_total(row) and (written or row is self._rows[-1]) and not player:
                account.set_aside(joined(row), "a total")
            elif written and not player and not self._header:
                account.set_aside(joined(row), "a row that is no player's")
                if self._evidence.looks_played(joined(row)):
                    account.doubt = f"The row {quoted(joined(row))} has words, but is no player's."
            elif name := player or written or name:
                yield name, row
            else:
                account.set_aside(joined(row), "a row that is no player's")
                account.odds += max(0, sum(map(self._evidence.as_word, read_cells(row).words)))
                account.fault = f"The row {quoted(joined(row))} has no player's name. Add the name."

    def _has_words(self, at: int) -> bool:
        if self.holds[at] is not None or not has_letters(cell(self._header, at)):
            return self.holds[at] in (None, _Holds.WORDS)
        # Under a label that we don't know. A class called Red has a capital, and words seldom do.
        is_plain = self._holds_words(at) and "".join(self._columns[at]).islower()
        return is_plain or _Holds.WORDS not in self.holds.values()

    def _holds_words(self, at: int) -> bool:
        cells = list(filter(has_letters, self._columns[at][:100]))
        return 2 * sum(map(self._evidence.looks_played, cells)) > len(cells)

    def _set_aside_column(self, at: int, account: Account) -> None:
        label, cells = cell(self._header, at), self._columns[at]
        if any(map(has_letters, cells)):
            account.set_aside(joined([label, *cells]), "a column that holds no words")
        if self.holds[at] is _Holds.OTHER:  # its label explains it as well as playing would
            account.odds += max(0, sum(map(self._evidence.as_word, read_cells(cells).words)))
        if tokens(label) in (["round"], ["game"]) and len(set(cells)) > 1:
            account.doubt = "It seems to hold more than one round."
        elif self._holds_words(at) and (self.holds[at] is None or self._evidence.board_fits):
            account.doubt = f"The column {quoted(label)} may hold words."

    def _group(self, row: Row) -> str:
        return " ".join(cell(row, at) for at in self._groups).strip()
