"""A trie over a sorted word list that grows only where a search goes.

Building all of it takes a second, and one board visits a hundredth of it. So a node starts as a
bud: a range of the list. Once opened it is a plain dict from a die's letters to the next node.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from .notation import TWO_LETTER_FACES

Entry = TypeVar("Entry")
Node = dict[str, Any]

MARK = ""
"""The key of a bud's range or, in an open node that ends a word, of that word's entry."""

_PAIRS = {face[0].lower(): face.lower() for face in TWO_LETTER_FACES}
_PAST_ANY_LETTER = "\U0010ffff"


class Trie(Generic[Entry]):
    def __init__(self, words: Sequence[str], entry: Callable[[int], Entry]) -> None:
        """`entry` gives what a search should find for the word at an index."""
        self._words = words
        self._entry = entry
        self.root: Node = {}
        self._open(self.root, "", 0, len(words))

    def visit(self, node: Node) -> Entry | None:
        """Open the node if it is a bud, and return the entry of the word that ends there."""
        mark = node.get(MARK)
        if type(mark) is list:
            self._open(node, *mark)
            return node.get(MARK)
        return mark

    def _open(self, node: Node, prefix: str, low: int, high: int) -> None:
        words = self._words
        is_word = low < high and words[low] == prefix
        start = low + is_word
        while start < high:
            longer = words[start][: len(prefix) + 1]
            end = bisect_left(words, longer + _PAST_ANY_LETTER, start, high)
            node[longer[-1]] = {MARK: [longer, start, end]}
            if pair := _PAIRS.get(longer[-1]):
                first = bisect_left(words, prefix + pair, start, end)
                last = bisect_left(words, prefix + pair + _PAST_ANY_LETTER, first, end)
                if first < last:
                    node[pair] = {MARK: [prefix + pair, first, last]}
            start = end
        # The mark changes last, so that another thread never takes a half-open node for open.
        if is_word:
            node[MARK] = self._entry(low)
        else:
            node.pop(MARK, None)
