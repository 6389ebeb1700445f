"""Say, in one sentence, why a word can't be traced."""

from collections import Counter
from typing import NamedTuple

from .board import Path
from .grid import Grid, each
from .text import listed
from .tracing import Tracer


class DeadEnd(NamedTuple):
    needs_reuse: bool
    """Whether using a die again would get the word through."""
    reason: str
    trace: Path
    """How far the word gets."""


def explain(grid: Grid, word: str, tracer: Tracer) -> DeadEnd:
    """Explain a word for which `tracer` found no path."""
    gave_up, walk, trace = tracer.gave_up, tracer.walk(), tracer.longest_start()
    if gave_up:
        reason = (
            f"No path for {word.upper()} turned up, and this board has too many to try them all."
        )
    elif walk:
        reason = _reused(grid, word, walk)
    elif tracer.gave_up:  # on the start of the word: the whole is certainly not there
        reason = f"{word.upper()} can't be traced on this board."
    else:
        reason = _stopped(grid, word, [grid.cells.index(cell) for cell in trace])
    return DeadEnd(bool(walk), reason, trace)


def _reused(grid: Grid, word: str, walk: list[int]) -> str:
    uses = Counter(walk)
    needed = Counter(grid.letters[die] for die in walk)
    scarce = [face for face, count in needed.items() if count > grid.showing[face].bit_count()]
    letters = scarce[0] if scarce else grid.letters[uses.most_common(1)[0][0]]
    face, there = letters.capitalize(), grid.showing[letters].bit_count()
    if there == 1:
        times = "twice" if needed[letters] == 2 else f"{needed[letters]} times"
        need = f"the {face} {times}"
    elif scarce:
        need = f"{needed[letters]} {face}'s but the board has {there}"
    else:
        need = f"the same {face} twice"
    return f"{word.upper()} needs {need}, and a die can be used only once."


def _stopped(grid: Grid, word: str, dice: list[int]) -> str:
    done = "".join(grid.letters[die] for die in dice)
    letter = word[len(done)]
    wanted = letter.upper()
    there = f"{done.upper()} is there, but " if dice else ""
    near = grid.around(1 << dice[-1]) if dice else grid.everything
    halves = {grid.letters[die].capitalize() for die in each(grid.holding(letter) & near)} - {
        wanted
    }

    if not grid.holding(letter):
        why = f"the board has no {wanted}"
    elif grid.showing.get(letter, 0) & near:
        why = f"the {wanted} beside it has been used already"
    elif halves:
        faces = listed(sorted(halves), "or")
        why = f"the {wanted} on the {faces} die can't be used without its other letter"
    else:
        last = grid.letters[dice[-1]].capitalize()
        why = f"no {wanted} touches that {last}"
        if last == wanted:
            why = f"no other {wanted} touches that {last}, and a die can be used only once"
    sentence = f"{there}{why}."
    return sentence[0].upper() + sentence[1:]
