"""Players' names."""

from collections.abc import Iterable

from .errors import ListError
from .given import expect
from .limits import MAX_NAME_LENGTH, MAX_PLAYERS
from .text import name_key, printable, quoted


def player_names(names: Iterable[str]) -> list[str]:
    """Tidy the names at a table. Raises `ListError` for a blank, a twin, or too many."""
    players: dict[str, str] = {}
    if isinstance(names, str) or not isinstance(names, Iterable):
        expect(names, list, "The players are a list of names", ListError)
    for given in names:
        name = printable(" ".join(expect(given, str, "A name is a string", ListError).split()))
        if not name:
            raise ListError("A player has no name. Give each player one.")
        if len(name) > MAX_NAME_LENGTH:
            raise ListError(
                f"The name {quoted(name, 20)} is too long: the limit is {MAX_NAME_LENGTH} letters."
            )
        if name_key(name) in players:
            raise ListError(f"Two players are called {quoted(name)}. Give each their own name.")
        if len(players) == MAX_PLAYERS:
            raise ListError(f"There are too many players: the limit is {MAX_PLAYERS}.")
        players[name_key(name)] = name
    return list(players.values())


def leaders(scores: dict[str, int]) -> tuple[str, ...]:
    """Whoever has the highest score."""
    best = max(scores.values(), default=0)
    return tuple(name for name, score in scores.items() if score == best)
