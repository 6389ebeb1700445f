"""Layouts in which a name begins each player's part of the text: headings, and chats."""

import re
from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from ..limits import MAX_PLAYERS
from ..text import name_key, quoted
from .accounts import Account
from .evidence import Evidence
from .lines import has_letters
from .messages import field_in, is_notice, is_talk, message_in
from .titles import ROUND, UNDERLINE
from .typed import marked_heading, read_list, split_heading, split_meaning
from .vocabulary import is_numbered_player, is_owned, player_in

_MARKED = 2  # the odds for headings that have a colon, a # or the like
_A_CROWD = 20 * MAX_PLAYERS  # headings. Past it, weighing them would only delay the refusal
_DASHED = re.compile(
    r"(?:[-*\u2022] |\d{1,2}[.)] ?)?([^\W\d_][^-=>,;:\t]{0,59}?) ?(?:- | -|=|->|>)(.*)"
)
_FIRST_WORD = re.compile(r"[\W\d]{0,8}+([^\W\d_]++)(?:[^\w'](.*))?")  # after any bullet or number
_SAID = re.compile(r"^\s*(?:found|got|had|wrote)\b|^\s*\d+ (?:points?|pts|words?)\W*$")
_SAMPLE = 200  # lines that show whether capitals mean anything
_CAPITALISED = re.compile(r'"?((?:[A-Z][\w.\'-]*+ ){1,2}[A-Z][\w.\'-]*+)(?:[,;\t"](.*))?')
_INNER_HEADING = re.compile(r"(?<=[\s,;])([^\W\d_]++):(?=\s*+[^\W\d_])")
_ADDRESS = re.compile(r" ?[<\[].*")  # From: Ann <ann@example.org>


class _Heading(NamedTuple):
    name: str
    rest: str
    """What follows the name on its line."""
    written: str = ""
    """The heading, if it says more than the name."""


_Headings = dict[int, _Heading]  # by line


def accounts(lines: list[str], owner: str, evidence: Evidence) -> Iterator[Account]:
    """An account for each way of finding names in the lines. `owner` is named by the file."""
    if senders := _find(lines, _sender):
        yield _account("chat", 6, lines, senders, owner, evidence)
    lines = [part for line in lines for part in _parted(line, evidence)]
    defined = {at for at, line in enumerate(lines) if " " in line and split_meaning(line, evidence)}
    heads = ["-" if at in defined else line for at, line in enumerate(lines)]
    marked = _marked(heads)
    if len({each.name for each in marked.values()}) > _A_CROWD:
        fault = f"There are too many players: the limit is {MAX_PLAYERS}."
        yield Account("headings", inf, fault=fault)
        return
    if marked:
        yield _account("headings", _MARKED, lines, marked, owner, evidence)
    named = {at: each for at, each in marked.items() if evidence.as_name(each.name) > 0}
    if 1 < len(named) < len(marked):
        account = _account("headings", _MARKED, lines, named, owner, evidence)
        other = next(each.name for at, each in marked.items() if at not in named)
        account.doubt = f"{quoted(other)} may be a player or a heading."
        yield account
    # The less that marks a name, the more its spelling has to prove.
    for odds, found in (0, _find(heads, _dashed)), (-1, _paragraphs(heads, evidence)):
        if len(found | marked) > max(1, len(marked)):
            yield _account("headings", odds, lines, found | marked, owner, evidence)
    found = {at: x for at, x in _bare_names(heads, evidence).items() if at not in marked}
    is_anothers = evidence.is_name(owner) and all(
        name_key(each.name.split()[0]) != name_key(owner) for each in (found | marked).values()
    )
    if len(found | marked) > max(1, len(marked)) and not is_anothers:
        account = _account("headings", -3, lines, found | marked, owner, evidence)
        account.doubt = account.doubt or _passed_over(account, found, lines, evidence)
        if all(account.lists.values()) or not all(lines):  # or it is only a list with names in it
            yield account


def _account(
    layout: str, odds: float, lines: list[str], found: _Headings, owner: str, evidence: Evidence
) -> Account:
    labelled = all(each.written.lower().startswith("name") for each in found.values())
    account = Account(layout, odds, vouched=layout == "chat" or labelled)
    starts = sorted(found)
    above = read_list(lines[: starts[0]], None, evidence, layout == "chat")
    if evidence.looks_played(" ".join(above.words)) and not all(map(evidence.is_name, above.words)):
        account.add(owner, above)
        account.doubt = f"{quoted(above.words[0])} stands above the first name."
        account.odds -= max(0, evidence.as_name(owner)) + (len(found) == 1)
    else:
        account.asides += above.asides
        account.set_aside(" ".join(above.words), "a title")
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        name, rest, written = found[start]
        in_message = layout == "chat" or written.lower().startswith("from")
        parts = read_list([rest, *lines[start + 1 : end]], name, evidence, in_message)
        # A group's own name, or whoever sent on everyone's lists.
        if in_message and (written or is_notice(rest)) and not parts.words:
            account.set_aside(written or name, "a sender's name")
            account.asides += parts.asides
            continue
        if _ADDRESS.search(written):
            account.set_aside(written, "an address")
        account.add(name, parts)
    if all(_is_an_initial(name, words) for name, words in account.lists.items()):
        account.odds -= 4 * len(account.lists)
    if odds < _MARKED:
        account.discount_the_idle()
    rounds = {name_key(text) for text, _ in account.asides if ROUND.fullmatch(text)}
    if len(rounds) > 1 and len(account.lists) < len(found):
        account.doubt = "It seems to hold more than one round."
    return account


def _is_an_initial(name: str, words: list[str]) -> bool:
    """As in `M: mint, mister`."""
    return len(name) == 1 and {word[0].lower() for word in words} == {name.lower()}


def _find(lines: list[str], heading_in: Callable[[str], _Heading | None]) -> _Headings:
    found = ((at, heading_in(line)) for at, line in enumerate(lines) if line and not line.isalpha())
    return {at: heading for at, heading in found if heading}


def _sender(line: str) -> _Heading | None:
    message = None if is_notice(line) else message_in(line)
    return _Heading(*message) if message and not field_in(line) else None


def _marked(lines: list[str]) -> _Headings:
    """Lines that are plainly headings, and may be players'."""
    found = _find(lines, _plain_heading)
    last = next(filter(has_letters, reversed(lines)), "")
    marks_are_bullets = sum(marked_heading(line) is not None for line in lines) > 0.7 * sum(
        map(has_letters, lines)
    ) and marked_heading(last)
    for at, line in enumerate(lines):
        underlined = at + 1 < len(lines) and UNDERLINE.fullmatch(lines[at + 1])
        text = None if marks_are_bullets else marked_heading(line)
        if underlined and line[:1].isupper() and not (at and has_letters(lines[at - 1])):
            text = line
        if at not in found and text and (name := player_in(text)):
            found[at] = _Heading(name, "")
    return found


def _plain_heading(line: str) -> _Heading | None:
    if field := field_in(line):
        name = _ADDRESS.sub("", field[1]).strip('" ,;\t') or field[1].strip("<>")
        names_one = field[0].startswith(("name", "player", "from")) and has_letters(name)
        return _Heading(name, "", line) if names_one else None
    if message_in(line) or is_notice(line):
        return None
    text, rest = split_heading(line) or (line.rstrip(",;\t") if is_owned(line) else "", "")
    player = player_in(text)
    return _Heading(player, rest) if player else None


def _dashed(line: str) -> _Heading | None:
    match = _DASHED.fullmatch(line)
    name = match and re.search(r"[^\W\d_]{3}", match[2]) and player_in(match[1])
    is_points = match and re.fullmatch(r"\W*\d+ ?(?:pts?|points?)\W*", match[2])
    return _Heading(name, match[2].lstrip("> ")) if match and name and not is_points else None


def _paragraphs(lines: list[str], evidence: Evidence) -> _Headings:
    """The first line of each paragraph. In a spreadsheet, a row of commas parts them."""
    found = {}
    for at, line in enumerate(lines):
        begins = line and not (at and has_letters(lines[at - 1])) and len(line) < 60
        is_said = begins and (is_notice(line) or is_talk(line, evidence, in_message=True))
        name = begins and not is_said and player_in(line.rstrip(",;\t"))
        if name and (is_numbered_player(name) or re.fullmatch(r"[^\W\d_][^\d,;:\t(~]*", name)):
            found[at] = _Heading(name, "")
    return found


def _bare_names(lines: list[str], evidence: Evidence) -> _Headings:
    """Lines that begin with a name, from the top on, which only its spelling gives away."""
    found: _Headings = {}
    words = [word for line in lines[:_SAMPLE] for word in re.findall(r"[^\W\d_]+", line[:200])]
    lower_case = 2 * sum(map(str.islower, words)) >= len(words)
    for at, line in enumerate(lines):
        first = _FIRST_WORD.fullmatch(line)
        if not first or first[1] == "me" or is_notice(line):
            continue
        stands_out = lower_case and first[1][0].isupper()
        set_apart = stands_out or not (at and lines[at - 1])
        is_name = evidence.is_name(first[1]) and (set_apart or not evidence.traces(first[1]))
        if is_numbered_player(line):
            found[at] = _Heading(line, "")
        elif is_name or (stands_out and player_in(first[1]) and evidence.as_name(first[1]) > 0):
            full = _CAPITALISED.fullmatch(line) if lower_case else None
            name, rest = (full or first)[1], _SAID.sub("", (full or first)[2] or "")
            # `Ann,Bob` is a header, and `Weekly report` a title.
            is_prose = evidence.board_fits and not is_name and not evidence.looks_played(rest)
            if not (has_letters(rest) and (is_prose or _only_names(rest, evidence))):
                found[at] = _Heading(name, rest)
        elif not found and evidence.looks_played(line):
            break
    return found


def _only_names(text: str, evidence: Evidence) -> bool:
    return all(word.istitle() and evidence.as_name(word) > 0 for word in re.findall(r"\w+", text))


def _passed_over(
    account: Account, bare: _Headings, lines: list[str], evidence: Evidence
) -> str | None:
    """A typo may pass for a bare name, and an unusual name for a typo."""
    for name, *_ in bare.values():
        is_known = is_numbered_player(name) or evidence.is_name(name.split()[0])
        if not is_known or (name.islower() and all(lines)):
            return f"{quoted(name)} may be a player or a word."
    words = {word for words in account.lists.values() for word in words}
    for line in lines:
        word = (_FIRST_WORD.fullmatch(line) or ["", ""])[1]
        if word in words and word.istitle() and evidence.as_name(word) > 0:
            return f"{quoted(word)} may be a player or a word."
    return None


def _parted(line: str, evidence: Evidence) -> list[str]:
    """Give each player a line of their own in `Ann: mint; Bob: hint`."""
    if line.count(":") < 2 or not split_heading(line) or field_in(line):
        return [line]
    cuts = [m.start() for m in _INNER_HEADING.finditer(line) if evidence.as_name(m[1]) > 0]
    cuts = [cut for cut in cuts if cut > line.index(":")]
    return [line[a:b].strip() for a, b in zip([0, *cuts], [*cuts, len(line)], strict=True)]
