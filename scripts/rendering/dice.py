"""Ray-cast rounded dice into a picture."""

from dataclasses import dataclass

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array
from numpy.random import Generator

from .camera import Camera
from .chance import clouds
from .faces import TILE
from .sets import DiceSet

_CUBE = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])


@dataclass(frozen=True)
class Die:
    centre: Array
    axes: Array
    """Columns: the die's own x, y and up."""
    ink: Array
    """The top side's print. The other sides borrow the prints of other dice."""
    colour: Array
    ink_colour: Array

    def top(self, half_side: float) -> Array:
        middle: Array = self.centre + self.axes[:, 2] * half_side
        return middle


@dataclass(frozen=True)
class Light:
    direction: Array
    ambient: float = 0.65
    depth_shade: float = 0.6
    glare: float = 0.0
    """How far a lamp's reflection washes the ink out: past 1, ink is paler than the die."""


def random_light(rng: Generator) -> Light:
    direction = np.array([*rng.normal(0, 0.6, 2), 1], np.float32)
    return Light(
        direction / np.linalg.norm(direction),
        ambient=rng.uniform(0.3, 1),
        depth_shade=rng.uniform(0, 1.1),
        glare=rng.uniform(0.5, 1.35) if rng.random() < 0.35 else 0.0,
    )


def draw_dice(
    rng: Generator,
    dice: list[Die],
    dice_set: DiceSet,
    camera: Camera,
    light: Light,
    behind: tuple[Array, Array],
) -> Array:
    """Paint the dice over `behind`: a picture and the height seen at each of its pixels."""
    picture, heights = behind
    owners, points = _cast(dice, dice_set, camera, heights)
    where = np.flatnonzero(owners >= 0)
    if not len(where):
        return picture
    owner, point = owners.ravel()[where], points.reshape(3, -1)[:, where]
    ink, relief, grain = _prints(rng, dice, dice_set, owner, point).T

    colour = np.array([die.colour for die in dice])[owner] * (1 + grain)[:, None]
    ink_colour = np.array([die.ink_colour for die in dice])[owner]
    if light.glare:
        spots = np.array([die.centre[:2] for die in dice]) - rng.uniform(-2, 2, 2)
        nearness = np.exp(-(spots**2).sum(axis=1) / rng.uniform(1, 9))
        wash = (light.glare * nearness * rng.uniform(0.5, 1, len(dice))).astype(np.float32)[owner]
        wash += 0.3 * (wash > 0.85)  # at exactly 1 there would be no letter left to learn from
        mottle = 0.1 * clouds(rng, owners.shape, 24)
        mottle += rng.uniform(0, 0.16) * clouds(rng, owners.shape, 150)
        wash *= (1 + mottle.ravel()[where]) * (point[2] > 0.9)
        ink_colour += (colour * 1.02 - ink_colour) * wash[:, None]
    colour += (ink_colour - colour) * ink[:, None]

    normal = _normals(dice, dice_set, owner, point)
    facing = (normal @ light.direction).clip(0)
    depth = -heights.ravel()[where].clip(-1, 0)
    shade = light.ambient * (0.75 + 0.25 * normal[:, 2]) + (1 - light.ambient) * facing
    shade *= (1 - light.depth_shade * depth).clip(0.1) * (1 + relief)
    spill = (depth * rng.uniform(0, 0.9)).clip(0, 0.8)[:, None]
    colour *= 1 + (dice_set.tray_colour - 1) * spill
    halfway = light.direction - camera.axes[2]
    glint = (normal @ (halfway / np.linalg.norm(halfway)).astype(np.float32)).clip(0.5) ** 60
    glint *= rng.uniform(0, 0.35) * (normal[:, 2] < 0.97)
    picture.reshape(-1, 3)[where] = colour * shade[:, None] + glint[:, None]
    return picture


def _cast(
    dice: list[Die], dice_set: DiceSet, camera: Camera, heights: Array
) -> tuple[Array, Array]:
    """Which die each pixel shows, and where on it (-1 to 1). Raises `heights` to the dice."""
    rays = camera.rays()
    owners = np.full(heights.shape, -1, np.int16)
    points = np.zeros_like(rays)
    half = dice_set.half_side
    for index, die in enumerate(dice):
        outline = camera.see(die.centre + half * _CUBE @ die.axes.T)
        left, top = np.floor(outline.min(axis=0)).astype(int).clip(0)
        right, bottom = np.ceil(outline.max(axis=0)).astype(int).clip(0)
        box = np.s_[top:bottom, left:right]
        world = rays[:, top:bottom, left:right]
        ray = np.tensordot(die.axes.T.astype(np.float32), world, 1) + 1e-9
        start = ((camera.position - die.centre) @ die.axes / half).astype(np.float32)[:, None, None]
        middle, spread = -start / ray, np.abs(1 / ray)
        closest = -(start * ray).sum(axis=0)
        chord = dice_set.corner_radius**2 - ((start + closest * ray) ** 2).sum(axis=0)
        half_chord = np.sqrt(chord.clip(0))
        enter = np.maximum((middle - spread).max(axis=0), closest - half_chord)
        leave = np.minimum((middle + spread).min(axis=0), closest + half_chord)
        height = np.float32(camera.position[2]) + enter * half * world[2]
        hit = (enter < leave) & (height > heights[box])
        np.copyto(heights[box], height, where=hit)
        np.copyto(owners[box], index, where=hit)
        np.copyto(points[:, top:bottom, left:right], start + enter * ray, where=hit)
    return owners, points


def _normals(dice: list[Die], dice_set: DiceSet, owner: Array, point: Array) -> Array:
    reach = np.abs(point).clip(0.2)
    local = np.copysign(reach ** np.float32(dice_set.edge_sharpness), point)
    local = np.where(reach.max(axis=0) < 0.999, point * reach + local, local)
    local /= np.sqrt((local * local).sum(axis=0))
    axes = np.array([die.axes for die in dice], np.float32)[owner]
    normals: Array = np.einsum("nij,jn->ni", axes, local)
    return normals


def _prints(
    rng: Generator, dice: list[Die], dice_set: DiceSet, owner: Array, point: Array
) -> Array:
    """Ink, engraved relief and the material's grain at each point: (count, 3)."""
    ink = np.concatenate([die.ink for die in dice], axis=1)
    bumps = len(dice)
    relief = cv2.Sobel(cv2.GaussianBlur(ink, (0, 0), 0.8), cv2.CV_32F, 1, 0) / 4
    relief *= dice_set.engraving * rng.choice((-1, 1))
    if dice_set.wear:
        worn = clouds(rng, ink.shape, 20 * bumps, 20) + clouds(rng, ink.shape, 3 * bumps, 3)
        hollow = cv2.erode(ink, np.ones((3, 3))) if rng.random() < 0.5 else 1
        ink = ink * (1 - hollow * (dice_set.wear * (0.5 + 0.45 * worn)).clip(0, 0.9))
    grain = dice_set.grain * clouds(rng, ink.shape, int(rng.integers(2, 8)) * bumps, 24)
    if rng.random() < 0.2:
        grain -= 0.5 * (clouds(rng, ink.shape, 25 * bumps, 25) - 2.5).clip(0, 1)
    atlas = np.dstack([ink, relief, grain]).astype(np.float32)

    x, y, z = point
    axis = np.abs(point).argmax(axis=0)
    across = np.where(axis == 0, y * np.sign(x), np.where(axis == 1, -x * np.sign(y), x))
    down = np.where(axis == 2, y, z)
    tile = np.where(axis == 2, owner, (owner + 3 + 2 * axis) % len(dice))
    columns = (tile * TILE + (across.clip(-0.98, 0.98) + 1) * TILE / 2 - 0.5).astype(np.float32)
    rows = ((down.clip(-0.98, 0.98) + 1) * TILE / 2 - 0.5).astype(np.float32)
    # remap takes pictures under 32,768 pixels a side, so the points go in as rows of 1,024.
    maps = [np.pad(m, (0, -len(m) % 1024)).reshape(-1, 1024) for m in (columns, rows)]
    return cv2.remap(atlas, maps[0], maps[1], cv2.INTER_LINEAR).reshape(-1, 3)[: len(owner)]
