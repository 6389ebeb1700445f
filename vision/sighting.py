"""What an OCR engine makes of one die, before the board as a whole is considered."""

from dataclasses import dataclass

from .underline import Letter

NOT_A_DIE = "!"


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
        return max(self.chances.values()) * (1 - self.odd)

    @property
    def legible(self) -> bool:
        return self.confidence > 0.6 and self.likeliest != "."
