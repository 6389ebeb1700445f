"""What an OCR engine makes of one die, before the board as a whole is considered."""

from dataclasses import dataclass

from .underline import Letter

NOT_A_DIE = "!"
_OVERLOOKED = 0.1
"""How much less likely a letter is in a cell where the finder saw no die."""


@dataclass(frozen=True)
class Sighting:
    chances: dict[Letter, float]
    """The likeliest way to read each face, with that face's chance. Likeliest face first."""
    not_a_die: float = 0.0
    odd: float = 0.0
    """The chance that this is none of our faces (an Ä, a digit) or is half hidden."""

    @property
    def likeliest(self) -> str:
        return next(iter(self.chances)).face

    @property
    def confidence(self) -> float:
        return max(map(self.confidence_in, self.chances))

    def confidence_in(self, letter: Letter) -> float:
        return self.chances[letter] * (1 - self.odd)

    @property
    def legible(self) -> bool:
        return self.confidence > 0.6 and self.likeliest != "."

    def where_no_die_was_found(self) -> "Sighting":
        weights = {
            letter: chance * (1 if letter.face == "." else _OVERLOOKED)
            for letter, chance in self.chances.items()
        }
        total = 1 - sum(self.chances.values()) + sum(weights.values())
        ranked = sorted(weights.items(), key=lambda item: -item[1])
        chances = {letter: weight / total for letter, weight in ranked}
        return Sighting(chances, self.not_a_die / total, self.odd)
