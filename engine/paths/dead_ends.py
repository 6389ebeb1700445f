"""Say, in one sentence, why a word can't be traced."""

from collections import Counter
from typing import NamedTuple

from ..board import Path
from ..text import listed
from .bitboard import BitBoard, each
from .tracing import Tracer


class DeadEnd(NamedTuple):
    needs_reuse: bool
    """Whether using a die again would get the word through."""
    reason: str
    trace: Path
    """How far the word gets."""


def explain(bits: BitBoard, word: str, tracer: Tracer) -> DeadEnd:
    """Explain a word for which `tracer` found no path."""
    gave_up, walk, trace = tracer.gave_up, tracer.walk(), tracer.longest_start()
    if gave_up:
        reason = (
            f"No path for {word.upper()} turned up, and this board has too many to try them all."
        )
    elif walk:
        reason = _reused(bits, word, walk)
    elif tracer.gave_up:  # on the start of the word: the whole is certainly not there
        reason = f"{word.upper()} can't be traced on this board."
    else:
        reason = _stopped(bits, word, [bits.cells.index(cell) for cell in trace])
    return DeadEnd(bool(walk), reason, trace)


def _reused(bits: BitBoard, word: str, walk: list[int]) -> str:
    uses = Counter(walk)
    needed = Counter(bits.letters[die] for die in walk)
    scarce = [face for face, count in needed.items() if count > bits.showing[face].bit_count()]
    letters = scarce[0] if scarce else bits.letters[uses.most_common(1)[0][0]]
    face, there = letters.capitalize(), bits.showing[letters].bit_count()
    if there == 1:
        times = "twice" if needed[letters] == 2 else f"{needed[letters]} times"
        need = f"the {face} {times}"
    elif scarce:
        need = f"{needed[letters]} {face}'s but the board has {there}"
    else:
        need = f"the same {face} twice"
    return f"{word.upper()} needs {need}, and a die can be used only once."


def _stopped(bits: BitBoard, word: str, dice: list[int]) -> str:
    done = "".join(bits.letters[die] for die in dice)
    letter = word[len(done)]
    wanted = letter.upper()
    there = f"{done.upper()} is there, but " if dice else ""
    near = bits.around(1 << dice[-1]) if dice else bits.everything
    halves = {bits.letters[die].capitalize() for die in each(bits.holding(letter) & near)} - {
        wanted
    }

    if not bits.holding(letter):
        why = f"the board has no {wanted}"
    elif bits.showing.get(letter, 0) & near:
        why = f"the {wanted} beside it has been used already"
    elif halves:
        faces = listed(sorted(halves), "or")
        why = f"the {wanted} on the {faces} die can't be used without its other letter"
    else:
        last = bits.letters[dice[-1]].capitalize()
        why = f"no {wanted} touches that {last}"
        if last == wanted:
            why = f"no other {wanted} touches that {last}, and a die can be used only once"
    sentence = f"{there}{why}."
    return sentence[0].upper() + sentence[1:]
