"""The dice of each known edition, and which boards they can make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

from .board import Board

_BIG_CORE = """
    AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY CEIPST DHHLOR DHLNOR EMOTTT ENSSSU
    GORRVW NOOTUW OOOTTU
"""
_DICE = {
    ("classic-1976", 4): """
        AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BFIORX
        DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW""",
    ("new-1987", 4): """
        AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
        DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ""",
    ("french", 4): """
        AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS
        DENOST EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU""",
    ("big-1979", 5): f"""{_BIG_CORE}
        BJKQuXZ CCENST CEIILT CEILPT DDHNOT DHLNOR EIIITT FIPRSY IPRRRY""",
    ("master-deluxe", 5): f"""{_BIG_CORE}
        BJKQuXZ CCNSTW CEIILT CEILPT DDLNOR DHHNOT EIIITT FIPRSY HIPRRY""",
    ("big-2011", 5): f"""{_BIG_CORE}
        AnErHeInQuTh BBJKXZ CCENST DDHNOT DHHNOW EIIITT EIILST EILPST IPRSYY""",
    ("big-26-cubes", 5): f"""{_BIG_CORE}
        AnErHeInQuTh BJKQuXZ CCENST CEIILT CEILPT DDHNOT DHHLNO EIIITT FIPRSY IKLQuUW""",
    ("super-big", 6): f"""{_BIG_CORE}
        ###EIO AAEEOO ABDEIO AEILMN AEINOU AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT
        CFGNUY DDHNOT DHHNOW EHILRS EIILST EILPST HIRSTV HOPRST IPRSYY JKQuWXZ""",
}
_CHALLENGE_CUBE = "IKLMQuU"


@dataclass(frozen=True)
class Edition:
    name: str
    size: int
    dice: tuple[tuple[str, ...], ...]

    def can_make(self, faces: Sequence[str]) -> bool:
        """Whether each of these faces can come from a die of its own."""
        showing: dict[int, str] = {}

        def seat(face: str, tried: set[int]) -> bool:
            for index, die in enumerate(self.dice):
                if face in die and index not in tried:
                    tried.add(index)
                    if index not in showing or seat(showing[index], tried):
                        showing[index] = face
                        return True
            return False

        return all(seat(face, set()) for face in faces)

    def fit(self, faces: Sequence[str]) -> float:
        """The log chance of these faces, were each thrown with any one of the dice."""
        sides = [side for die in self.dice for side in die]
        return sum(log(sides.count(face) / len(sides)) for face in faces)


def _dice(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(re.findall("[A-Z#][a-z]?", die)) for die in text.split())


EDITIONS = tuple(Edition(name, size, _dice(text)) for (name, size), text in _DICE.items())


def likely_edition(size: int, faces: Sequence[str], *, with_cube: bool = False) -> str | None:
    """The edition of that size that best explains these faces, which need not fill the board.

    `with_cube` lets the challenge cube stand in for one die.
    """
    extra = _dice(_CHALLENGE_CUBE) if with_cube else ()
    sets = [Edition(e.name, size, e.dice + extra) for e in EDITIONS if e.size == size]
    able = [edition for edition in sets if edition.can_make(faces)]
    return max(able, key=lambda edition: edition.fit(faces)).name if able else None


def shakes(edition: str, count: int, seed: int = 0) -> Iterator[Board]:
    """Boards as that edition's tray would give them, the same for the same seed."""
    from random import Random  # no command needs it, and they start sooner without

    known = next(each for each in EDITIONS if each.name == edition)
    rng = Random(seed)
    for _ in range(count):
        yield Board(tuple(map(rng.choice, rng.sample(known.dice, known.size**2))))
