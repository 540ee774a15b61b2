"""Runs a checkpoint on a CUDA device."""

from collections.abc import Callable
from pathlib import Path

import torch

from anna_perception.detections import Floats
from anna_perception.errors import InputError
from anna_perception.frame import Image
from anna_perception.inference.checkpoint import load_checkpoint
from anna_perception.inference.model_file import identified
from anna_perception.inference.network import network_input


def torch_device(name: str) -> torch.device:
    available = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if (name := "cuda:0" if name == "cuda" else name) not in available:
        raise InputError(f"torch finds no device {name}; it has {', '.join(available)}")
    return torch.device(name)


class TorchRuntime:
    def __init__(self, path: Path, device: torch.device) -> None:
        network, info = load_checkpoint(path)
        self.info = identified(info, path)
        self._network, self._device = network.to(device), device

    def bind(self, canvas: Image) -> Callable[[], list[Floats]]:
        pixels = torch.from_numpy(canvas[None])

        @torch.inference_mode()
        def run() -> list[Floats]:
            with torch.autocast("cuda", torch.float16, enabled=self._device.type == "cuda"):
                maps = self._network(network_input(pixels.to(self._device)))
            return [raw[0].float().contiguous().cpu().numpy() for raw in maps]

        return run
