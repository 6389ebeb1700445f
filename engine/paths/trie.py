"""A trie over a sorted word list that grows only where a search goes.

Building all of it takes over a second, and one board visits a hundredth of it. So a node is first
a range of the list, and is opened when a search needs its children. Plain lists, indexed by face,
are a third faster to search than dicts or objects.
"""

from bisect import bisect_left
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from ..notation import TWO_LETTER_FACES
from ..words.spelling import OWN_LETTERS

Node = list[Any]
"""Four fields, in a list because the search unpacks them in one step and `open` fills two in:

0. The letters that may come next, as bits. If no neighbouring die has one, the search turns back
   without opening the node. So until it is open this is a cheap guess, which may hold too many.
1. The children by slot, or None until the node is open.
2. The word that ends here, if any, so that the search never builds a string.
3. The prefix and its range of the list, which is all that `open` needs. None if no word is longer.
"""

Children = list[Node | None]

_PAIRS = {face[0].lower(): face.lower() for face in TWO_LETTER_FACES}
_PAST_Z = "\xff"  # sorts after every letter of every language

SLOTS = {
    letters: slot for slot, letters in enumerate([*ascii_lowercase, *OWN_LETTERS, *_PAIRS.values()])
}
"""Where each face's child is. A two-letter face has a child of its own, so a die is one step."""
NO_SLOT = len(SLOTS)
"""No child is ever here: the slot for a block, or a die in use."""
BITS = [1 << SLOTS[letters[0]] for letters in SLOTS] + [0]
"""For each slot, the bit of its first letter."""


class Trie:
    def __init__(self, words: Sequence[str]) -> None:
        """`words` is sorted, and spelled as the dice do."""
        self._words = words
        self.root = self.open([0, None, None, ("", 0, len(words))])

    def open(self, node: Node) -> Children:
        """Give the node its children. Two threads may do so at once, and both are right."""
        words = self._words
        prefix, start, stop = node[3]
        children: Children = [None] * (NO_SLOT + 1)
        letters = 0
        start += node[2] is not None
        while start < stop:
            longer = words[start][: len(prefix) + 1]
            end = bisect_left(words, longer + _PAST_Z, start, stop)
            slot = SLOTS[longer[-1]]
            children[slot] = self._bud(longer, start, end)
            letters |= 1 << slot
            if pair := _PAIRS.get(longer[-1]):
                first = bisect_left(words, prefix + pair, start, end)
                if first < end and words[first].startswith(prefix + pair):
                    last = bisect_left(words, prefix + pair + _PAST_Z, first, end)
                    children[SLOTS[pair]] = self._bud(prefix + pair, first, last)
            start = end
        node[0], node[1] = letters, children
        return children

    def _bud(self, prefix: str, start: int, stop: int) -> Node:
        first, last, at = self._words[start], self._words[stop - 1], len(prefix)
        word = first if len(first) == at else None
        # The list is sorted, so every next letter lies between the first word's and the last's.
        if len(last) == at:
            return [0, None, word, None]
        low = SLOTS[self._words[start + (word is not None)][at]]
        return [(2 << SLOTS[last[at]]) - (1 << low), None, word, (prefix, start, stop)]
