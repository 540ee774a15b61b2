"""The options of a whole run, which belong to no single node."""

import re
from dataclasses import dataclass
from pathlib import Path

from anna_perception.errors import InputError
from anna_perception.ros.settings import Settings, setting

ROS_NAME = re.compile(r"/?([A-Za-z_]\w*/)*[A-Za-z_]\w*", re.ASCII)


@dataclass(frozen=True)
class RunSettings(Settings):
    record: str = setting(
        "false",
        "a new folder to record a bag in; true for a time-stamped one under recordings/",
        option="record",
    )
    headless: bool = setting(False, "serve no dashboard", option="headless")
    params: Path | None = setting(
        None, "a ROS parameter file such as config/anna.yaml; options override it", option="params"
    )
    namespace: str = setting("", "put every node and topic under this name", option="namespace")
    discovery: str = setting(
        "auto",
        "who can find the topics; auto is localhost unless the ROS environment widens it",
        choices=("auto", "localhost", "subnet", "inherit"),
        option="discovery",
    )
    # Only where the camera is someone else's:
    image_topic: str = setting(
        "",
        "a topic of Image or CompressedImage messages, if not camera/image_raw[/compressed]",
        option="image_topic",
    )
    camera_info_topic: str = setting(
        "", "its CameraInfo, if not camera_info beside the images", option="camera_info_topic"
    )
    use_sim_time: bool = setting(False, "follow /clock", option="use_sim_time")

    def __post_init__(self) -> None:
        for name in ("namespace", "image_topic", "camera_info_topic"):
            if (text := getattr(self, name).rstrip("/")) and not ROS_NAME.fullmatch(text):
                raise InputError(
                    f"{name} cannot be {text!r}: a ROS name has letters, digits and underscores, "
                    "and begins with no digit"
                )
