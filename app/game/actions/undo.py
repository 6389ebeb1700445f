"""One way to take back any action.

A match falls into parts that change on their own: the timer, the tray, each list, each ruling. An
action's way back holds the parts that it changed, and can be taken while they are as it left them.
"""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from ....engine import Rules, player_names
from ..codec import dump, read
from ..errors import ConflictError
from ..records import HandedIn, Match, Player, RoundRecord, SnappedSheet, Timer, TrayPhoto
from ..results import State
from .play import Play


@dataclass(frozen=True)
class WayBack:
    revealed: bool
    before: dict[str, Any]
    """Each changed part as JSON, None where there was none."""
    after: dict[str, str]
    """A digest of each, as the action left it."""


def way_back(before: State, play: Play) -> WayBack | None:
    if play.round.number != before.round.number or play.revealed != bool(before.result):
        return None
    old, new = _parts(before.overview.match, before.round), _parts(play.match, play.round)
    changed = [part for part in old | new if old.get(part) != new.get(part)]
    return WayBack(
        play.revealed,
        {part: json.loads(dump(old.get(part))) for part in changed},
        {part: _digest(new.get(part)) for part in changed},
    )


def go_back(play: Play, way: WayBack | None) -> None:
    if way is None or way.revealed != play.revealed:
        raise ConflictError("It is too late to undo that: the round has moved on.")
    now = _parts(play.match, play.round)
    if any(_digest(now.get(part)) != digest for part, digest in way.after.items()):
        raise ConflictError("That has been changed again since, so it can't be undone.")
    for part, data in way.before.items():
        _restore(play, *part.partition(" ")[::2], data)
    player_names(player.name for player in play.match.playing)
    if not play.match.playing:
        raise ConflictError("A match needs one player.")


def _parts(match: Match, round_: RoundRecord) -> dict[str, object]:
    return {
        "rules": match.rules,
        "timer": round_.timer,
        "tray": (round_.notation, round_.photo),
        **{f"list {player}": each for player, each in round_.lists.items()},
        **{f"sheet {ticket}": sheet for ticket, sheet in round_.sheets.items()},
        **{f"aloud {word}": had for word, had in round_.aloud.items()},
        **{f"ruling {word}": ruling for word, ruling in match.rulings.items()},
        **{f"player {player.id}": player for player in match.players},
    }


def _restore(play: Play, kind: str, key: str, data: Any) -> None:
    match, round_ = play.match, play.round
    match kind:
        case "rules":
            match.rules = read(Rules, data)
        case "timer":
            round_.timer = read(Timer, data)
        case "tray":
            round_.notation, round_.photo = data[0], data[1] and read(TrayPhoto, data[1])
        case "list":
            _put(round_.lists, int(key), data and read(HandedIn, data))
        case "sheet":
            _put(round_.sheets, key, data and read(SnappedSheet, data))
        case "aloud":
            _put(round_.aloud, key, data)
        case "ruling":
            _put(match.rulings, key, data)
        case "player" if data:
            match.players[int(key) - 1] = read(Player, data)
        case "player" if int(key) in round_.lists:
            raise ConflictError("That player has handed in a list since. Remove them instead.")
        case "player":
            match.players[int(key) - 1].removed = True


def _put(parts: dict[Any, Any], key: object, value: object) -> None:
    if value is None:
        parts.pop(key, None)
    else:
        parts[key] = value


def _digest(part: object) -> str:
    return sha256(dump(part).encode()).hexdigest()[:24]
