"""Trace one word on the board.

This is a longest-path problem, so plain backtracking can take years on a board of one letter.
Every step first asks whether the rest of the word could fit the free dice at all.
"""

from collections import Counter

from ..board import Path
from .bitboard import BitBoard, each

_PATIENCE = 3000  # steps for one word. Real boards take tens; this is under half a second.


class Tracer:
    """Searches for one word, or for the start of it."""

    def __init__(self, bits: BitBoard, word: str) -> None:
        self._bits = bits
        self._word = word
        self._holding = {letter: bits.holding(letter) for letter in set(word)}
        self._steps = 0
        # For each position in the word: the dice that fit there, and the position after them.
        self._moves = [
            [(bits.showing[word[at:end]], end) for end in (at + 1, at + 2) if self._shown(at, end)]
            for at in range(len(word))
        ]

    @property
    def gave_up(self) -> bool:
        """Whether a search was cut short, which only a contrived board and word can bring about."""
        return self._steps > _PATIENCE

    def path(self) -> Path | None:
        """A path for the word: one through the challenge cube, if there is such a one."""
        found = self._search(len(self._word), 0)
        if found and self._bits.challenge:
            found = self._search(len(self._word), self._bits.challenge) or found
        return found

    def longest_start(self) -> Path:
        """A path for as much of the word as can be traced."""
        self._steps = 0
        for length in range(min(len(self._word), 2 * len(self._bits.cells)), 0, -1):
            if found := self._search(length, 0):
                return found
        return ()

    def walk(self) -> list[int]:
        """The dice of a path that may use a die again, or none if even that can't be done."""
        bits = self._bits
        layers = self._layers(0, len(self._word), bits.everything, bits.everything)
        dice: list[int] = []
        at, near = 0, bits.everything
        while layers and at < len(self._word):
            dice.append(min(each(layers[at] & near), key=dice.count))
            at, near = at + len(bits.letters[dice[-1]]), bits.around(1 << dice[-1])
        return dice

    def _shown(self, at: int, end: int) -> bool:
        return end <= len(self._word) and self._word[at:end] in self._bits.showing

    def _search(self, length: int, through: int) -> Path | None:
        bits = self._bits
        failed: set[tuple[int, int, int, int]] = set()

        def extend(at: int, near: int, free: int, through: int) -> Path | None:
            if at == length:
                return None if through else ()
            layers = self._layers(at, length, near, free)
            usable = 0
            for layer in layers:
                usable |= layer
            if not layers or through & ~usable or not self._enough(at, length, layers[0], usable):
                return None
            state = at, layers[0], usable, through
            self._steps += 1
            if state in failed or self.gave_up:
                return None
            failed.add(state)
            # The most hemmed-in die first, or it may be stranded later.
            for die in sorted(each(layers[0]), key=lambda d: _company(bits, d, usable)):
                bit, after = 1 << die, at + len(bits.letters[die])
                rest = extend(after, bits.around(bit), usable & ~bit, through & ~bit)
                if rest is not None:
                    return (bits.cells[die], *rest)
            return None

        return extend(0, bits.everything, bits.everything, through)

    def _layers(self, start: int, length: int, near: int, free: int) -> list[int]:
        """For each letter from `start`, the free dice that could begin there if reuse were legal.

        The list is empty if the word can't be finished even so.
        """
        around = self._bits.around
        reached = [0] * (length + 2)
        reached[start] = near & free
        for at in range(start, length):
            if at + 1 < length and not reached[at] and not reached[at + 1]:
                return []
            for dice, end in self._moves[at]:
                reached[end] |= around(reached[at] & dice) & free
        layers = [0] * (length + 2)
        for at in reversed(range(start, length)):
            for dice, end in self._moves[at]:
                layers[at] |= reached[at] & dice & (free if end == length else around(layers[end]))
        return layers[start:length] if layers[start] else []

    def _enough(self, at: int, length: int, first: int, usable: int) -> bool:
        """Whether the usable dice hold enough of each letter, and of letters in all."""
        spare = 0
        for letter, needed in Counter(self._word[at:length]).items():
            held = (usable & self._holding[letter]).bit_count()
            if held < needed:
                return False
            spare += held - needed
        # A die with one neighbour can only begin or end a path.
        dead_ends = sum(_company(self._bits, die, usable) < 2 for die in each(usable & ~first))
        return dead_ends - 1 <= spare


def _company(bits: BitBoard, die: int, dice: int) -> int:
    return (bits.around(1 << die) & dice).bit_count()
