"""Works on the newest frame in a thread of its own, so that a slow model builds no backlog."""

import queue
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from statistics import median
from typing import Any

from anna_perception.errors import InputError
from anna_perception.messages.images import read_image
from anna_perception.ros.base.health import ERROR, OK, RATE_WINDOW_S, WARN, Health
from anna_perception.ros.base.inputs import Input
from anna_perception.ros.base.node import AnnaNode
from anna_perception.ros.base.rate_cap import RateCap

TIMED_FRAMES = 30


class FrameWorker:
    """`process` gets a header and one moment's frames. An InputError from it skips them.

    `after` is then told when that work began.
    """

    def __init__(
        self,
        node: AnnaNode[Any],
        process: Callable[..., None],
        after: Callable[[float], None] = lambda began_s: None,
    ) -> None:
        self.processed, self.dropped, self._bad, self.capped = map(
            node.state.counter, ("frames", "dropped", "bad", "capped")
        )
        self.cap = RateCap()
        self._node, self._process, self._after = node, process, after
        self._waiting: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
        self._work_ms: deque[float] = deque(maxlen=TIMED_FRAMES)
        self._last_fault = ""
        node.start_worker(self._work)

    def offer(self, *messages: Any) -> None:
        """Hand over one moment's image messages, in place of any that still wait."""
        if not self.cap.admit(time.monotonic(), time.process_time()):
            self.capped.tick()
            return
        with suppress(queue.Empty):
            self._waiting.get_nowait()
            self.dropped.tick()
        self._waiting.put(messages)

    def close(self) -> None:
        self._waiting.put(())

    def health(self, images: Input | None) -> Health:
        rate_hz, work_ms = self.processed.hz, median(self._work_ms.copy() or [0.0])
        frames, dropped, bad = self.processed.count, self.dropped.count, self._bad.count
        values = {"fps": rate_hz, "work_ms": work_ms}
        values |= {"frames": frames, "dropped": dropped, "bad": bad, "capped": self.capped.count}
        summary = f"{frames} frames, {dropped} skipped as stale, {bad} unreadable"
        summary += f", {self.capped.count} skipped for the cap" if self.capped.count else ""
        if images and (fault := images.fault()):
            return Health(fault.level, fault.message, values, fault.fix, summary)
        if self._last_fault and self._bad.silent_s < RATE_WINDOW_S:
            level = WARN if rate_hz else ERROR
            return Health(level, self._last_fault, values, "check the camera", summary)
        speed = f"{rate_hz:.1f} fps, {work_ms:.1f} ms" if rate_hz else "running"
        return Health(OK, speed, values, "", summary)

    def _work(self) -> None:
        source = f"a frame on {self._node.settings.image_topic}"
        while messages := self._waiting.get():
            began_s = time.monotonic()
            try:
                self._process(messages[0].header, *(read_image(each, source) for each in messages))
            except InputError as error:
                self._last_fault = str(error)
                self._bad.tick()
                continue
            self._work_ms.append(1000 * (time.monotonic() - began_s))
            self.processed.tick()
            self._after(began_s)
