"""A tally: words down one side, players along the other, and a tick where they meet."""

import re
from collections.abc import Iterator

from .accounts import Account
from .evidence import Evidence
from .lines import has_letters
from .spreadsheets import MOST_TITLE_ROWS, Row, cell, is_total, joined, player_of, read_cells

_TICK = re.compile(r"[xy\u2713\u2714\u2705\u2611*]|yes|true|[1-9]\d?", re.I)  # or the word's points
_NO_TICK = re.compile(r"[n0\u2610-]?|no|false", re.I)
_ALL_TICKS = 3  # the odds for a file that has nothing else in its body
_WIDEST = 1000


def accounts(rows: list[Row], evidence: Evidence) -> Iterator[Account]:
    top = next((at for at, row in enumerate(rows) if sum(map(has_letters, row[1:])) > 1), len(rows))
    body = rows[top + 1 :]
    marks = [text for row in body if not is_total(row) for text in row[1:]]
    if top >= MOST_TITLE_ROWS or not any(map(_TICK.fullmatch, marks)):
        return
    if not all(_TICK.fullmatch(text) or _NO_TICK.fullmatch(text) for text in marks):
        return
    lines = rows[top:]
    ways = [lines]
    if (width := max(map(len, lines))) <= _WIDEST and len(lines) <= _WIDEST:
        ways.append([[cell(row, at) for row in lines] for at in range(width)])
    for header, *words in ways:
        account = Account("ticks", _ALL_TICKS)
        account.set_aside_titles(map(joined, rows[:top]), evidence)
        _share_out(header, words, account)
        if len(account.lists) > 1:
            yield account


def _share_out(header: Row, rows: list[Row], account: Account) -> None:
    players = {at: name for at, text in enumerate(header) if at and (name := player_of(text))}
    account.set_aside(joined(x for at, x in enumerate(header) if at not in players), "a header")
    for name in players.values():
        account.add(name, read_cells([]))
    for row in rows:
        had = [name for at, name in players.items() if _TICK.fullmatch(cell(row, at))]
        if is_total(row) or not had:
            account.set_aside(row[0], "a total" if is_total(row) else "nobody's")
            continue
        for name in had:
            account.add(name, read_cells(row[:1]))
