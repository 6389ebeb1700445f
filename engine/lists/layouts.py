"""Every layout that fits a file, weighed, and the choice between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..errors import ListError
from ..limits import MAX_PLAYERS
from ..text import listed, name_key, quoted
from . import headings, rows, ticks
from .accounts import Account, understood
from .evidence import Evidence
from .lines import has_letters
from .spreadsheets import by_columns, ways_to_split
from .typed import read_list
from .vocabulary import player_in

_CLEARLY = 3  # in the units of `Evidence`: about one name that is known for one
_NAMED_FILE = 3  # the odds that ann.txt is Ann's alone
_MOST_SHOWN = 4


class Layout(NamedTuple):
    """One way to read a file."""

    key: str
    """What chooses it."""
    understood: str
    """What it makes of the file: "2 players: Ann 14 words, Bob 9"."""


class LayoutError(ListError):
    """No way to read a file clearly wins. `layouts` has the likeliest, best first."""

    layouts: tuple[Layout, ...] = ()
    question: str = ""
    """What is unclear, without the file's name or the layouts."""


class Origin(NamedTuple):
    """What a file's name says."""

    owner: str
    """Whose words they are, unless the file says."""
    named: bool = True
    is_spreadsheet: bool = False


def accounts_of(tabs: dict[str, list[str]], origin: Origin, evidence: Evidence) -> list[Account]:
    """Each account of a file's tabs. A text file has one tab, with no name."""
    filled = {name: lines for name, lines in tabs.items() if any(map(has_letters, lines))}
    if len(filled) < 2:
        return list(_accounts(next(iter(filled.values()), []), origin, evidence))
    found = [Account("tabs", 1)]
    for name, lines in filled.items():
        player = player_in(name)
        is_default = name.rstrip("0123456789 ").lower() in ("sheet", "tab", "table", "feuil")
        found[0].add(name if is_default else player or name, read_list(lines, name, evidence))
        found[0].odds -= 4 * (is_default or not player)
    others = {name: " ".join(filter(None, lines)) for name, lines in filled.items()}
    for name, lines in list(filled.items())[:MAX_PLAYERS]:
        for account in _accounts(lines, origin, evidence):
            for other in others.keys() - {name}:
                account.set_aside(f"{other}: {others[other][:100]}", "another tab")
                if any(map(evidence.looks_played, filled[other][:100])):
                    account.doubt = f"The tab {quoted(other)} has words too."
            found.append(account)
    return found


def _accounts(lines: list[str], origin: Origin, evidence: Evidence) -> Iterator[Account]:
    one = Account("one", 0)
    one.add(origin.owner, read_list(lines, origin.owner if origin.named else None, evidence))
    found = [one, *headings.accounts(lines, origin.owner, evidence)]
    for cells in ways_to_split(lines):
        odds = 1 if origin.is_spreadsheet else -1
        found += by_columns(cells, odds, evidence)
        found += ticks.accounts(cells, evidence)
        found += rows.accounts(cells, odds, origin.owner, evidence)
    is_a_persons = origin.named and evidence.as_name(origin.owner) > 0
    for account in found:
        if account.layout == "one":
            account.odds += _NAMED_FILE * is_a_persons
            account.vouched = is_a_persons
        # One heading names the player of a nameless text. In a file it is only a title.
        fewest = 2 if account.layout == "headings" and origin.named else 1
        if len(account.lists) >= fewest or account.fault:
            yield account


def choose(accounts: list[Account], key: str | None, evidence: Evidence) -> Account:
    """The account that `key` names, or else the one that clearly wins."""
    ranked = _ranked(accounts, evidence)
    (most, best), others = ranked[0], ranked[1:]
    if key is not None:
        for _, account in ranked:
            if account.layout == key:
                return account
        raise _ask(f"It has no layout {quoted(key)}.", ranked)
    rivals = [weight for weight, account in others if _players(account) != _players(best)]
    question = best.question(evidence)
    if question or (rivals and most - rivals[0] < _CLEARLY):
        raise _ask(question or "It isn't clear which words are whose.", ranked)
    return best


def _ranked(accounts: list[Account], evidence: Evidence) -> list[tuple[float, Account]]:
    """Best first. The second account in a layout gets the key `rows-2`, and so on."""
    if len(accounts) == 1:
        return [(0, accounts[0])]
    ranked = sorted(((each.weight(evidence), each) for each in accounts), key=lambda x: -x[0])
    seen: Counter[str] = Counter()
    for place, (weight, account) in enumerate(ranked):
        seen[account.layout] += 1
        if seen[account.layout] > 1:
            key = f"{account.layout}-{seen[account.layout]}"
            ranked[place] = weight, replace(account, layout=key)
    return ranked


def _players(account: Account) -> set[str] | None:
    """Accounts that agree on this differ only in what they set aside, which is reported."""
    return set(map(name_key, account.lists)) if len(account.lists) > 1 else None


def _ask(question: str, ranked: list[tuple[float, Account]]) -> LayoutError:
    shown: list[Account] = []
    for _, account in ranked:
        usable = not account.fault and 0 < len(account.lists) <= MAX_PLAYERS
        if usable and all(account.lists != other.lists for other in shown):
            shown.append(account)
    layouts = tuple(Layout(each.layout, understood(each.lists)) for each in shown[:_MOST_SHOWN])
    choices = listed((f"as {layout.understood} ({layout.key})" for layout in layouts), "or")
    error = LayoutError(f"{question} It can be read {choices}.")
    error.layouts, error.question = layouts, question
    return error
