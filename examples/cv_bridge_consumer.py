"""Draws ANNA's detections on its raw images with cv_bridge, and saves the result.

    python3 examples/cv_bridge_consumer.py latest.jpg

Run it beside `anna run` with your distribution's Python, whose NumPy is the one cv_bridge needs.
"""

import signal
import sys
import threading

import cv2
import rclpy
from cv_bridge import CvBridge
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection2DArray

KEPT = 10
GREEN = (0, 255, 0)


class Consumer(Node):
    """Detections carry their image's header, so equal stamps make a pair."""

    def __init__(self, path):
        super().__init__("cv_bridge_consumer")
        self.path, self.bridge, self.waiting = path, CvBridge(), {}
        self.create_subscription(Image, "camera/image_raw", self.pair, KEPT)
        self.create_subscription(Detection2DArray, "perception/detections", self.pair, KEPT)

    def pair(self, message):
        stamp = message.header.stamp.sec, message.header.stamp.nanosec
        both = self.waiting.setdefault(stamp, {})
        both[type(message)] = message
        if len(both) == 2:
            self.draw(both[Image], both[Detection2DArray].detections)
        if len(self.waiting) > KEPT:
            del self.waiting[min(self.waiting)]

    def draw(self, message, detections):
        image = self.bridge.imgmsg_to_cv2(message, "bgr8").copy()
        names = [detection.results[0].hypothesis.class_id for detection in detections]
        for detection, name in zip(detections, names, strict=True):
            box = detection.bbox
            left = round(box.center.position.x - box.size_x / 2)
            top = round(box.center.position.y - box.size_y / 2)
            cv2.rectangle(image, (left, top, round(box.size_x), round(box.size_y)), GREEN, 2)
            cv2.putText(image, name, (left, top - 4), cv2.FONT_HERSHEY_SIMPLEX, 0.5, GREEN)
        cv2.imwrite(self.path, image)
        self.get_logger().info(f"saved {message.width}x{message.height} with {names}")


if __name__ == "__main__":
    stop = threading.Event()  # As an exception, Ctrl-C could strike inside rclpy's C++ code.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = Consumer(sys.argv[1])
    while not stop.is_set():
        rclpy.spin_once(node, timeout_sec=0.1)
