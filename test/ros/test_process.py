import ctypes
import os
import random
import signal
import socket
import sys
from pathlib import Path

import psutil
import pytest

from anna_perception.ros.base.data_port import CANDIDATES, OFFSETS, DataPort
from anna_perception.ros.launcher.discovery import (
    PORTS_PER_DOMAIN,
    PROFILE,
    RECEIVER_PROFILE,
    domain_ports,
)
from anna_perception.ros.launcher.node_process import describe_exit


def test_a_signal_ends_a_node_whichever_thread_gets_it(probe, start_node, tmp_path):
    node = start_node("recorder", bag=tmp_path / "bag")
    probe.health("recorder", lambda health: health.values["messages"] != "0")
    others = [thread.id for thread in psutil.Process(node.pid).threads() if thread.id != node.pid]
    assert ctypes.CDLL(None).tgkill(node.pid, others[-1], signal.SIGTERM) == 0
    assert node.wait(20) == 0


@pytest.mark.parametrize(("words", "status"), [(["--help"], 0), ([], 2), (["detecter"], 2)])
def test_the_module_explains_itself(start_process, words, status):
    process = start_process(sys.executable, "-m", "anna_perception.ros", *words)
    assert process.end() == status
    assert "usage: anna-ros NODE" in process.output


def test_a_node_starts_where_its_home_cannot_be_written(probe, start_process):
    environment = {key: value for key, value in os.environ.items() if key != "ROS_HOME"}
    command = [sys.executable, "-m", "anna_perception.ros", "detector"]
    node = start_process(*command, env=environment | {"HOME": "/proc/none"})
    probe.health("detector")
    assert node.interrupt() == 0


LATE_CALLBACK = """
import sys, threading, time, rclpy
from anna_perception.ros.base.process import run_node
from anna_perception.ros.nodes.{name} import {cls} as Node

def late(node):
    if threading.current_thread() is not threading.main_thread() and not node.finished.is_set():
        print("in a callback", flush=True)
        node.finished.wait()
        time.sleep(2)
        print("out of it", flush=True)
    callback(node)

callback, close, shutdown = Node.{callback}, Node.close, rclpy.try_shutdown
Node.{callback} = late
Node.close = lambda node: print("closing", flush=True) or close(node)
rclpy.try_shutdown = lambda: time.sleep(2) or shutdown()
run_node("{name}", sys.argv)
"""


@pytest.mark.parametrize(
    ("name", "callback", "waits"),
    [("tracker", "_say_if_blind", False), ("recorder", "_repeat_status", True)],
)
def test_a_callback_that_is_slow_to_end_is_no_failure(ros, start_process, name, callback, waits):
    script = LATE_CALLBACK.format(name=name, cls=f"{name.title()}Node", callback=callback)
    node = start_process(sys.executable, "-c", script)
    node.wait_for("in a callback")
    assert node.interrupt() == 0
    assert not waits or node.output.index("out of it") < node.output.index("closing")


STUCK_CALLBACK = """
import ctypes, sys
from anna_perception.ros.base import process
from anna_perception.ros.nodes.tracker import TrackerNode

def stuck(node):
    ctypes.{library}(None).sleep(5)
    node.finish()

process.HANG_S, TrackerNode._say_if_blind = 3, stuck
process.run_node("tracker", sys.argv)
"""


@pytest.mark.parametrize(
    ("library", "end"),
    [
        pytest.param("PyDLL", "it hung", id="holding the GIL"),
        pytest.param("CDLL", "status 0", id="waiting, as for a disk"),
    ],
)
def test_only_a_node_that_is_stuck_as_a_whole_is_ended(ros, start_process, library, end):
    node = start_process(sys.executable, "-c", STUCK_CALLBACK.format(library=library))
    assert describe_exit(node.end()) == end


def test_a_node_receives_udp_beyond_the_standard_ports(probe, start_node, monkeypatch):
    monkeypatch.setenv(PROFILE, RECEIVER_PROFILE)
    node = start_node("tracker")
    probe.health("tracker")
    first = domain_ports(os.environ).start
    ports = {each.laddr.port - first for each in psutil.Process(node.pid).net_connections("udp")}
    data_ports = [port for port in ports if port in range(1, PORTS_PER_DOMAIN, 2)]
    assert min(data_ports) >= OFFSETS.start


def test_nodes_that_start_together_avoid_the_ports_that_a_publisher_sends_to(ros, monkeypatch):
    monkeypatch.setenv(PROFILE, RECEIVER_PROFILE)
    monkeypatch.setattr(random, "sample", lambda offsets, _: offsets)
    ports, nodes = domain_ports(os.environ), [DataPort() for _ in range(8)]
    with socket.socket(type=socket.SOCK_DGRAM) as publisher:
        for offset in OFFSETS[::CANDIDATES]:
            publisher.sendto(b"RTPS", ("127.0.0.1", ports[offset]))
    for node, offset in zip(nodes, OFFSETS[1::CANDIDATES], strict=False):
        with node.applied():
            assert f"<offsetd3>{offset}<" in Path(os.environ[PROFILE]).read_text()
