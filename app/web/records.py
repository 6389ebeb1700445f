"""What is remembered of a match. Times are seconds since 1970."""

from dataclasses import dataclass, field, replace
from typing import Any

from ...engine import Rules, Standing, match_standing
from ...engine.internal import Ruling

Json = dict[str, Any]


@dataclass
class HandedIn:
    """A player's words as they were typed, and the table's corrections to them."""

    words: list[str] = field(default_factory=list)
    typos: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    """Those of the words that came after the reveal."""
    at: float = 0
    """When it was last handed in before the reveal."""

    @property
    def corrected(self) -> list[str]:
        return [self.typos.get(word, word) for word in self.words]


@dataclass
class Round:
    number: int
    timer_ends: float | None = None
    board: str | None = None
    reading: Json | None = None
    """What the photo reader saw, and the cells that players have `checked`. None if typed."""
    lists: dict[str, HandedIn] = field(default_factory=dict)
    result: Json | None = None
    """The scored round as it was shown. Set from the reveal on, and never worked out on reading."""

    @property
    def scores(self) -> dict[str, int] | None:
        if self.result is None:
            return None
        return {player["name"]: player["score"] for player in self.result["players"]}


@dataclass
class Match:
    id: str
    created: float
    updated: float
    players: list[str]
    rules: Rules
    """As agreed at the start."""
    rulings: dict[str, Ruling] = field(default_factory=dict)
    version: int = 0
    """Goes up with every change."""

    @property
    def rules_with_rulings(self) -> Rules:
        allowed = {word for word, ruling in self.rulings.items() if ruling == "allowed"}
        denied = self.rulings.keys() - allowed
        return replace(
            self.rules,
            allow=self.rules.allow - denied | allowed,
            deny=self.rules.deny - allowed | denied,
        )


@dataclass(frozen=True)
class Overview:
    """A match with each round's scores, None for a round that isn't revealed yet."""

    match: Match
    scores: list[dict[str, int] | None]

    @property
    def standing(self) -> Standing:
        return match_standing(filter(None, self.scores), self.match.rules.target)
