"""Score a round: verify, cross out, add up, and see what everyone missed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, NamedTuple

from .board import Board, Cell, path_to_json
from .die_fixes import Alternatives, DieFix, suggest_fixes
from .doubt import with_doubt
from .given import Words, as_cells, by_name
from .paths.solver import Solution
from .players import leaders, player_names
from .rules import Rules
from .text import listed
from .verdicts import Judgement, Referee, Verdict
from .words.dictionary import Dictionary
from .words.ranking import BoardWord, Order, words_json

_ENDINGS = ("d", "r", "es", "ed", "er", "ers", "est", "ing", "ly")  # one letter: after an E


class NearMiss(NamedTuple):
    """A word that a player didn't write, one ending away from one that they did."""

    written: str
    word: str
    points: int


@dataclass(frozen=True)
class PlayerScore:
    """One player's round."""

    name: str
    words: tuple[Judgement, ...]
    share: float
    """The part of the board's points that they found, shared words included, from 0 to 1."""
    near_misses: tuple[NearMiss, ...]

    @property
    def score(self) -> int:
        return sum(judgement.points for judgement in self.words)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "score": self.score,
            "share": round(self.share, 4),
            "words": [judgement.to_json() for judgement in self.words],
            "near_misses": [miss._asdict() for miss in self.near_misses],
        }


@dataclass(frozen=True)
class Round:
    """A scored round."""

    solution: Solution
    players: tuple[PlayerScore, ...]
    missed: tuple[BoardWord, ...]
    """The board's words that nobody wrote, offensive ones included, in no set order."""
    fixes: tuple[DieFix, ...]
    """Dice that the players' words suggest were misread."""

    @property
    def board(self) -> Board:
        return self.solution.board

    @property
    def scores(self) -> dict[str, int]:
        return {player.name: player.score for player in self.players}

    @property
    def winners(self) -> tuple[str, ...]:
        return leaders(self.scores)

    def to_json(
        self,
        *,
        doubtful: Iterable[Cell] = (),
        order: Order = "common",
        show_offensive: bool = False,
    ) -> dict[str, Any]:
        """The object that `boggle score --json` prints. `doubtful` comes from the photo."""
        missed = [found for found in self.missed if show_offensive or not found.offensive]
        return {
            "board": str(self.board),
            "doubtful": path_to_json(doubtful),
            "winners": list(self.winners),
            "players": [player.to_json() for player in self.players],
            "missed": words_json(missed, order),
            "missed_left_out": len(self.missed) - len(missed),
            "ranked": self.solution.ranked,
            "total_words": len(self.solution.words),
            "total_points": self.solution.total_points,
            "fixes": [fix.to_json() for fix in self.fixes],
        }


def score_round(
    board: Board | str,
    lists: Mapping[str, Words],
    rules: Rules | None = None,
    dictionary: Dictionary | None = None,
    *,
    alternatives: Alternatives | None = None,
    doubtful: Iterable[Cell] = (),
) -> Round:
    """Score each player's words.

    With the reader's `alternatives`, also look for misread dice. With its `doubtful` dice, say
    which verdicts hinge on them.
    """
    names = player_names(by_name(lists, "words"))
    referee = Referee(board, rules, dictionary)
    judged = {
        name: referee.judge_list(words, name)
        for name, words in zip(names, lists.values(), strict=True)
    }
    if cells := as_cells(referee.board, doubtful):
        doubted = cache(partial(with_doubt, referee, doubtful=cells))
        judged = {name: list(map(doubted, judgements)) for name, judgements in judged.items()}
    finders: dict[str, list[str]] = defaultdict(list)
    for name, judgements in judged.items():
        for judgement in judgements:
            if judgement.verdict is Verdict.VALID:
                finders[judgement.word].append(name)

    everything = [judgement for judgements in judged.values() for judgement in judgements]
    written = {judgement.word for judgement in everything}
    counted_once = (each for each in everything if each.verdict is not Verdict.REPEATED)
    return Round(
        referee.solution,
        tuple(_player_score(referee, name, judged[name], finders) for name in names),
        tuple(found for found in referee.solution.words if found.word not in written),
        suggest_fixes(referee, counted_once, alternatives or {}),
    )


def _player_score(
    referee: Referee, name: str, judgements: list[Judgement], finders: Mapping[str, list[str]]
) -> PlayerScore:
    keeps = _why_kept(referee.rules, name)
    words = tuple(
        _crossed_out(each, [other for other in finders[each.word] if other != name], keeps)
        if each.verdict is Verdict.VALID
        else each
        for each in judgements
    )
    good = [each for each in judgements if each.verdict is Verdict.VALID]
    found = sum(each.points for each in good if each.word in referee.on_board)
    share = found / (referee.solution.total_points or 1)
    near_misses = _near_misses(referee, good, {each.word for each in judgements})
    return PlayerScore(name, words, share, tuple(sorted(near_misses, key=lambda m: -m.points)))


def _why_kept(rules: Rules, player: str) -> str | None:
    if not rules.crossing_out:
        return "nothing is crossed out at this table"
    return "this player's words are never crossed out" if rules.keeps_shared_words(player) else None


def _crossed_out(judgement: Judgement, others: list[str], keeps: str | None) -> Judgement:
    if not others:
        return judgement
    shared = replace(judgement, shared_with=tuple(others))
    also = f"{listed(others)} had {judgement.word.upper()} too"
    if keeps:
        return replace(shared, reason=f"{also}, but {keeps}.")
    return replace(
        shared, verdict=Verdict.SHARED, points=0, reason=f"{also}, so it is crossed out."
    )


def _near_misses(referee: Referee, good: list[Judgement], seen: set[str]) -> Iterator[NearMiss]:
    for written in (judgement.word for judgement in good):
        forms = [written + "s", written.removesuffix("s")]
        forms += [written + ending for ending in _ENDINGS if len(ending) > 1 or written[-1] == "e"]
        forms += [written + "y", written.removesuffix("e") + "ing"]
        for place, word in enumerate(forms):
            found = referee.on_board.get(word)
            # Anyone might have added an S; nobody kicks themselves over MINTER.
            if found and not found.offensive and word not in seen and (found.common or not place):
                seen.add(word)
                yield NearMiss(written, word, found.points)
