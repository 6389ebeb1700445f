"""What the players can do in the round being played. Doing a thing twice changes nothing more."""

import time
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ...engine import Board, ListError, Rules, parse_list, player_names
from ...engine.internal import Ruling, listed, name_key, parse_fix, quoted
from ...engine.internal import as_words as within_limits
from .errors import ConflictError, NotFoundError
from .records import HandedIn, Json, Match, Round

MAX_RULINGS = 1000

TimerAction = Literal["start", "stop", "reset"]


@dataclass
class Play:
    """A match and its latest round, open for change."""

    match: Match
    round: Round
    revealed: bool
    new_tray: bytes | None = None

    def add_player(self, name: str) -> None:
        if name_key(name) not in map(name_key, self.match.players):
            self.match.players = player_names([*self.match.players, name])

    def set_timer(self, action: TimerAction) -> None:
        self._before_reveal()
        now, ends = time.time(), self.round.timer_ends
        if action == "start":
            self.round.timer_ends = ends or now + self.match.rules.round_seconds
        elif action == "stop":
            self.round.timer_ends = min(now, ends or now)
        else:
            self.round.timer_ends = None

    def set_photo(self, reading: Json, tray: bytes) -> None:
        self.round.board = reading["board"]
        self.round.reading = reading
        self.new_tray = tray

    def type_board(self, text: str) -> None:
        """The photo goes, since nothing says that it shows these letters, or this way up."""
        board = str(Board.parse(text))
        if board != self.round.board:
            self.round.board, self.round.reading = board, None

    def fix_die(self, fix: str) -> None:
        self.round.board = str(Board.parse(self._board()).with_fix(fix))
        cell = list(parse_fix(fix)[0])
        if self.round.reading and cell not in self.round.reading["checked"]:
            self.round.reading["checked"].append(cell)

    def hand_in(self, player: str, text: str, late: bool) -> None:
        """Add to the player's list whatever it lacks, so that no phone overwrites another."""
        name = self._player(player)
        parsed = parse_list(text, name)
        handed_in = self.round.lists.get(name, HandedIn())
        known = Counter(word.casefold() for word in handed_in.words)
        new = []
        for word in parsed.words:
            known[word.casefold()] -= 1
            if known[word.casefold()] < 0:
                new.append(word)
        if not self.revealed:
            # Always a change, or the match's version would tell whether a guess is on the list.
            handed_in.at = time.time()
        elif new:
            if not late:
                raise ConflictError("The scores were revealed before these words arrived.")
            handed_in.late += new
        handed_in.words = within_limits(handed_in.words + new)
        handed_in.notes = list(dict.fromkeys([*handed_in.notes, *parsed.notes]))
        self.round.lists[name] = handed_in

    def take_back(self, player: str) -> None:
        self._before_reveal()
        self.round.lists.pop(self._player(player), None)

    def reveal(self, force: bool) -> None:
        self._board()
        missing = [name for name in self.match.players if name not in self.round.lists]
        if missing and not force and not self.revealed:
            raise ConflictError(f"Still waiting for {listed(missing)}.")
        self.revealed = True

    def fix_typo(self, player: str, typed: str, meant: str) -> None:
        if not self.revealed:
            # Even "no such word" would tell something about a hidden list.
            raise ConflictError("Typos are fixed after the reveal.")
        name = self._player(player)
        handed_in = self.round.lists.get(name)
        if handed_in is None or typed not in handed_in.words:
            raise NotFoundError(f"{name} didn't type {quoted(typed)}.")
        if len(meant.split()) != 1:
            raise ListError(f"Give one word in place of {quoted(typed)}.")
        handed_in.typos[typed] = meant.strip()
        if meant.strip().casefold() == typed.casefold():
            del handed_in.typos[typed]

    def rule(self, word: str, ruling: Ruling | None) -> None:
        (word,) = Rules(allow=frozenset([word])).allow
        if ruling is None:
            self.match.rulings.pop(word, None)
        elif len(self.match.rulings) >= MAX_RULINGS and word not in self.match.rulings:
            raise ConflictError(f"A match can have {MAX_RULINGS:,} rulings. Undo one first.")
        else:
            self.match.rulings[word] = ruling

    def _player(self, given: str) -> str:
        for name in self.match.players:
            if name_key(name) == name_key(given):
                return name
        raise NotFoundError(f"Nobody in this match is called {quoted(given)}.")

    def _board(self) -> str:
        if self.round.board is None:
            raise ConflictError("There is no board yet. Photograph the tray or type its letters.")
        return self.round.board

    def _before_reveal(self) -> None:
        if self.revealed:
            raise ConflictError("This round has been revealed already.")
