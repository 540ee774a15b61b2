"""Keeps a model from forgetting the classes that a set does not label."""

from collections.abc import Sequence
from copy import deepcopy

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from anna_perception.inference.model_info import ModelInfo
from anna_perception.inference.network import Network
from anna_perception.training.canvases import Batch
from anna_perception.training.losses import Loss, raw_maps

# The two losses differ in scale, so each has its own weight for this term.
ANCHOR_WEIGHT = 0.15
DISTANCE_WEIGHT = 0.5


class Retaining:
    """Adds to a loss: where the start model suspects a kept class, answer as it did.

    Its boxes alone would not do. A small set holds few sure examples of a rare class, but many
    faint responses to it, and those pin the same weights.
    """

    def __init__(self, loss: Loss, start: Network, info: ModelInfo, kept: Sequence[int]) -> None:
        self._loss, self._info = loss, info
        self._start = deepcopy(start).eval().requires_grad_(False)
        self._kept = [index - len(info.classes) for index in kept]  # Class logits come last.

    def __call__(self, maps: list[Tensor], batch: Batch) -> Tensor:
        with torch.no_grad():
            before = self._rows(raw_maps(self._start, batch.images)).sigmoid()
        suspicion = before[:, self._kept].amax(1)
        if self._info.anchors:
            suspicion *= before[:, 4]
        drift = cross_entropy(self._rows(maps), before, reduction="none").sum(1)
        weight = ANCHOR_WEIGHT if self._info.anchors else DISTANCE_WEIGHT
        return self._loss(maps, batch) + weight * (drift @ suspicion) / suspicion.sum().clamp(min=1)

    def _rows(self, maps: list[Tensor]) -> Tensor:
        width = len(self._info.classes) + 5 if self._info.anchors else maps[0].shape[-1]
        return torch.cat([raw.reshape(-1, width) for raw in maps])
