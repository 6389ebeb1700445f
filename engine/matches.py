"""A match: rounds added up until someone reaches the agreed total."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .players import leaders
from .text import name_key


@dataclass(frozen=True)
class Standing:
    """Where a match stands."""

    totals: dict[str, int]
    rounds: int
    """How many rounds count: those up to the one that ended the match."""
    target: int | None
    winners: tuple[str, ...]
    """Empty while the match goes on."""

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def leaders(self) -> tuple[str, ...]:
        return leaders(self.totals)

    def to_json(self) -> dict[str, Any]:
        return {
            "totals": dict(self.totals),
            "rounds": self.rounds,
            "target": self.target,
            "finished": self.finished,
            "leaders": list(self.leaders),
            "winners": list(self.winners),
        }


def match_standing(rounds: Iterable[Mapping[str, int]], target: int | None) -> Standing:
    """Add up rounds, each given as players' scores.

    The match ends with the first round that leaves one player alone in the lead, at or past
    `target`. With no target, all who lead after the last round win.
    """
    names: dict[str, str] = {}
    totals: dict[str, int] = {}
    played = 0
    for played, scores in enumerate(rounds, 1):
        for spelling, score in scores.items():
            name = names.setdefault(name_key(spelling), spelling)
            totals[name] = totals.get(name, 0) + score
        top = leaders(totals)
        if target is not None and len(top) == 1 and totals[top[0]] >= target:
            return Standing(totals, played, target, top)
    return Standing(totals, played, target, leaders(totals) if target is None else ())
