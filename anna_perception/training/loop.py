"""The optimisation loop: schedule, averaging, progress, and a saved state to resume from."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm
from ultralytics.utils.torch_utils import ModelEMA

from anna_perception.files import replacing
from anna_perception.inference.network import Network, network_input
from anna_perception.training.canvases import Batch, Canvases
from anna_perception.training.hardware import fast_bfloat16
from anna_perception.training.recipe import Recipe

SAVE_EVERY_S = 20
WARM_UP_SHARE = 0.03
FINAL_RATE_SHARE = 0.02
AVERAGED_SHARE = 0.04  # The result averages the weights over about this share of the run.
HEAD_RATE_GAIN = 5  # New classes start as copies of others, and have far to go.
GPU_LOADERS = 8

Loss = Callable[[list[Tensor], Batch], Tensor]


def raw_maps(network: Network, images: Tensor) -> list[Tensor]:
    with torch.autocast(images.device.type, torch.bfloat16, enabled=fast_bfloat16(images.device)):
        return [raw.float() for raw in network(network_input(images))]


def fit(
    network: Network, loss: Loss, canvases: Canvases, recipe: Recipe, *, steps: int, state: Path
) -> Network:
    """Train on the network's device, going on from `state` if it exists; return the average."""
    device = next(network.parameters()).device
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    network.train().requires_grad_(True)
    network.model[: min(recipe.frozen_layers, len(network.model) - 1)].eval().requires_grad_(False)
    for module in network.modules():
        if isinstance(module, nn.SiLU):
            module.inplace = False  # In place, autograd must copy the input first.
        elif isinstance(module, nn.BatchNorm2d) and recipe.frozen_statistics:
            module.eval()
    optimiser = _optimiser(network, recipe)
    horizon = max(2, steps * AVERAGED_SHARE)
    average = ModelEMA(network, decay=1 - 1 / horizon, tau=int(horizon))
    parts = {"network": network, "average": average.ema, "optimiser": optimiser}
    spent_s = 0.0
    if state.exists():
        saved = torch.load(state, map_location=device, weights_only=True)
        average.updates, spent_s = saved["step"], saved["spent_s"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    def save() -> None:
        progress = {"step": average.updates, "spent_s": time.monotonic() - began}
        with replacing(state) as scratch, scratch.open("wb") as file:
            torch.save(progress | {name: part.state_dict() for name, part in parts.items()}, file)

    batches = torch.utils.data.DataLoader(
        canvases,
        batch_size=None,
        sampler=range(average.updates, steps),
        num_workers=min(GPU_LOADERS, torch.get_num_threads()) if device.type == "cuda" else 0,
    )
    budget_s = (recipe.hours or math.inf) * 3600
    saved_at = time.monotonic()
    began = saved_at - spent_s

    def share_done() -> float:
        return min(1.0, float(max(average.updates / steps, (time.monotonic() - began) / budget_s)))

    bar_format = "{l_bar}{bar}| {elapsed} gone, {remaining} left{postfix}"
    with tqdm(
        desc="Training", total=1, initial=share_done(), bar_format=bar_format, mininterval=2
    ) as bar:
        for loaded in batches:
            if (done := share_done()) >= 1:
                break
            for group in optimiser.param_groups:
                group["lr"] = recipe.learning_rate * group.get("gain", 1) * _rate_share(done)
            batch = Batch(*(part.to(device) for part in loaded))
            error = loss(raw_maps(network, batch.images), batch)
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            average.update(network)
            bar.set_postfix_str(f"step {average.updates}, loss {error.item():.3f}", refresh=False)
            bar.update(share_done() - bar.n)
            if time.monotonic() - saved_at > SAVE_EVERY_S:
                save()
                saved_at = time.monotonic()
    save()
    averaged: Network = average.ema
    return averaged.cpu()


def _optimiser(network: Network, recipe: Recipe) -> torch.optim.Optimizer:
    body = [p for p in network.model[:-1].parameters() if p.requires_grad]
    groups = [
        {"params": [p for p in body if p.ndim > 1], "weight_decay": recipe.weight_decay},
        {"params": [p for p in body if p.ndim <= 1]},
        {"params": list(network.head.parameters()), "gain": HEAD_RATE_GAIN},
    ]
    return torch.optim.AdamW(groups, weight_decay=0, fused=True)


def _rate_share(done: float) -> float:
    """A short ramp up, then a straight line down."""
    return max(min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE)), FINAL_RATE_SHARE)
