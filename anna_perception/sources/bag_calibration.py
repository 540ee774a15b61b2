"""Finds the calibration that was recorded with a bag's images."""

from anna_perception.bags.reader import BagReader
from anna_perception.calibration import Calibration
from anna_perception.messages.camera_info import read_camera_info


def read_bag_calibration(bag: BagReader, image_topic: str) -> Calibration | None:
    """From the first camera_info in the namespace nearest to the images; None if there is none."""
    beside = [
        topic
        for topic in bag.topics_of_type("sensor_msgs/msg/CameraInfo")
        if image_topic.startswith(topic[: topic.rfind("/") + 1])
    ]
    if not beside:
        return None
    first = next(bag.messages([max(beside, key=lambda topic: topic.rfind("/"))]), None)
    return read_camera_info(bag.decode(first)) if first else None
