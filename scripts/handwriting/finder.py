"""Train the finder."""

from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from handwriting import nets, views
from handwriting.descent import descend
from handwriting.harvest import Page
from handwriting.lessons import Hands
from handwriting.pages import composed
from handwriting.samples import Sample

BATCH = 14
REAL_SHARE = 0.25


def _loss(outputs: Tensor, maps: Tensor) -> Tensor:
    logits, core, weight = functional.pixel_shuffle(outputs[:, :4], 2)[:, 0], maps[:, 0], maps[:, 4]
    missed = functional.binary_cross_entropy_with_logits(logits, core, weight)
    inside = functional.avg_pool2d(maps[:, :1], 2)
    shape = functional.avg_pool2d(maps[:, 1:4], 2) / inside.clamp(min=0.1)
    off = functional.smooth_l1_loss(outputs[:, 4:], shape, reduction="none", beta=0.1)
    return 8 * missed + (off * inside).sum() / (inside.sum() + 1) / 2


def train(
    samples: list[Sample],
    real: list[Page],
    photos: Path,
    cache: Path,
    minutes: float,
    rates: tuple[float, float],
    seed: int,
) -> None:
    chance = Random(seed)
    hands = Hands([sample for sample in samples if sample.source != "ruled"], cache, chance)
    net, tables = nets.Finder(), views.tables(photos, seed)
    pages: list[Page] = []

    def loss() -> Tensor:
        while len(pages) < 40:
            if len((page := composed(hands, chance)).words):
                pages.append(page)
        drawn = [
            chance.choice(real if real and chance.random() < REAL_SHARE else pages)
            for _ in range(BATCH)
        ]
        del pages[: chance.randrange(2)]
        planes, maps = zip(
            *(views.view(page, chance.choice(tables), chance) for page in drawn), strict=True
        )
        batch = (
            torch.from_numpy(np.stack(planes)).float().contiguous(memory_format=torch.channels_last)
        )
        return _loss(net(batch), torch.from_numpy(np.stack(maps)))

    descend(net, loss, minutes, rates, cache / "finder.pt")
