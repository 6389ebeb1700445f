"""What a careless photo does to a scene: bad light, shake, noise, a hand in the way."""

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array, Picture, corner_points
from numpy.random import Generator

from .chance import any_colour, clouds, log_uniform, near, pick, rotation
from .sets import WHITE

_SKINS = ((0.9, 0.7, 0.6), (0.85, 0.62, 0.5), (0.7, 0.48, 0.35), (0.42, 0.27, 0.19))


def spoil(rng: Generator, picture: Picture, pitch: float, harshness: float = 1.0) -> Picture:
    """`pitch`, the pixels from die to die, sets how far blur may reach."""
    lit = _relight(rng, picture)
    if rng.random() < 0.2 * harshness:
        lit = cv2.filter2D(lit, -1, _shake(rng, pitch * rng.uniform(0.05, 0.27)))
    elif rng.random() < 0.35 * harshness:
        lit = cv2.GaussianBlur(lit, (0, 0), max(0.4, pitch * rng.uniform(0.01, 0.06)))
    if rng.random() < 0.5:
        noise = rng.integers(-100, 101, (*lit.shape[:2], 1), np.int8)
        lit += noise * np.float32(lit[::4, ::4].mean() * log_uniform(rng, 1e-4, 1.6e-3))
    if rng.random() < 0.12 * harshness:
        lit = cv2.medianBlur(lit, 3)  # a phone's noise reduction
    if rng.random() < 0.3:
        amount = rng.uniform(0.3, 1.3)
        soft = cv2.GaussianBlur(lit, (0, 0), rng.uniform(0.7, 1.6))
        lit = cv2.addWeighted(lit, 1 + amount, soft, -amount, 0)
    spoilt = lit.clip(0, 255).astype(np.uint8)
    if rng.random() < 0.6:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 92))]
        bgr = cv2.imencode(".jpg", cv2.cvtColor(spoilt, cv2.COLOR_RGB2BGR), quality)[1]
        spoilt = np.asarray(cv2.imdecode(bgr, cv2.IMREAD_COLOR_RGB))
    return spoilt


def _relight(rng: Generator, picture: Picture) -> Array:
    curve = 255 * np.linspace(0, 1, 256, dtype=np.float32) ** np.float32(
        log_uniform(rng, 0.65, 1.6)
    )
    mix = np.eye(3)
    if rng.random() < 0.25:
        mix = mix[rng.permutation(3)]
    saturation = 0 if rng.random() < 0.05 else rng.uniform(0.6, 1.25)
    mix = saturation * mix + (1 - saturation) * np.array([0.3, 0.58, 0.12])
    warmth = rng.normal(0.04, 0.13)
    exposure = log_uniform(rng, 0.12, 0.6) if rng.random() < 0.15 else rng.uniform(0.75, 1.4)
    mix *= exposure * np.exp((warmth, rng.normal(0, 0.04), -1.4 * warmth))[:, None]
    lit: Array = cv2.transform(cv2.LUT(picture, curve), mix)

    small = (48, 48)
    light = 1 + rng.uniform(0, 0.2) * clouds(rng, small, 3)
    if rng.random() < 0.25:
        shadow = (clouds(rng, small, int(rng.integers(3, 8))) * log_uniform(rng, 2, 20)).clip(0, 1)
        light *= 1 - rng.uniform(0.3, 0.7) * shadow
    shape = picture.shape[1], picture.shape[0]
    lit *= cv2.resize(light, shape)[..., None]
    if rng.random() < 0.2:
        veil = (clouds(rng, small, int(rng.integers(3, 9))) - 0.3).clip(0, 1) * rng.uniform(
            0.2, 0.75
        )
        lit += (np.float32(255 * exposure) - lit) * cv2.resize(veil, shape)[..., None]
    return lit


def _shake(rng: Generator, length: float) -> Array:
    """A blur kernel: a curved stroke, often heavier at its ends, where the hand rested."""
    along = np.linspace(-0.5, 0.5, 24)
    weights = 1 + rng.uniform(0, 12) * (rng.random() < 0.5) * (2 * along) ** 4
    path = np.stack([along, rng.normal(0, 0.5) * along**2], axis=1) * length
    path = (path - np.average(path, axis=0, weights=weights)) @ rotation(rng.uniform(0, 360))
    reach = int(np.abs(path).max()) + 1
    near_to = (1 - np.abs(path[..., None] - np.arange(-reach, reach + 1))).clip(0)
    kernel: Array = np.einsum("n,ny,nx->yx", weights, near_to[:, 1], near_to[:, 0])
    return np.asarray(kernel / kernel.sum(), np.float32)


def cover(rng: Generator, picture: Picture, at: Array, pitch: float) -> tuple[Picture, Array]:
    """Lay a hand or a sheet over the point `at`. Also gives what it hides, uint8 0 or 255."""
    hidden = np.zeros(picture.shape[:2], np.uint8)
    spin = rotation(rng.uniform(0, 360))
    colour = skin_colour(rng)
    if rng.random() < 0.7:
        for finger in range(int(rng.integers(1, 5))):
            ends = np.array([[rng.uniform(-1, 0.3), finger], [9, finger * 0.7]]) @ spin
            tip, knuckle = (at + ends * pitch).astype(int).tolist()
            cv2.line(hidden, tip, knuckle, 255, max(1, round(pitch * rng.uniform(0.8, 1.2))))
    else:
        colour = pick(rng, (colour, near(rng, WHITE), any_colour(rng)))
        sheet = (corner_points(0, 1) * rng.uniform(2, 9, 2) - 0.7) @ spin
        cv2.fillConvexPoly(hidden, (at + sheet * pitch).astype(np.int32), 255)
    return paint(rng, picture, hidden, colour, pitch), hidden


def paint(rng: Generator, picture: Picture, area: Array, colour: Array, pitch: float) -> Picture:
    """Fill `area` as something rounded of that colour would."""
    body = cv2.blur(area, (max(1, round(pitch * 0.6)),) * 2) / np.float32(255)
    depth = rng.uniform(0, 0.7) * (rng.random() < 0.8)
    shade = 1 - depth * (1 - body) + 0.08 * depth * clouds(rng, area.shape, 12)
    skin = (shade[..., None] * colour * 255).clip(0, 255).astype(np.uint8)
    return np.where(area[..., None] > 0, skin, picture)


def skin_colour(rng: Generator) -> Array:
    return near(rng, pick(rng, _SKINS))
