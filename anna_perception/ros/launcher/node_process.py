"""One node of a run: its private files, and what is to happen when its process ends."""

import json
import signal
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from anna_perception.errors import EXIT_BAD_INPUT
from anna_perception.registry import NODES
from anna_perception.ros.base.health import ERROR, Health
from anna_perception.ros.base.state import NodeState
from anna_perception.ros.launcher.parameter_files import KEY
from anna_perception.ros.node_settings import NodeSettings
from anna_perception.settings import to_ros

RESPAWN_DELAYS_S = (1.0, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0)  # After each further death in a row.
STABLE_S = 20.0  # A node that lived this long has recovered.


@dataclass(frozen=True)
class Respawn:
    delay_s: float
    message: str


@dataclass
class NodeProcess:
    """Its parameters go in a private file, since they may hold a password."""

    name: str
    label: str  # The name, after that of its camera in a vehicle: front/detector.
    namespace: str
    settings: NodeSettings
    ros_parameters: Mapping[str, Any]
    remappings: list[tuple[str, str]]
    _deaths: int = 0
    _started_s: float = 0.0

    @property
    def parameter_file(self) -> Path:
        return Path(self.settings.status_file).with_suffix(".yaml")

    def write_parameters(self) -> None:
        values = {name: to_ros(value) for name, value in asdict(self.settings).items()}
        content = {"/**": {KEY: {**values, **self.ros_parameters}}}
        self.parameter_file.write_text(json.dumps(content, ensure_ascii=False), "utf-8")

    def health(self) -> Health | None:
        """The node's last report, or None if it has never finished starting."""
        return NodeState(self.settings.status_file).health

    def exited(self, status: int) -> int | Respawn:
        """Return when the node is to start again, or a status for the whole run to end with.

        Status 0 comes only from a source that has ended. The run goes on until all of them have.
        """
        state = NodeState(self.settings.status_file)
        if not state.health:
            return EXIT_BAD_INPUT if status == EXIT_BAD_INPUT else 1
        if NODES[self.name].is_source and status in (0, EXIT_BAD_INPUT):
            return status
        self._deaths = 1 if time.monotonic() > self._started_s + STABLE_S else self._deaths + 1
        delay_s = RESPAWN_DELAYS_S[min(self._deaths, len(RESPAWN_DELAYS_S)) - 1]
        self._started_s = time.monotonic() + delay_s
        news = f"died ({describe_exit(status)}); starting it again"
        if delay_s > RESPAWN_DELAYS_S[0]:
            news += f" in {delay_s:.0f} s, since it keeps failing ({self._deaths} times in a row)"
        state.report(Health(ERROR, news, summary=state.health.summary))
        return Respawn(delay_s, f"The {self.label} {news}")


def describe_exit(status: int) -> str:
    if status == -signal.SIGALRM:
        return "it hung"
    return str(signal.strsignal(-status)) if status < 0 else f"status {status}"
