"""Finds the file of a depth model, on disk or on the Hugging Face hub."""

from pathlib import Path

from anna_perception.errors import InputError, require_extra
from anna_perception.inference.model_file import find_model, is_checkpoint

HUB_PREFIX = "hf://"
HUB_FILE = "onnx/model.onnx"  # Where the hub's ONNX exports usually are.
RUN_FILE = "model.onnx"  # In the folder of `anna train depth`.


def find_depth_model(name: str) -> Path:
    """`name` is a file, a training run's folder, or hf://OWNER/REPOSITORY[/FILE]."""
    if name.startswith(HUB_PREFIX):
        return _download(name)
    trained = Path(name).expanduser() / RUN_FILE
    path = find_model(trained if trained.is_file() else name)
    if is_checkpoint(path):
        raise InputError(f"{path} is a checkpoint; a depth model is an .onnx or .xml file")
    return path


def _download(name: str) -> Path:
    parts = name.removeprefix(HUB_PREFIX).strip("/").split("/")
    file = "/".join(parts[2:]) or HUB_FILE
    if len(parts) < 2 or not file.endswith(".onnx"):
        raise InputError(f"{name} must have the form {HUB_PREFIX}OWNER/REPOSITORY/FILE.onnx")
    require_extra("hub", "huggingface_hub", purpose=f"Fetching {name}")
    from huggingface_hub import errors, hf_hub_download

    try:
        return Path(hf_hub_download("/".join(parts[:2]), file))
    except (OSError, ValueError, errors.EntryNotFoundError) as error:
        raise InputError(f"cannot fetch {name}: {' '.join(str(error).split())}") from error
