"""Depth maps to and from sensor_msgs/Image, and to sensor_msgs/PointCloud2."""

import array
from typing import Any

import numpy as np

from anna_perception.detections import Floats
from anna_perception.errors import InputError
from anna_perception.messages.images import read_pixels

ENCODINGS = {"32FC1": ("f4", 1.0), "16UC1": ("u2", 0.001)}  # With the metres in one unit.


def fill_depth(message: Any, values: Floats) -> Any:
    """Fill all but the header of an Image."""
    message.height, message.width = values.shape
    message.encoding, message.step = "32FC1", 4 * values.shape[1]
    message.data = array.array("B", values.astype("<f4", copy=False).tobytes())
    return message


def read_depth_image(message: Any, source: str) -> Floats:
    """Metres, and NaN where unknown, from either of the encodings that depth cameras use."""
    if message.encoding not in ENCODINGS:
        raise InputError(f"{source} has the encoding {message.encoding!r}, not 32FC1 or 16UC1")
    kind, unit_m = ENCODINGS[message.encoding]
    metres = read_pixels(message, source, kind, 1)[..., 0] * np.float32(unit_m)
    return np.where((metres > 0) & (metres < np.inf), metres, np.float32(np.nan))


def cloud_message(sensor_msgs: Any, header: Any, points: Floats) -> Any:
    """`points` is height x width x 3. The cloud keeps that order, with NaN where unknown."""
    field, (height, width, _) = sensor_msgs.PointField, points.shape
    return sensor_msgs.PointCloud2(
        header=header,
        height=height,
        width=width,
        fields=[
            field(name=name, offset=4 * index, datatype=field.FLOAT32, count=1)
            for index, name in enumerate("xyz")
        ],
        point_step=12,
        row_step=12 * width,
        data=array.array("B", points.astype("<f4", copy=False).tobytes()),
    )
