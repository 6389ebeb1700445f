"""Load the shipped nets once, and run them through OpenCV."""

import json
import os
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from .arrays import Array
from .rectify import standardise

_LOCK = threading.Lock()  # a cv2 net holds its input between two calls


@dataclass(frozen=True)
class Alphabet:
    """What the recogniser's outputs mean. It is stored beside the weights."""

    glyphs: list[str]
    temperature: float


def models_folder() -> Path:
    return Path(os.environ.get("BOGGLE_MODELS") or Path(__file__).parent.parent / "models")


@cache
def alphabet() -> Alphabet:
    return Alphabet(**json.loads((models_folder() / "recogniser.json").read_bytes()))


@cache
def _net(name: str) -> cv2.dnn.Net:
    # From bytes, because OpenCV can't open a path with accents on Windows.
    weights = (models_folder() / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))


def run(name: str, pictures: Array) -> Array:
    """A net's logits for (count, height, width, 3) uint8 pictures."""
    batch = standardise(pictures)
    with _LOCK:
        net = _net(name)
        net.setInput(batch)
        return np.array(net.forward())


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Array = weights / weights.sum(axis=-1, keepdims=True)
    return chances
