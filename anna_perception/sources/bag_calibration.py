"""Finds the calibration that was recorded with a bag's images."""

from anna_perception.bags.reader import BagReader
from anna_perception.calibration import Calibration
from anna_perception.messages.camera_info import read_camera_info
from anna_perception.messages.topics import camera_info_beside


def read_bag_calibration(bag: BagReader, image_topic: str) -> Calibration | None:
    """From the first camera_info beside the images; None if there is none."""
    topic = camera_info_beside(image_topic)
    if topic not in bag.topics_of_type("sensor_msgs/msg/CameraInfo"):
        return None
    first = next(bag.messages([topic]), None)
    return read_camera_info(bag.decode(first)) if first else None
