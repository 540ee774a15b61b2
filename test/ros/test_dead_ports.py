"""Shared memory ports that a killed process left: replaced by its successor, or half made."""

import mmap
import os
import re
import struct
import subprocess
import sys

import psutil
import pytest

from anna_perception.messages import topics
from anna_perception.ros.base import dead_ports
from anna_perception.ros.base.dead_ports import (
    ABANDONED_S,
    FINISHED,
    FLAGS_OFFSET,
    IS_PORT_OK,
    LAYOUT_NAME,
    NUMBER_OFFSET,
    PORT_FILE,
    PortWatch,
)
from anna_perception.ros.launcher.discovery import domain_ports
from support.ros import wait_until

SUBSCRIBER = """
import sys, rclpy
from sensor_msgs.msg import CompressedImage
rclpy.init()
node = rclpy.create_node("planner")
node.create_subscription(CompressedImage, sys.argv[1], lambda _: print("frame", flush=True), 10)
rclpy.spin(node)
"""


def port_content(number, layout=LAYOUT_NAME):
    start = struct.pack("I", FINISHED).ljust(NUMBER_OFFSET, b"\0")
    return start + struct.pack("7I", number, 0, 0, 0, 0, 0, 7) + layout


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
    path.write_bytes(port_content(number, layout))
    monkeypatch.setenv("ROS_DOMAIN_ID", "1")
    watch = PortWatch()
    with path.open("rb") as file:
        if is_deleted:
            path.unlink()
        watch.check()
        assert file.read()[FLAGS_OFFSET] == flags


@pytest.mark.parametrize("content", [b"", bytes(52400), b"\1" + bytes(52399)], ids=len)
def test_a_program_that_waits_for_a_half_made_port_goes_on(ros, start_process, content):
    """It is the first in its domain, so its port is the standard one."""
    path = dead_ports.SHARED_MEMORY / f"fastrtps_port{domain_ports(os.environ)[11]}"
    path.unlink(missing_ok=True)
    path.write_bytes(content)
    program = start_process(
        sys.executable, "-c", "import rclpy; rclpy.init(); rclpy.create_node('a')"
    )
    process = psutil.Process(program.pid)
    wait_until(
        lambda: str(path) in [file.path for file in process.open_files() + process.memory_maps()]
    )
    with pytest.raises(subprocess.TimeoutExpired):
        program.wait(ABANDONED_S)
    PortWatch()
    assert program.end() == 0


def test_a_port_that_is_being_made_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(dead_ports, "SHARED_MEMORY", tmp_path)
    path = tmp_path / "fastrtps_port7000"
    path.touch()
    PortWatch()
    assert path.read_bytes() == b""


@pytest.mark.parametrize(("is_deleted", "flags"), [(True, 6), (False, 7)])
def test_a_process_marks_its_own_port_that_no_watch_has_opened(tmp_path, is_deleted, flags):
    path = tmp_path / "fastrtps_port7661"
    path.write_bytes(port_content(7661))
    with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as port:
        if is_deleted:
            path.unlink()
        PortWatch()
        assert port[FLAGS_OFFSET] == flags
