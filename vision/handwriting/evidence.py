"""What the recogniser made of one word, as a few hundred bytes that a match can keep.

Format 1: the byte 1; a byte that is 1 if the word is to be doubted whatever it reads as; then,
deflated, 27 bytes for each column of the word: -8 ln(chance) of the blank and of a to z.
"""

import zlib
from typing import NamedTuple

import numpy as np

from ...engine import BoggleError
from ..arrays import Array

VERSION = 1
MARKS = 27
MOST_COLUMNS = 128
_STEPS = 8  # to the nat
_FLOOR = -20  # nats; below this, differences mean nothing and would only cost bytes


class Evidence(NamedTuple):
    scores: Array
    """(columns, MARKS) log-probabilities."""
    suspect: bool

    def to_bytes(self) -> bytes:
        steps = np.rint(-_STEPS * self.scores[:MOST_COLUMNS].clip(_FLOOR, 0)).astype(np.uint8)
        return bytes([VERSION, self.suspect]) + zlib.compress(steps.tobytes())

    @staticmethod
    def from_bytes(stored: bytes) -> "Evidence":
        try:
            steps = zlib.decompressobj().decompress(stored[2:], MOST_COLUMNS * MARKS)
        except zlib.error:
            steps = b""
        if not steps or len(steps) % MARKS or stored[0] != VERSION:
            raise BoggleError(
                "A word's ink is damaged, or was read by a newer version. Snap the sheet again."
            )
        scores = np.frombuffer(steps, np.uint8).reshape(-1, MARKS) / -_STEPS
        return Evidence(scores, bool(stored[1]))
