"""Draw the empty tray on its table, as a stack of level slices through a plan of heights."""

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array, scaling
from numpy.random import Generator

from .camera import Camera
from .chance import any_colour, clouds
from .sets import DiceSet

TABLE = -1.0
_FLOOR = -0.875
_PLAN = 256
_SLICES = 12


def draw_tray(
    rng: Generator, dice_set: DiceSet, camera: Camera, table: Array
) -> tuple[Array, Array]:
    """The picture (float32 RGB) of the tray on `table`, and the height seen at each pixel."""
    reach = dice_set.size * 0.5 + 2.5
    heights, colours = _plan(rng, dice_set, reach)
    from_plan = scaling(2 * reach / (_PLAN - 1), -reach)
    shape = (camera.pixels, camera.pixels)

    footprint = cv2.blur((heights > TABLE).astype(np.float32), (int(rng.integers(5, 25)),) * 2)
    cast = camera.plane(TABLE) @ scaling(1, rng.uniform(-0.4, 0.4)) @ from_plan
    shadow = cv2.warpPerspective(footprint, cast, shape)
    picture = table * (1 - rng.uniform(0.2, 0.7) * shadow)[..., None]

    seen = np.full(shape, TABLE - 0.01, np.float32)
    overhead = seen.copy()
    for z in np.linspace(TABLE + 0.02, heights.max() - 0.01, _SLICES):
        to_picture = camera.plane(z) @ from_plan
        above = cv2.warpPerspective(heights, to_picture, shape, borderValue=TABLE)
        solid = above >= z
        np.copyto(seen, z, where=solid)
        np.copyto(overhead, above, where=solid)
    on_top = overhead - seen < 1.2 / _SLICES
    light = (1 + rng.uniform(0.2, 0.95) * (seen - heights.max())).clip(0.08, 1)
    light *= np.where(on_top, np.float32(1), np.float32(rng.uniform(0.55, 0.95)))
    colour = cv2.warpPerspective(colours, camera.plane(-0.5) @ from_plan, shape)
    edges = np.abs(cv2.Sobel(cv2.blur(seen, (3, 3)), cv2.CV_32F, 1, 0)).clip(0, 1)
    glints = edges * (clouds(rng, shape, 14) - rng.uniform(0, 1.5)).clip(0, 1)
    plastic = colour * light[..., None] + glints[..., None]
    floor = _floor(rng, dice_set, camera)
    if rng.random() < 0.7:
        np.copyto(plastic, floor, where=(np.abs(overhead - _FLOOR) < 0.01)[..., None])
    np.copyto(picture, plastic, where=(seen > TABLE)[..., None])
    return picture, seen


def _floor(rng: Generator, dice_set: DiceSet, camera: Camera) -> Array:
    """What an empty slot shows. Glossy plastic can be as pale as a die, and is often moulded."""
    side = 32
    along = np.linspace(-0.5, 0.5, side, dtype=np.float32)
    x, y = rng.normal(0, 0.15, 2).astype(np.float32)
    radius = np.hypot(along, along[:, None])
    shade = rng.uniform(0.3, 1.1) * (1 - rng.uniform(0, 1.2) * radius)
    if rng.random() < 0.35:
        mould = rng.uniform(0.08, 0.35)
        marked = radius < mould if rng.random() < 0.5 else np.abs(radius - mould) < 0.03
        shade *= 1 + rng.uniform(-0.4, 0.3) * marked
    spot = np.exp(-((along - x) ** 2 + (along[:, None] - y) ** 2) / rng.uniform(0.02, 0.3))
    sheen = (spot * rng.uniform(0, 0.75) * (1 + 0.15 * clouds(rng, spot.shape, 8)))[..., None]
    slot = dice_set.tray_colour * shade[..., None] * (1 - sheen) + sheen
    place = camera.plane(_FLOOR) @ scaling(1 / side, -dice_set.size / 2)
    shape = (camera.pixels, camera.pixels)
    return cv2.warpPerspective(slot.astype(np.float32), place, shape, borderMode=cv2.BORDER_WRAP)


def _plan(rng: Generator, dice_set: DiceSet, reach: float) -> tuple[Array, Array]:
    x, y = np.meshgrid(*[np.linspace(-reach, reach, _PLAN, dtype=np.float32)] * 2)
    half = dice_set.size / 2
    straight = half + dice_set.rim_gap - dice_set.rim_rounding
    past_x, past_y = np.abs(x) - straight, np.abs(y) - straight
    outside = np.hypot(past_x.clip(0), past_y.clip(0)) - dice_set.rim_rounding
    heights = np.full(x.shape, TABLE, np.float32)
    colours = dice_set.tray_colour * (1 + 0.08 * clouds(rng, x.shape, 9))[..., None]

    if dice_set.base == "round":
        heights[np.hypot(x, y) < half * rng.uniform(1.3, 1.65)] = rng.uniform(-0.85, -0.6)
    elif dice_set.base == "sealed":
        shell = np.hypot(x, y) < half + 2.4
        heights[shell] = dice_set.rim_top - 0.1
        colours[shell & (outside > dice_set.rim_width + rng.uniform(0, 0.4))] = any_colour(rng)
    heights[outside < dice_set.rim_width] = dice_set.rim_top
    heights[outside < 0] = _FLOOR
    thickness = rng.uniform(0.02, 0.06)
    off_line = np.minimum(*(np.abs((along + half + 0.5) % 1 - 0.5) for along in (x, y)))
    within = np.maximum(np.abs(x), np.abs(y)) < half + thickness + 0.3 * (rng.random() < 0.4)
    heights[(off_line < thickness) & within & (outside < 0)] = dice_set.wall_top
    return heights, colours
