"""The dashboard node's parameters."""

from dataclasses import dataclass

from anna_perception.messages.topics import COMPRESSED_IMAGE
from anna_perception.ros.settings import Settings, setting


@dataclass(frozen=True)
class DashboardSettings(Settings):
    port: int | None = setting(
        None,
        "the dashboard's port on localhost; if not given, 8420 or else any free one",
        between=(0, 65535),
        option="dashboard_port",
    )
    image_topic: str = setting(COMPRESSED_IMAGE, "a topic of Image or CompressedImage messages")
