"""The parameters that the optional nodes beside the detector share."""

from dataclasses import dataclass

from anna_perception.errors import InputError
from anna_perception.messages.topics import COMPRESSED_IMAGE
from anna_perception.ros.settings import Settings, setting


@dataclass(frozen=True)
class SideSettings(Settings):
    """A subclass restates `enabled` with an option, such as depth.

    Any option that begins with that name, such as depth_model, switches the node on too.
    """

    enabled: bool = setting(False, "whether `anna run` and the launch files start this node")
    image_topic: str = setting(COMPRESSED_IMAGE, "a topic of Image or CompressedImage messages")
    max_hz: float = setting(10.0, "the most frames a second", between=(0.01, 1000), live=True)
    threads: int = setting(1, "CPU threads", between=(1, 256))
    expected_size: tuple[int, ...] = setting(
        (1280, 720), "the width and height to warm up for", between=(1, 8192)
    )

    def __post_init__(self) -> None:
        if len(self.expected_size) != 2:
            raise InputError("expected_size must be a width and a height, such as 1280,720")
