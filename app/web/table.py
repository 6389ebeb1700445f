"""Matches from start to deletion. Every change is one transaction, then news for the phones."""

import secrets
import time
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from ...engine import Dictionary, Rules, RulesError, player_names
from ...engine.internal import name_key, quoted
from .changes import Changes
from .errors import ConflictError, NotFoundError
from .play import Play
from .records import Match, Overview, Round
from .scoring import same_verdicts, score
from .store import Store, Transaction

MAX_ROUNDS = 500

State = tuple[Overview, Round]
"""A match and its latest round."""


class Table:
    def __init__(self, store: Store, dictionary: Dictionary) -> None:
        self.store = store
        self.dictionary = dictionary
        self.changes = Changes()

    def start(self, players: list[str], rules: Rules, match_id: str | None) -> State:
        """A new match. Starting one with the same id again gives the first."""
        names = player_names(players)
        for name in [*rules.player_min_length, *rules.never_crossed_out]:
            if name_key(name) not in map(name_key, names):
                raise RulesError(f"A house rule names {quoted(name)}, who isn't playing.")
        match_id = match_id or secrets.token_hex(6)
        with self.store.transaction() as db:
            if not db.has_match(match_id):
                now = time.time()
                db.save_match(Match(match_id, now, now, names, rules))
                db.save_round(match_id, Round(1))
            return _state(db, match_id)

    def state(self, match_id: str) -> State:
        with self.store.transaction() as db:
            return _state(db, match_id)

    def version(self, match_id: str) -> int:
        with self.store.transaction() as db:
            return db.overview(match_id).match.version

    def play(self, match_id: str, number: int | None, step: Callable[[Play], None]) -> State:
        """Take a step in round `number`, which must be the latest, and rescore if need be."""

        def change(db: Transaction, overview: Overview, before: Round) -> None:
            if number is not None and number != before.number:
                if number > before.number:
                    raise NotFoundError(f"This match has no round {number}.")
                raise ConflictError(f"Round {number} is finished, so it can't be changed.")
            # The result is large, and is replaced rather than edited.
            round_ = replace(deepcopy(replace(before, result=None)), result=before.result)
            play = Play(deepcopy(overview.match), round_, revealed=before.result is not None)
            step(play)
            changed = play.round != before or play.match.rulings != overview.match.rulings
            if play.revealed and (changed or before.result is None):
                self._refuse_if_scored_otherwise(overview.match, before)
                play.round.result = score(play.match, play.round, self.dictionary)
            db.save_match(play.match)
            db.save_round(match_id, play.round)
            if play.new_tray is not None:
                db.save_tray(match_id, before.number, play.new_tray)
            elif play.round.reading is None:
                db.delete_tray(match_id, before.number)

        return self._change(match_id, change)

    def begin_round(self, match_id: str, number: int) -> State:
        """This finishes the round before, whose scores then stand for good."""

        def change(db: Transaction, overview: Overview, latest: Round) -> None:
            if number <= latest.number:
                return
            if number != latest.number + 1 or latest.result is None:
                raise ConflictError(f"Round {latest.number} comes first.")
            if overview.standing.finished and overview.match.rules.target is not None:
                raise ConflictError("This match has been won. Start a new one.")
            if number > MAX_ROUNDS:
                raise ConflictError(f"A match can have {MAX_ROUNDS} rounds. Start a new one.")
            db.save_round(match_id, Round(number))

        return self._change(match_id, change)

    def cancel_round(self, match_id: str, number: int) -> State:
        """Take back a "next round" that came too soon."""

        def change(db: Transaction, _: Overview, latest: Round) -> None:
            if number > latest.number:
                return
            if number == 1 or latest != Round(number):
                raise ConflictError(f"Round {number} has begun, so it can't be taken back.")
            db.delete_round(match_id, number)

        return self._change(match_id, change)

    def delete(self, match_id: str) -> None:
        self.store.delete(match_id)
        self.changes.announce(match_id)

    def _change(
        self, match_id: str, change: Callable[[Transaction, Overview, Round], None]
    ) -> State:
        with self.store.transaction() as db:
            change(db, *_state(db, match_id))
            if changed := db.has_written:
                match = db.overview(match_id).match
                db.save_match(replace(match, version=match.version + 1, updated=time.time()))
            state = _state(db, match_id)
        if changed:
            self.changes.announce(match_id)
        return state

    def _refuse_if_scored_otherwise(self, match: Match, round_: Round) -> None:
        """Rescoring for one ruling must not slip in another dictionary's view of other words."""
        if round_.result and not same_verdicts(
            round_.result, score(match, round_, self.dictionary)
        ):
            raise ConflictError(
                f"Round {round_.number} was scored with a different dictionary, so its scores "
                "stand as they are. You can still play on."
            )


def _state(db: Transaction, match_id: str) -> State:
    overview = db.overview(match_id)
    return overview, db.round(match_id, len(overview.scores))
