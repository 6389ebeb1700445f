"""Let the players' words check the photo: would another reading of one die make them good?"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .board import Cell, cell_name
from .paths.bitboard import BitBoard
from .paths.tracing import Tracer
from .text import listed
from .verdicts import Judgement, Referee, Verdict

Alternatives = Mapping[Cell, Iterable[tuple[str, float]]]
"""For each die, the other faces that it may show, each with its probability."""

# A word rescued by chance is about this much less likely than one rescued because the die was
# misread. So one word needs a 1% reading, two need 0.03%, and three carry any that was offered.
_ODDS_PER_WORD = 30.0
_ODDS_NEEDED = 0.3
_LEAST_CONFIDENCE = 2e-5


@dataclass(frozen=True)
class DieFix:
    """A suggestion that one die was misread. Nothing applies it until the players do."""

    cell: Cell
    face: str
    words: tuple[str, ...]
    """The refused words that it would make good."""
    fix: str
    """As `Board.with_fix` and `--fix` take it."""
    reason: str

    def to_json(self) -> dict[str, Any]:
        return {
            "cell": list(self.cell),
            "face": self.face,
            "words": list(self.words),
            "fix": self.fix,
            "reason": self.reason,
        }


def suggest_fixes(
    referee: Referee, judgements: Iterable[Judgement], alternatives: Alternatives
) -> tuple[DieFix, ...]:
    """The likeliest fix for each group of stuck words, best first."""
    fixes: list[DieFix] = []
    candidates = _candidates(referee, {each.word: each for each in judgements}, alternatives)
    for _, fix in sorted(candidates, key=lambda candidate: -candidate[0]):
        if not any(fix.cell == best.cell or set(fix.words) <= set(best.words) for best in fixes):
            fixes.append(fix)
    return tuple(fixes)


def _candidates(
    referee: Referee, judged: Mapping[str, Judgement], alternatives: Alternatives
) -> Iterator[tuple[float, DieFix]]:
    board = referee.board
    untraced = (Verdict.NOT_ON_BOARD, Verdict.DIE_REUSED)
    stuck = [w for w, each in judged.items() if each.verdict in untraced and referee.accepts(w)]
    for cell, faces in alternatives.items() if stuck else ():
        relying = [word for word, each in judged.items() if cell in (each.path or ())]
        for face, confidence in faces:
            hopeful = [word for word in stuck if face.lower() in word]
            if not hopeful:
                continue
            fixed = board.with_face(cell, face)
            bits = BitBoard(fixed, referee.rules.plain_q)
            rescued = tuple(word for word in hopeful if Tracer(bits, word).path())
            gain = rescued and len(rescued) - sum(not Tracer(bits, w).path() for w in relying)
            if not gain or gain < 0:
                continue
            odds = max(confidence, _LEAST_CONFIDENCE) * _ODDS_PER_WORD ** min(gain, 100)
            if odds >= _ODDS_NEEDED:
                fix = f"{cell_name(cell)}={fixed.label(cell)}"
                yield (
                    odds,
                    DieFix(cell, face, rescued, fix, _reason(cell, board[cell], face, rescued)),
                )


def _reason(cell: Cell, read: str, face: str, words: tuple[str, ...]) -> str:
    shown = [word.upper() for word in words[:5]] + [f"{len(words) - 5} more"] * (len(words) > 5)
    was = {"#": "a block", ".": "empty"}.get(read, read)
    return (
        f"{listed(shown)} would count if the die in row {cell[0] + 1}, column {cell[1] + 1} "
        f"were {face}, not {was}."
    )
