"""Shared memory ports whose file was deleted, as a killed subscriber's successor does."""

import os
import re
import struct
import sys

import psutil
import pytest

from anna_perception.messages import topics
from anna_perception.ros.base import dead_ports
from anna_perception.ros.base.dead_ports import (
    FLAGS_OFFSET,
    IS_PORT_OK,
    LAYOUT_NAME,
    NUMBER_OFFSET,
    PORT_FILE,
    PortWatch,
)
from support.ros import wait_until

SUBSCRIBER = """
import sys, rclpy
from sensor_msgs.msg import CompressedImage
rclpy.init()
node = rclpy.create_node("planner")
node.create_subscription(CompressedImage, sys.argv[1], lambda _: print("frame", flush=True), 10)
rclpy.spin(node)
"""


def test_a_node_closes_a_deleted_port_and_frames_come_by_a_new_one(
    start_node, start_process, street_stills
):
    """The subscriber lives on, so that Fast DDS has no reason of its own to close the port."""
    start_node("camera", source=street_stills, loop=True)
    subscriber = start_process(sys.executable, "-c", SUBSCRIBER, topics.COMPRESSED_IMAGE)

    def wait_for_frames():
        wanted = subscriber.output.count("frame") + 15
        wait_until(lambda: subscriber.output.count("frame") > wanted, "frames")

    wait_for_frames()
    locks = (file.path for file in psutil.Process(subscriber.pid).open_files())
    ports = [lock.removesuffix("_el") for lock in locks if re.search(r"port\d+_el$", lock)]
    frames_port = max(ports, key=lambda path: int(PORT_FILE.search(path)[1]))
    with open(frames_port, "rb") as file:

        def is_ok():
            return os.pread(file.fileno(), 1, FLAGS_OFFSET)[0] & IS_PORT_OK

        assert is_ok()
        os.unlink(frames_port)
        wait_until(lambda: not is_ok(), "the camera to close the port")
    wait_for_frames()
    assert os.path.exists(frames_port)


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
