"""A phone's browser as a source: what its page may send. web/phone.py is the server."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from anna_perception.errors import InputError
from anna_perception.frame import JPEG_MAGIC, Frame
from anna_perception.sources.source import LiveSource

MAX_FRAME_BYTES = 4 * 1024**2
MAX_FRAME_PIXELS = 3840 * 2160
MAX_FRAMES_PER_S = 60
MAX_READINGS_PER_S = 250
MAX_AGE_S = 5.0  # Anything older sat in a suspended page, or has a clock that is not yet set.
UNPAIRED = "no phone is connected: scan the QR code in the terminal, and press Start"

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Fix:
    """Degrees and metres. What the phone does not know is NaN."""

    stamp_ns: int
    latitude: float
    longitude: float
    altitude_m: float
    accuracy_m: float  # The radius that holds the true position with 95% confidence.
    altitude_accuracy_m: float


@dataclass(frozen=True)
class Motion:
    """In the optical frame of the images that the phone sends: x right, y down, z forward."""

    stamp_ns: int
    acceleration: Vector  # m/s², reading +9.8 upwards at rest.
    angular_velocity: Vector | None  # rad/s; None without a gyroscope.


class RateLimit:
    """A token bucket that holds a second's worth."""

    def __init__(self, per_s: float) -> None:
        self._per_s = self._tokens = per_s
        self._filled = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._tokens = min(self._per_s, self._tokens + (now - self._filled) * self._per_s)
        self._filled = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class Phone(LiveSource):
    def __init__(self, size: tuple[int, int] | None, fps: float | None) -> None:
        super().__init__("phone", "phone")
        self.size, self.fps = size, fps  # Where the page starts; its user may choose otherwise.
        self.cause = UNPAIRED
        self.on_reading: Callable[[Fix | Motion], None] = lambda reading: None
        self._frames, self._readings = RateLimit(MAX_FRAMES_PER_S), RateLimit(MAX_READINGS_PER_S)

    def take_frame(self, jpeg: bytes, time_ms: float) -> int | None:
        """Returns the frame's stamp, or None if it came too soon or too late."""
        try:
            if not jpeg.startswith(JPEG_MAGIC):
                raise InputError("the frame is not a JPEG")
            width, height = Frame(jpeg, source="the frame").size
            if width * height > MAX_FRAME_PIXELS:
                raise InputError(f"the frame is {width}x{height}; the limit is 3840x2160")
        except InputError:
            self.damaged += 1
            raise
        stamp_ns = stamp_of(time_ms)
        if stamp_ns is None or not self._frames.allows():
            self.dropped += 1
            return None
        return self.offer(Frame(jpeg, stamp_ns))

    def take_reading(self, reading: Fix | Motion) -> None:
        if self._readings.allows():
            self.on_reading(reading)


def stamp_of(time_ms: float) -> int | None:
    """A stamp from a time that the page has put on our clock, unless it is implausible."""
    now_ns = time.time_ns()
    if not abs(time_ms - now_ns / 1e6) < MAX_AGE_S * 1000:
        return None
    return min(round(time_ms * 1000) * 1000, now_ns)


def optical_axes(device: Vector, screen_angle: float, *, faces_user: bool) -> Vector:
    """From a browser's axes: x to the right of the upright screen, y to its top, z out of it.

    `screen_angle` is how far the phone is turned anticlockwise, in degrees; the picture turns too.
    """
    x, y, z = device
    cos, sin = math.cos(math.radians(screen_angle)), math.sin(math.radians(screen_angle))
    right, up = x * cos - y * sin, x * sin + y * cos
    return (-right, -up, z) if faces_user else (right, -up, -z)
