"""What is worth saying aloud at a reveal."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .players import leaders
from .verdicts import Judgement


class Feat(NamedTuple):
    word: str
    points: int
    players: tuple[str, ...]


class Highlights(NamedTuple):
    honours: tuple[str, ...]
    """The winners, unless nobody scored."""
    best: Feat | None
    longest: Feat | None
    """Crossed out or not."""
    most_alone: tuple[str, ...]
    """Whoever has the most words that nobody else found."""
    found_alone: int


def highlights(lists: Mapping[str, Sequence[Judgement]]) -> Highlights:
    good = [(name, word) for name, words in lists.items() for word in words if word.counts]
    finders = Counter(word.word for _, word in good)
    alone = Counter(name for name, word in good if finders[word.word] == 1)
    scores = {name: sum(word.points for word in words) for name, words in lists.items()}
    most = max(alone.values(), default=0)
    return Highlights(
        honours=leaders(scores) if max(scores.values(), default=0) > 0 else (),
        best=_top([each for each in good if each[1].points], lambda w: (w.points, len(w.word))),
        longest=_top(good, lambda word: (len(word.word), word.points)),
        most_alone=leaders(alone),
        found_alone=most,
    )


def _top(
    words: list[tuple[str, Judgement]], rank: Callable[[Judgement], tuple[int, int]]
) -> Feat | None:
    top = max((word for _, word in words), key=rank, default=None)
    if top is None:
        return None
    same = (name for name, word in words if (word.word, word.points) == (top.word, top.points))
    return Feat(top.word, top.points, tuple(same))
