"""The options that choose and tune a detector, for every command that runs one."""

import argparse
from typing import Any

OPTIONS = (
    "conf",
    "iou",
    "classes",
    "ignore",
    "tiles",
    "tiles_band",
    "size",
    "device",
    "threads",
    "quantise",
)


def add_model_options(parser: argparse.ArgumentParser, several: bool = False) -> None:
    """With `several`, --model may be repeated and `args.model` is a list."""
    group = parser.add_argument_group("detector")
    group.add_argument(
        "--model",
        action="append" if several else "store",
        metavar="FILE",
        help="a YOLO .pt, .onnx or OpenVINO .xml file (default: the bundled model)"
        + ("; repeat it to compare models" if several else ""),
    )
    group.add_argument("--conf", type=float, help="the score to exceed (default: 0.25)")
    group.add_argument("--iou", type=float, help="the overlap for NMS (default: 0.45)")
    group.add_argument(
        "--classes", type=names, metavar="A,B", help="report only these classes (default: all)"
    )
    group.add_argument(
        "--ignore",
        type=numbers,
        metavar="X,Y,...",
        help="drop boxes centred in this polygon, such as the bonnet, in fractions of the image",
    )
    group.add_argument(
        "--tiles",
        action="store_const",
        const=True,
        help="also look at overlapping tiles, for distant objects; 5 to 17 times the work",
    )
    group.add_argument(
        "--tiles-band",
        type=numbers,
        metavar="TOP,BOTTOM",
        help="lay tiles only between these fractions of the height, around the horizon",
    )
    group.add_argument(
        "--size", type=int, metavar="PX", help="the input's long side (default: the model's)"
    )
    group.add_argument("--device", help="cpu, cuda or cuda:N (default: cpu)")
    group.add_argument("--threads", type=int, help="CPU threads (default: one a core)")
    group.add_argument(
        "--quantise",
        action=argparse.BooleanOptionalAction,
        help="run a classic YOLOv5 checkpoint in 8-bit integers, which is faster (default: yes)",
    )


def detector_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keyword arguments of `Detector` that the user gave; the model is not among them."""
    return {name: value for name in OPTIONS if (value := getattr(args, name)) is not None}


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def numbers(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]
