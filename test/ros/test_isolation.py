"""Who can find a run's topics, on two hosts made of network namespaces, joined only to each other."""

import os
import subprocess
import sys

import pytest

from anna_perception.ros.discovery import RANGE

UNSHARE = [
    "unshare",
    "--map-root-user",
    "--net",
    "--mount",
    "--pid",
    "--kill-child",
    "--mount-proc",
]
# $0 is Python, $1 the source and $2 the listener. Each host has its own shared memory.
TWO_HOSTS = """
set -e
mount -t tmpfs none /run && mount -t tmpfs none /dev/shm
ip netns add other
ip link add here type veth peer name there netns other
join() {
  ip $3 link set lo up && ip $3 link set $1 up && ip $3 address add 192.0.2.$2/24 dev $1
  ip $3 route add default dev $1
}
join here 1 && join there 2 "-n other"
"$0" -m anna_perception run --source "$1" --loop --headless --namespace private &
"$0" -c "$2" here private
"$0" -m anna_perception run --source "$1" --loop --headless --namespace shared --discovery subnet &
ip netns exec other sh -c 'mount -t tmpfs none /dev/shm && "$0" -c "$1" there shared' "$0" "$2"
"""
LISTENER = """
import sys, rclpy
from sensor_msgs.msg import CompressedImage

def heard(message):
    if next(frames) == 20:
        spaces = {name.split("/")[1] for name, _ in node.get_topic_names_and_types()}
        print(sys.argv[1], "finds", *sorted(spaces & {"private", "shared"}), "only")
        raise SystemExit

frames = iter(range(99))
rclpy.init()
node = rclpy.create_node("listener")
node.create_subscription(CompressedImage, f"/{sys.argv[2]}/camera/image_raw/compressed", heard, 10)
rclpy.spin(node)
"""


def test_a_default_node_here_finds_a_run_and_another_host_only_when_asked(
    ros, start_process, street_stills
):
    if subprocess.run(["env", *UNSHARE, "ip", "link"], capture_output=True).returncode:
        pytest.skip("needs iproute2, and leave to make user and network namespaces")
    defaults = {name: value for name, value in os.environ.items() if name != RANGE}
    script = ["sh", "-c", TWO_HOSTS, sys.executable, street_stills, LISTENER]
    hosts = start_process(*UNSHARE, *script, env=defaults)
    assert hosts.end() == 0
    assert "here finds private only" in hosts.output
    assert "there finds shared only" in hosts.output
