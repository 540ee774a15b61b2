"""What a bag holds, whichever way it is stored."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from anna_perception.bags.qos import offers_latching

COMPRESSED_IMAGE = "sensor_msgs/msg/CompressedImage"
RAW_IMAGE = "sensor_msgs/msg/Image"
DETECTIONS = "vision_msgs/msg/Detection2DArray"
TRANSFORMS = "tf2_msgs/msg/TFMessage"

NEVER_NS = 2**64  # Later than any time that a bag can hold.


@dataclass(frozen=True)
class Topic:
    name: str
    type: str  # In ROS 2's spelling, as "sensor_msgs/msg/Image", also in a ROS 1 bag.
    definition: str = ""  # With the types that it uses. Older db3 bags have none.
    definition_encoding: str = "ros2msg"
    serialization: str = "cdr"
    qos: str = ""  # What its publishers offered, as rosbag2's YAML.
    type_hash: str = ""

    @cached_property
    def latched(self) -> bool:
        return offers_latching(self.qos)


class Message(NamedTuple):
    topic: Topic
    time_ns: int  # When it was recorded; the stamp in its header is usually a little earlier.
    data: bytes


@dataclass(frozen=True)
class Mark:
    time_ns: int
    note: str


@dataclass
class Contents:
    """How many messages of each topic there are, and the time that they cover."""

    counts: dict[Topic, int] = field(default_factory=dict)
    start_ns: int = NEVER_NS
    end_ns: int = 0

    @classmethod
    def joined(cls, parts: Iterable[Contents]) -> Contents:
        whole = cls()
        for part in parts:
            whole.include(part)
        return whole

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    @property
    def duration_ns(self) -> int:
        return max(self.end_ns - self.start_ns, 0)

    def add(self, message: Message) -> None:
        self.counts[message.topic] = self.counts.get(message.topic, 0) + 1
        self.start_ns = min(self.start_ns, message.time_ns)
        self.end_ns = max(self.end_ns, message.time_ns)

    def include(self, other: Contents) -> None:
        for topic, count in other.counts.items():
            self.counts[topic] = self.counts.get(topic, 0) + count
        if other.count:
            self.start_ns = min(self.start_ns, other.start_ns)
            self.end_ns = max(self.end_ns, other.end_ns)


class Storage(Protocol):
    """One file of a bag. It reports damage to a callback, and carries on with what is whole."""

    contents: Contents

    def messages(self, names: frozenset[str] | None, start_ns: int) -> Iterator[Message]:
        """The messages of those topics (None: all) from that time on, in order of time."""
