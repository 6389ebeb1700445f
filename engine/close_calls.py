"""Whether the winner depends on handwriting that the reader wasn't sure of."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .rounds import Round
from .rules import Rules
from .verdicts import Referee, Verdict
from .words.dictionary import Dictionary
from .words.spelling import fold


class Unsure(NamedTuple):
    """A piece of writing that may be another word than the one shown, or none."""

    player: str
    shown: str
    alternatives: tuple[str, ...]
    counted: bool = True
    """Whether the round scored it. A word that seems struck out wasn't."""


def deciding_words(
    scored: Round, unsure: Sequence[Unsure], rules: Rules, dictionary: Dictionary
) -> list[Unsure]:
    """Words that, read otherwise, would change who wins: the weightiest first. Or none."""
    if not unsure:
        return []
    race = _Race(scored, Referee(scored.board, rules, dictionary))
    for rival, _ in Counter(scored.scores).most_common():
        for winner in scored.winners:
            if rival != winner and (words := race.upset(rival, winner, unsure)):
                return words
    return []


class _Race:
    """The margin between two players, as doubtful words are read one way or another."""

    def __init__(self, scored: Round, referee: Referee) -> None:
        self._scored, self._rules = scored, referee.rules
        self._judged = cache(lambda player, word: referee.judge_list([word], player)[0])

    def upset(self, rival: str, winner: str, unsure: Sequence[Unsure]) -> list[Unsure]:
        """Take the rereading that helps the rival most, until they catch up or nothing helps."""
        self._pair = rival, winner
        self._writers: dict[str, Counter[str]] = {}
        for player in self._scored.players:
            for judgement in player.words:
                self._write(player.name, judgement.word, 1)
        behind = self._scored.scores[winner] - self._scored.scores[rival] or 1  # to break a tie
        left, reread = list(unsure), list[Unsure]()
        while left:
            left.sort(key=lambda each: -self._best(each)[0])
            helpful = len(reread)
            for each in list(left):
                gain, word = self._best(each)
                if gain > 0:
                    self._reread(each, word)
                    left.remove(each)
                    reread.append(each)
                    if (behind := behind - gain) <= 0:
                        return reread
            if len(reread) == helpful:
                break
        return []

    def _best(self, unsure: Unsure) -> tuple[int, str | None]:
        gains = {}
        for word in (None, unsure.shown, *unsure.alternatives):
            gains[word] = self._reread(unsure, word)
            self._reread(unsure, word, step=-1)
        best = max(gains, key=gains.__getitem__)
        return gains[best], best

    def _reread(self, unsure: Unsure, word: str | None, step: int = 1) -> int:
        """What the rival gains by it. A `step` of -1 takes it back."""
        lost = self._write(unsure.player, unsure.shown, -step) if unsure.counted else 0
        return lost + (self._write(unsure.player, word, step) if word else 0)

    def _write(self, player: str, word: str, times: int) -> int:
        word = fold(word, self._rules.language)
        writers = self._writers.setdefault(word, Counter())
        before = self._margin(word)
        writers[player] += times
        return self._margin(word) - before

    def _margin(self, word: str) -> int:
        rival, winner = self._pair
        return self._points(rival, word) - self._points(winner, word)

    def _points(self, player: str, word: str) -> int:
        writers = +self._writers[word]
        if player not in writers:
            return 0
        finders = [name for name in writers if self._judged(name, word).verdict is Verdict.VALID]
        shared = player in finders and len(finders) > 1
        keeps = not self._rules.crossing_out or self._rules.keeps_shared_words(player)
        return 0 if shared and not keeps else int(self._judged(player, word).points)
