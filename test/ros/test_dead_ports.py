"""A subscriber that dies while it takes a message, and its successor."""

import os
import re
import struct
import sys
from pathlib import Path

import psutil
import pytest

from anna_perception.messages import topics
from anna_perception.ros.base import dead_ports
from anna_perception.ros.base.dead_ports import FLAGS_OFFSET, LAYOUT_NAME, NUMBER_OFFSET, PortWatch
from support.ros import wait_until

SUBSCRIBER = """
import sys, rclpy
from sensor_msgs.msg import CompressedImage
rclpy.init()
node = rclpy.create_node("planner")
node.create_subscription(CompressedImage, sys.argv[1], lambda _: print("frame", flush=True), 10)
rclpy.spin(node)
"""
WAITING_OFFSET = FLAGS_OFFSET - 4  # How many listeners wait for a message.


def kill_while_taking_a_message(process):
    ports = [
        Path(file.path.removesuffix("_el"))
        for file in process.open_files()
        if re.search(r"fastrtps_port\d+_el$", file.path)
    ]
    frames_port = max(ports, key=lambda path: int(path.name.removeprefix("fastrtps_port")))

    def is_busy():
        return os.pread(file.fileno(), 4, WAITING_OFFSET) == bytes(4)

    def caught():
        if not any(is_busy() for _ in range(50_000)):
            return False
        process.suspend()
        wait_until(lambda: process.status() == psutil.STATUS_STOPPED)
        return is_busy() or process.resume()

    with frames_port.open("rb") as file:
        wait_until(caught, "the subscriber to take a message")
    process.kill()


def test_a_stock_subscriber_gets_frames_again_after_it_was_killed(
    start_node, start_process, street_stills
):
    start_node("camera", source=street_stills, loop=True)
    command = sys.executable, "-c", SUBSCRIBER, topics.COMPRESSED_IMAGE
    first = start_process(*command)
    first.wait_for("frame")
    kill_while_taking_a_message(psutil.Process(first.pid))
    first.wait()
    start_process(*command).wait_for("frame")


@pytest.mark.parametrize(
    ("port", "number", "layout", "is_deleted", "flags"),
    [
        (7661, 7661, LAYOUT_NAME, True, 6),
        (7000, 7000, LAYOUT_NAME, True, 6),
        pytest.param(7661, 7661, LAYOUT_NAME, False, 7, id="in use"),
        pytest.param(7411, 7411, LAYOUT_NAME, True, 7, id="another domain"),
        pytest.param(7661, 7661, b"port_node_abi6\0", True, 7, id="another version"),
        pytest.param(7661, 512, LAYOUT_NAME, True, 7, id="other offsets"),
    ],
)
def test_only_a_deleted_port_of_the_known_layout_is_marked(
    tmp_path, monkeypatch, port, number, layout, is_deleted, flags
):
    monkeypatch.setattr(dead_ports, "SHARED_MEMORY", tmp_path)
    path = tmp_path / f"fastrtps_port{port}"
    path.write_bytes(bytes(NUMBER_OFFSET) + struct.pack("7I", number, 0, 0, 0, 0, 0, 7) + layout)
    watch = PortWatch(domain=1)
    with path.open("rb") as file:
        if is_deleted:
            path.unlink()
        watch.check()
        assert file.read()[FLAGS_OFFSET] == flags
