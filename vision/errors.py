"""Why a photo gave no reading."""

from typing import Literal

from ..engine.errors import BoggleError

Cause = Literal["no_tray", "cut_off", "covered", "blurred", "dark"]

_ADVICE: dict[Cause, str] = {
    "no_tray": "Take the lid off, and photograph the whole tray from above, filling half the frame.",
    "cut_off": "part of it is out of the frame. Step back until all four edges of the tray show.",
    "covered": "some of the dice are hidden. Move hands and papers off it, and take it again.",
    "blurred": "the photo is too blurred. Come closer, hold still, tap to focus, and take it again.",
    "dark": "the photo is too dark. Put a light on, or move the tray under one.",
}


class PhotoError(BoggleError):
    """The photo can't be opened, or is over a limit."""


class NoTrayError(PhotoError):
    """The photo opened, but shows no tray that can be read. `cause` says why."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        lead = "No tray found" if self.cause in ("no_tray", "blurred", "dark") else "No whole tray"
        advice = _ADVICE[self.cause]
        return f"{lead}: {advice[0].lower()}{advice[1:]}"


class OcrUnavailableError(BoggleError):
    """The chosen OCR engine is not installed."""
