"""The options that choose and set up a camera."""

import argparse
import re
from pathlib import Path

from anna_perception.sources.opening import KINDS
from anna_perception.sources.orientation import FLIPS, ROTATIONS


def add_source_options(group: argparse._ActionsContainer, *, required: bool = True) -> None:
    group.add_argument("--source", metavar="SRC", required=required, help=KINDS)
    group.add_argument(
        "--resolution",
        metavar="WxH",
        type=dimensions,
        help="the size to ask of a USB camera or a phone (default: 1280x720)",
    )
    group.add_argument(
        "--fps",
        type=_rate,
        help="the rate to ask of a USB camera or a phone (default: 30), or to play images at (10)",
    )


def add_camera_options(parser: argparse.ArgumentParser, *, required: bool = True) -> None:
    group = parser.add_argument_group("camera")
    add_source_options(group, required=required)
    group.add_argument("--loop", action="store_true", help="play a file again and again")
    group.add_argument(
        "--rotate", type=int, choices=ROTATIONS, default=0, help="turn the picture clockwise"
    )
    group.add_argument("--flip", choices=FLIPS, default="none", help="then mirror it")
    group.add_argument(
        "--calibration",
        metavar="FILE",
        type=Path,
        help="a ROS calibration file (default: the one that `anna calibrate` made for this camera)",
    )


def camera_parameters(args: argparse.Namespace) -> dict[str, object]:
    """The camera node's parameters, but for `source`, which may hold a password."""
    width, height = args.resolution or (0, 0)
    return {
        "loop": args.loop,
        "width": width,
        "height": height,
        "fps": args.fps or 0.0,
        "rotate": args.rotate,
        "flip": args.flip,
        "calibration": str(args.calibration or ""),
    }


def dimensions(text: str) -> tuple[int, int]:
    found = re.fullmatch(
        r"\s*([1-9]\d{0,3})\s*[xX*,\N{MULTIPLICATION SIGN}]\s*([1-9]\d{0,3})\s*", text
    )
    if found is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not two whole numbers joined by an x")
    return int(found[1]), int(found[2])


def _rate(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not 0 < float(text) <= 1000:
        raise argparse.ArgumentTypeError(f"{text!r} is not a rate above 0 and up to 1000")
    return float(text)
