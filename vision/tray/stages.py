"""Save each stage's picture, for a bug report."""

from pathlib import Path

import numpy as np

from ...engine import BoggleError
from .. import imaging
from ..arrays import Array, Picture, Points, project
from .find import Tray
from .look import Look
from .overlay import draw_overlay
from .reading import Reading
from .rectify import straighten

_MARK = (255, 0, 200)


class Stages:
    """Numbers the pictures in the order they were made. With no folder it does nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._saved = 0

    def photo(self, picture: Picture) -> None:
        if self._folder:
            self._save("photo", picture)

    def look(self, seen: Look, name: str = "glance") -> None:
        if self._folder:
            size = 2 * seen.view.shape[1], 2 * seen.view.shape[0]
            view, area, centres = (
                imaging.stretch(plane, *size) for plane in (seen.view, seen.area, seen.centres)
            )
            dimmed = view * (0.4 + 0.6 * area[..., None])
            self._save(name, (dimmed + (_MARK - dimmed) * centres[..., None]).astype(np.uint8))

    def tray(self, picture: Picture, tray: Tray, crops: Array) -> None:
        if not self._folder:
            return
        self.look(tray.looks[1], "closer")
        self.look(tray.looks[-1], "from-above")
        dice = project(tray.grid, tray.centres).reshape(tray.size, tray.size, 2)
        self._save("lattice", _with_lines(picture, [*dice, *dice.transpose(1, 0, 2)]))
        self._save("straightened", straighten(picture, tray.grid, tray.size))
        framed = np.pad(crops, ((0, 0), (2, 2), (2, 2), (0, 0)), constant_values=255)
        self._save("dice", np.vstack([np.hstack(list(row)) for row in np.split(framed, tray.size)]))

    def reading(self, reading: Reading) -> None:
        if self._folder:
            self._save("reading", np.asarray(draw_overlay(reading)))

    def _save(self, name: str, picture: Picture) -> None:
        from PIL import Image

        assert self._folder is not None
        self._saved += 1
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            Image.fromarray(picture).save(self._folder / f"{self._saved:02}-{name}.png")
        except OSError as error:
            raise BoggleError(
                f"The stages' pictures can't be saved: {error.strerror}. Name another folder."
            ) from None


def _with_lines(picture: Picture, lines: list[Points]) -> Picture:
    from PIL import Image, ImageDraw

    image = Image.fromarray(picture)
    for line in lines:
        ImageDraw.Draw(image).line(line.ravel().tolist(), _MARK, 1 + max(picture.shape) // 400)
    return np.asarray(image)
