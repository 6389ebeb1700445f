"""Small random draws that the whole renderer shares."""

import colorsys
from collections.abc import Mapping, Sequence
from typing import TypeVar

import cv2
import numpy as np
from boggle_scorer.vision.arrays import Array
from numpy.random import Generator

T = TypeVar("T")


def pick(rng: Generator, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def weighted(rng: Generator, weights: Mapping[T, float]) -> T:
    bounds = np.cumsum(list(weights.values()))
    return list(weights)[int(np.searchsorted(bounds, rng.random() * bounds[-1]))]


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def any_colour(rng: Generator) -> Array:
    """RGB from 0 to 1, like every colour in the renderer."""
    hsv = rng.random(), rng.random() ** 0.8, rng.uniform(0.05, 1)
    return np.array(colorsys.hsv_to_rgb(*hsv), np.float32)


def near(rng: Generator, colour: Sequence[float], spread: float = 0.04) -> Array:
    varied: Array = np.clip(colour + rng.normal(0, spread, 3), 0.01, 1).astype(np.float32)
    return varied


def clouds(rng: Generator, shape: tuple[int, ...], across: int, down: int | None = None) -> Array:
    """Smooth noise of about unit spread, with so many bumps across and down."""
    coarse = rng.standard_normal((down or across, across), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def rotation(degrees: float) -> Array:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])
