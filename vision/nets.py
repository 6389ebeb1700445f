"""Load the shipped nets once, and run them through OpenCV."""

import json
import os
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from ..engine.errors import BoggleError
from .arrays import Array
from .tray.rectify import standardise

_LOCK = threading.Lock()  # a cv2 net holds its input between two calls


@dataclass(frozen=True)
class Alphabet:
    """What the recogniser's outputs mean. It is stored beside the weights."""

    glyphs: list[str]
    temperature: float


def _model_file(name: str) -> bytes:
    path = Path(os.environ.get("BOGGLE_MODELS") or Path(__file__).parents[1] / "models", name)
    try:
        return path.read_bytes()
    except OSError as error:
        raise BoggleError(
            f"Can't open {path}: {error.strerror}. "
            "If BOGGLE_MODELS is set, it must name a whole copy of the models folder."
        ) from None


@cache
def alphabet() -> Alphabet:
    return Alphabet(**json.loads(_model_file("recogniser.json")))


@cache
def _net(name: str) -> cv2.dnn.Net:
    # From bytes, because OpenCV can't open a path with accents on Windows.
    weights = _model_file(f"{name}.onnx")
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
