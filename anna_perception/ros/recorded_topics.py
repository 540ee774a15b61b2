"""The recorder's subscriptions: raw, matched to their publishers, and made as topics appear."""

from collections import deque
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from typing import Any

from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

from anna_perception.bags.qos import Offer, write_offers
from anna_perception.bags.recording import Recording
from anna_perception.bags.records import Message, Topic
from anna_perception.errors import InputError
from anna_perception.ros.inputs import Input
from anna_perception.ros.message_types import definition, message_class
from anna_perception.ros.node import AnnaNode

DEPTH = 1000  # Callbacks only queue, so this fills only while the whole process is held up.
DISCOVERY_PERIOD_S = 0.25


class RecordedTopics:
    def __init__(
        self, node: AnnaNode[Any], recording: Recording, watch: Callable[[str, Message], None]
    ) -> None:
        """`watch` sees each message after the recording, with its topic's name as it was given."""
        self.inputs: dict[str, Input] = {}
        self.unreadable: dict[str, str] = {}  # Why each such topic is not recorded.
        self._node, self._recording, self._watch = node, recording, watch
        self._patterns: dict[str, str] = {}  # As given, by their absolute form.
        self._seen: set[str] = set()
        # With use_sim_time the time is 0 until the first /clock, and messages wait here for it.
        self._before_clock: deque[tuple[str, Topic, bytes]] = deque(maxlen=DEPTH)
        node.every(DISCOVERY_PERIOD_S, self._discover)

    def expect(self, name: str, type_name: str) -> None:
        """Subscribe ahead of the publisher, so that not even its first message is missed."""
        self._subscribe(name, self._node.resolve_topic_name(name), type_name, latched=False)

    def look_for(self, patterns: Iterable[str]) -> None:
        """Subscribe to the topics with these names or shell patterns, whenever they appear."""
        namespace = self._node.get_namespace().rstrip("/")
        for pattern in patterns:
            if any(character in pattern for character in "*?["):
                absolute = pattern if pattern[0] in "/*" else f"{namespace}/{pattern}"
            else:
                try:
                    absolute = self._node.resolve_topic_name(pattern)
                except Exception as error:  # rclpy's class for this is private.
                    raise InputError(f"{pattern!r} is no valid topic name or pattern") from error
            self._patterns.setdefault(absolute, pattern)
        self._seen.clear()

    def _discover(self) -> None:
        for name, _ in self._node.get_topic_names_and_types():
            if name in self._seen or name in self.inputs:
                continue
            given = [text for form, text in self._patterns.items() if fnmatchcase(name, form)]
            if not given:
                self._seen.add(name)
            elif publishers := self._node.get_publishers_info_by_topic(name):
                self._seen.add(name)
                try:
                    self._subscribe(given[0], name, publishers[0].topic_type, latched=True)
                except InputError as error:
                    self.unreadable[name] = str(error)

    def _subscribe(self, given: str, name: str, type_name: str, *, latched: bool) -> None:
        # A latched publisher may be gone by the time that its message is taken.
        early = self._node.get_publishers_info_by_topic(name)
        text, clock = definition(type_name), self._node.get_clock()
        topic: Topic | None = None

        def receive(data: bytes) -> None:
            nonlocal topic
            if topic is None:
                publishers = self._node.get_publishers_info_by_topic(name) or early
                topic = _describe(name, type_name, text, publishers)
            self._before_clock.append((given, topic, data))
            if time_ns := clock.now().nanoseconds:
                while self._before_clock:
                    self._pass_on(*self._before_clock.popleft(), time_ns)

        self.inputs[name] = self._node.subscribe(
            message_class(type_name),
            given if not latched else name,
            receive,
            depth=DEPTH,
            latched=latched,
            raw=True,
            lost=lambda count: self._recording.lose(name, count),
        )

    def _pass_on(self, given: str, topic: Topic, data: bytes, time_ns: int) -> None:
        message = Message(topic, time_ns, data)
        self._recording.add(message)
        self._watch(given, message)


def _describe(name: str, type_name: str, text: str, publishers: list[Any]) -> Topic:
    offers = [
        Offer(
            reliable=publisher.qos_profile.reliability == ReliabilityPolicy.RELIABLE,
            latched=publisher.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL,
        )
        for publisher in publishers
    ]
    known = getattr(publishers[0], "topic_type_hash", None) if publishers else None  # Not Humble.
    type_hash = str(known) if known and known.version > 0 else ""
    return Topic(name, type_name, text, qos=write_offers(offers or [Offer()]), type_hash=type_hash)
