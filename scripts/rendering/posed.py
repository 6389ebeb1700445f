"""A chosen board in good light, for samples and tests."""

from collections.abc import Sequence

import numpy as np
from boggle_scorer.engine import Board

from .camera import Camera
from .chance import clouds
from .dice import Light
from .faces import Side
from .scene import Scene, render_tray
from .sets import PALE_WOOD, DiceSet, colour


def posed_tray(
    board: str | Sequence[Side],
    dice_set: DiceSet,
    *,
    tilt: float = 10,
    bearing: float = 5,
    pixels: int = 1000,
    room: float = 1.1,
) -> Scene:
    """A board in notation has its dice turned at random. `room` is the cells of table round it."""
    rng = np.random.default_rng(3)
    if isinstance(board, str):
        faces = Board.parse(board).faces
        turns = (90 * rng.integers(4, size=len(faces))).tolist()
        barred = tuple(dice_set.lettering.underlined)
        board = [Side(f, t, t if f in barred else None) for f, t in zip(faces, turns, strict=True)]
    camera = Camera.framing(
        dice_set.size / 2 + room, pixels * 3 // 2, tilt=tilt, bearing=bearing, roll=0, distance=14
    )
    shape = (camera.pixels, camera.pixels)
    grain = 1 + 0.035 * clouds(rng, shape, 4, 90) + 0.02 * clouds(rng, shape, 14, 400)
    light = Light(np.array([-0.36, -0.48, 0.8], np.float32), ambient=0.85)
    scene = render_tray(rng, dice_set, board, camera, light, colour(PALE_WOOD) * grain[..., None])
    return scene.resized(2 / 3)
