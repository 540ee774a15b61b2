"""sensor_msgs/Image and CompressedImage to and from frames, as cv_bridge would convert them."""

import array
from typing import Any

import numpy as np

from anna_perception.errors import InputError
from anna_perception.frame import MAX_PIXELS, Frame, Image
from anna_perception.messages.stamps import read_stamp

JPEG_FORMAT = "bgr8; jpeg compressed bgr8"

# Each encoding's channels, bytes a channel, and OpenCV conversion to BGR. OpenCV names a Bayer
# pattern by its second row and column, ROS by its first.
_COLOURS = {
    "bgr": (3, None),
    "rgb": (3, "RGB2BGR"),
    "bgra": (4, "BGRA2BGR"),
    "rgba": (4, "RGBA2BGR"),
    "mono": (1, "GRAY2BGR"),
    "bayer_rggb": (1, "BayerBG2BGR"),
    "bayer_bggr": (1, "BayerRG2BGR"),
    "bayer_gbrg": (1, "BayerGR2BGR"),
    "bayer_grbg": (1, "BayerGB2BGR"),
}
ENCODINGS: dict[str, tuple[int, int, str | None]] = {
    **{
        f"{name}{8 * depth}": (channels, depth, conversion)
        for name, (channels, conversion) in _COLOURS.items()
        for depth in (1, 2)
    },
    **dict.fromkeys(["yuv422", "uyvy"], (2, 1, "YUV2BGR_UYVY")),
    **dict.fromkeys(["yuv422_yuy2", "yuyv"], (2, 1, "YUV2BGR_YUY2")),
    "8UC1": (1, 1, "GRAY2BGR"),
    "8UC3": (3, 1, None),  # What cv_bridge calls an OpenCV image when it is given no encoding.
}


def read_image(message: Any, source: str = "image", index: int = 0) -> Frame:
    """Read either kind of image message. A compressed one is decoded only when it is used."""
    stamp_ns = read_stamp(message.header.stamp)
    if not hasattr(message, "format"):
        return Frame(_pixels(message, source), stamp_ns, source, index)
    if "compressedDepth" in message.format:
        raise InputError(f"{source} holds depth ({message.format}), not a picture")
    return Frame(bytes(message.data), stamp_ns, source, index)


def fill_compressed(message: Any, jpeg: bytes) -> None:
    """Fill all but the header of a CompressedImage."""
    message.format = JPEG_FORMAT
    message.data = array.array("B", jpeg)  # rclpy checks any other sequence byte by byte.


def fill_raw(message: Any, image: Image) -> None:
    """Fill all but the header of an Image."""
    message.height, message.width = image.shape[:2]
    message.encoding, message.step = "bgr8", 3 * image.shape[1]
    message.data = array.array("B", image.tobytes())


def read_pixels(message: Any, source: str, kind: str, channels: int) -> Any:
    """An Image's buffer as height x width x channels of NumPy's `kind`, such as u1 or f4."""
    width, height, step = int(message.width), int(message.height), int(message.step)
    what, depth = _shape(message, source), np.dtype(kind).itemsize
    if not 0 < width * height <= MAX_PIXELS:
        raise InputError(f"{what}; the limits are 1 pixel and {MAX_PIXELS // 10**6} megapixels")
    if step < width * channels * depth:
        raise InputError(f"{what}, but its step is only {step} bytes")
    if len(message.data) < height * step:
        raise InputError(f"{what}, but its buffer has {len(message.data)} of {height * step} bytes")
    ordered, strides = (
        f"{'>' if message.is_bigendian else '<'}{kind}",
        (step, channels * depth, depth),
    )
    return np.ndarray((height, width, channels), ordered, message.data, strides=strides)


def _shape(message: Any, source: str) -> str:
    return f"{source} is {message.width}x{message.height} {message.encoding}"


def _pixels(message: Any, source: str) -> Image:
    if message.encoding not in ENCODINGS:
        raise InputError(
            f"{source} has the encoding {message.encoding!r}; ANNA reads {', '.join(ENCODINGS)}"
        )
    channels, depth, conversion = ENCODINGS[message.encoding]
    pixels = read_pixels(message, source, f"u{depth}", channels)
    if conversion is None and depth == 1:
        return np.ascontiguousarray(pixels)

    import cv2  # Only here: a node that passes JPEG along has no use for it.

    pixels = np.ascontiguousarray(pixels, f"=u{depth}")
    try:
        if conversion:
            pixels = cv2.cvtColor(pixels, getattr(cv2, f"COLOR_{conversion}"))
    except cv2.error as error:
        raise InputError(
            f"{_shape(message, source)}, a size that this encoding cannot have"
        ) from error
    image: Image = cv2.convertScaleAbs(pixels, alpha=255 / 65535) if depth == 2 else pixels
    return image
