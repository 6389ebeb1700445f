"""Read a photo for a command. Importing this loads the imaging libraries."""

from argparse import Namespace
from pathlib import Path

from ...engine.internal import quoted
from ...vision import PhotoError, Reading, draw_overlay, read_photo
from .boards import Tray, fixed_cells, with_fixes
from .status import NoReadingError, UsageError
from .terminal import warn

_OVERLAY_FORMATS = (".png", ".jpg", ".jpeg", ".webp")


def read_tray(
    photo: str, options: Namespace, overlay: Path | None, stages: Path | None
) -> tuple[Tray, Reading]:
    """Read one photo, show its warnings, save the pictures asked for, and apply the fixes."""
    if overlay:
        _check_overlay(overlay, photo)
    try:
        reading = read_photo(photo, ocr=options.ocr, stages=stages)
    except PhotoError as problem:
        raise NoReadingError(problem) from None
    for warning in reading.warnings:
        warn(f"{photo}: {warning}")
    if overlay:
        try:
            overlay.parent.mkdir(parents=True, exist_ok=True)
            draw_overlay(reading).save(overlay)
        except OSError as problem:
            raise UsageError(f"Can't write {quoted(overlay, 200)}: {problem.strerror}.") from None
    fixed = fixed_cells(options.fix)
    tray = Tray(
        with_fixes(reading.board, options.fix),
        tuple(cell for cell in reading.doubtful if cell not in fixed),
        {die.cell: die.alternatives for die in reading.dice if die.cell not in fixed},
        reading.edition,
    )
    return tray, reading


def _check_overlay(overlay: Path, photo: str) -> None:
    if overlay.suffix.lower() not in _OVERLAY_FORMATS:
        raise UsageError(f"End the overlay's name {quoted(overlay, 200)} in .png or .jpg.")
    if overlay.exists() and Path(photo).exists() and overlay.samefile(photo):
        raise UsageError("The overlay would replace the photo. Give it another name.")
