"""The reader's answer."""

from dataclasses import dataclass, field
from typing import Any

from PIL import Image

from ...engine.board import Board, Cell


@dataclass(frozen=True)
class DieReading:
    """One die. `turn` is how far its letter lies clockwise from upright, in the grid as printed."""

    cell: Cell
    face: str
    confidence: float
    turn: int
    underlined: bool
    doubtful: bool
    alternatives: tuple[tuple[str, float], ...]
    """Other faces with their confidence, likeliest first."""


@dataclass(frozen=True)
class Reading:
    """A tray as read. Row 0 is the row nearest the top of the photo."""

    board: Board
    dice: tuple[DieReading, ...]
    edition: str | None
    """The known edition that best explains the dice, if any can."""
    warnings: tuple[str, ...]
    tray: Image.Image = field(repr=False, compare=False)
    """The straightened tray, square and RGB: each die fills its square of the grid."""

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        """The cells that a player should check against the tray."""
        return tuple(die.cell for die in self.dice if die.doubtful)

    def to_json(self) -> dict[str, Any]:
        """What `boggle read --json` prints, less the photo's name."""
        return {
            "board": str(self.board),
            "doubtful": [list(cell) for cell in self.doubtful],
            "dice": [
                {
                    "cell": list(die.cell),
                    "face": die.face,
                    "confidence": die.confidence,
                    "turn": die.turn,
                    "underlined": die.underlined,
                    "alternatives": [
                        {"face": face, "confidence": confidence}
                        for face, confidence in die.alternatives
                    ],
                }
                for die in self.dice
            ],
            "edition": self.edition,
            "warnings": list(self.warnings),
        }
