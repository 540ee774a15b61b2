"""The recorder's subscriptions: raw, matched to their publishers, and made as topics appear."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import count
from typing import Any

from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

from anna_perception.bags.qos import Offer, write_offers
from anna_perception.bags.recording import Recording
from anna_perception.bags.records import Message, Topic
from anna_perception.errors import InputError
from anna_perception.ros.message_types import definition, message_class
from anna_perception.ros.node import AnnaNode
from anna_perception.ros.tap import Tap

COLLECT_PERIOD_S = 0.05
SIM_COLLECT_PERIOD_S = 0.01  # DDS knows no simulated time, so this is the precision of the times.
DISCOVERY_PERIOD_S = 0.25
ROUNDS_A_REMATCH = 4  # For topics that are flowing; silent ones are looked at in every round.


@dataclass
class _Source:
    given: str  # The name or pattern that asked for it.
    type_name: str
    tap: Tap
    first_publishers: list[Any]  # A latched one may be gone by the time its message is taken.
    topic: Topic | None = None


class RecordedTopics:
    def __init__(
        self, node: AnnaNode[Any], recording: Recording, watch: Callable[[str, Message], None]
    ) -> None:
        """`watch` sees each message after the recording, with its topic's name as it was given."""
        self.unreadable: dict[str, str] = {}  # Why each such topic is not recorded.
        self._node, self._recording, self._watch = node, recording, watch
        self._sources: dict[str, _Source] = {}
        self._patterns: dict[str, str] = {}  # As given, by their absolute form.
        self._seen: set[str] = set()
        self._rounds = count()
        self._collected_ns = 0
        self._is_simulated = node.get_parameter("use_sim_time").value
        node.every(SIM_COLLECT_PERIOD_S if self._is_simulated else COLLECT_PERIOD_S, self.collect)
        node.every(DISCOVERY_PERIOD_S, self._discover)

    @property
    def received(self) -> dict[str, int]:
        return {name: source.tap.received.count for name, source in self._sources.items()}

    def expect(self, name: str, type_name: str) -> None:
        """Subscribe ahead of the publisher, so that not even its first message is missed."""
        self._subscribe(name, name, type_name, latched=False)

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

    def collect(self) -> int:
        """Hand over all that has arrived, in order of arrival, and return the time now.

        With use_sim_time that is 0 until the first /clock, and the messages wait for it.
        """
        now_ns: int = self._node.get_clock().now().nanoseconds
        if not now_ns:
            return 0
        since_ns, self._collected_ns = now_ns if self._is_simulated else self._collected_ns, now_ns
        arrivals = [
            (time_ns, source, data)
            for source in self._sources.values()
            for time_ns, data in source.tap.take(since_ns, now_ns)
        ]
        for time_ns, source, data in sorted(arrivals, key=lambda arrival: arrival[0]):
            source.topic = source.topic or _describe(source)
            message = Message(source.topic, time_ns, data)
            self._recording.add(message)
            self._watch(source.given, message)
        for name in {source.tap.topic for _, source, _ in arrivals}:  # A later one reveals a loss.
            if number := self._sources[name].tap.take_losses():
                self._recording.lose(name, number)
        return now_ns

    def _discover(self) -> None:
        self.collect()  # Subscribing anew would drop what is waiting.
        is_full_round = next(self._rounds) % ROUNDS_A_REMATCH == 0
        for source in self._sources.values():
            if is_full_round or not source.tap.received.count:
                source.tap.match()
        for name, _ in self._node.get_topic_names_and_types():
            if name in self._seen or name in self._sources:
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
        tap = Tap(self._node, message_class(type_name), name, latched=latched)
        self._sources[tap.topic] = _Source(given, type_name, tap, tap.publishers())


def _describe(source: _Source) -> Topic:
    publishers = source.tap.publishers() or source.first_publishers
    offers = [
        Offer(
            reliable=publisher.qos_profile.reliability == ReliabilityPolicy.RELIABLE,
            latched=publisher.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL,
        )
        for publisher in publishers
    ]
    known = getattr(publishers[0], "topic_type_hash", None) if publishers else None  # Not Humble.
    type_hash = str(known) if known and known.version > 0 else ""
    qos, text = write_offers(offers or [Offer()]), definition(source.type_name)
    return Topic(source.tap.topic, source.type_name, text, qos=qos, type_hash=type_hash)
