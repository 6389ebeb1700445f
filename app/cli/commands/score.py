"""`boggle score`: verify and score a round."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from ....engine import ListError, Rules, Sheet, player_names, read_lists, score_round
from ....engine.internal import name_key, quoted
from .. import status
from ..boards import tray_from
from ..house_rules import dictionary_from, rules_from
from ..paths import expanded
from ..round_view import round_lines
from ..terminal import show, show_json, warn


def run(options: Namespace) -> int:
    if options.save and options.save.suffix.lower() != ".json":  # or it might be someone's list
        raise status.UsageError(f"End the name {quoted(options.save, 200)} in .json to save it.")
    rules = rules_from(options)
    dictionary = dictionary_from(options, rules)
    tray = tray_from(options, rules)
    lists = _lists(options.lists)
    _warn_of_absent_players(rules, list(lists))
    scored = score_round(tray.board, lists, rules, dictionary, alternatives=tray.alternatives)
    result = scored.to_json(
        doubtful=tray.doubtful, order=options.sort, show_offensive=options.show_offensive
    )
    if options.json:
        show_json(result)
    else:
        show(round_lines(tray, scored, options))
    if options.save:
        _save(result, options.save)
    return status.DONE


def _lists(arguments: list[str]) -> dict[str, tuple[str, ...]]:
    sources = [_named(argument) for pattern in arguments for argument in expanded(pattern)]
    if sum(source == "-" for _, source in sources) > 1:
        raise status.UsageError(
            "Standard input (-) can be read only once. Put everyone in it, under Name: headings."
        )
    lists: dict[str, tuple[str, ...]] = {}
    for player, source in sources:
        sheet = _from_standard_input(player) if source == "-" else read_lists(source, player)
        try:
            player_names([*lists, *sheet.lists])
        except ListError as problem:
            advice = " NAME=FILE names a list." if "Two players" in str(problem) else ""
            raise ListError(f"{problem}{advice}") from None
        lists |= sheet.lists
        for note in sheet.notes:
            warn(f"{'standard input' if source == '-' else source}: {note}")
    return lists


def _named(argument: str) -> tuple[str | None, str]:
    """Split NAME=FILE, unless that is all a file's name."""
    player, equals, source = argument.partition("=")
    if not equals or os.path.exists(argument):  # noqa: PTH110
        return None, argument
    return player, os.path.expanduser(source)  # noqa: PTH111 - shells leave a ~ after = alone


def _from_standard_input(player: str | None) -> Sheet:
    if sys.stdin is None:
        raise status.UsageError("There is no standard input to read a list from.")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        warn(f"Type the words, then press {end} on a line of its own.")
    return read_lists(sys.stdin.buffer, player)


def _warn_of_absent_players(rules: Rules, players: list[str]) -> None:
    for name in sorted({*rules.player_min_length, *rules.never_crossed_out}):
        if name_key(name) not in map(name_key, players):
            warn(f"A house rule names {quoted(name)}, who has no list in this round.")


def _save(result: object, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(result) + "\n", encoding="utf-8")
    except OSError as problem:
        raise status.UsageError(f"Can't write {quoted(path, 200)}: {problem.strerror}.") from None
