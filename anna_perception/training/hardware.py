"""The precision and threads that training should use on this machine."""

import os

import torch


def fast_bfloat16(device: torch.device) -> bool:
    """Where the hardware has it, bfloat16 trains three times as fast; emulated, it is far slower."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu._is_avx512_bf16_supported())


def use_threads(threads: int | None) -> None:
    """Importing ultralytics limits torch to one thread; by default, take every core back."""
    torch.set_num_threads(threads or len(os.sched_getaffinity(0)))
