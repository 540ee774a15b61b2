"""Turns a checkpoint into a graph that runs without torch."""

from pathlib import Path

import torch

from anna_perception.inference.checkpoint import load_checkpoint
from anna_perception.inference.model_info import METADATA_KEY
from anna_perception.inference.tracing import network_to_onnx


def checkpoint_to_onnx(path: Path) -> bytes:
    """The graph takes any height and width, and carries the model's info as metadata."""
    network, info = load_checkpoint(path)
    network.fold_norms()
    side = 4 * max(info.strides)
    outputs = [f"map_{index}_stride_{stride}" for index, stride in enumerate(info.strides)]
    free_axes = {name: {1: f"{name}_rows", 2: f"{name}_columns"} for name in outputs}
    return network_to_onnx(
        network,
        torch.zeros(1, 3, side, side),
        {METADATA_KEY: info.to_json()},
        output_names=outputs,
        dynamic_axes={"images": {2: "height", 3: "width"}, **free_axes},
    )
