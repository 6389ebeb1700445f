"""The house rules that name a player, seen from that player's side."""

from dataclasses import replace
from typing import NamedTuple

from .rules import Rules
from .text import name_key


class Help(NamedTuple):
    """What a child may be given."""

    min_length: int | None = None
    never_crossed_out: bool = False


def help_of(rules: Rules, player: str) -> Help:
    own = {name_key(name): letters for name, letters in rules.player_min_length.items()}
    return Help(own.get(name_key(player)), rules.keeps_shared_words(player))


def with_help(rules: Rules, player: str, wanted: Help) -> Rules:
    if help_of(rules, player) == wanted:
        return rules
    key = name_key(player)
    lengths = {name: n for name, n in rules.player_min_length.items() if name_key(name) != key}
    keepers = {name for name in rules.never_crossed_out if name_key(name) != key}
    if wanted.min_length is not None:
        lengths[player] = wanted.min_length
    if wanted.never_crossed_out:
        keepers.add(player)
    return replace(rules, player_min_length=lengths, never_crossed_out=frozenset(keepers))
