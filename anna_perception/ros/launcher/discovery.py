"""The nodes' DDS environment, which keeps a camera on this machine unless the user widens it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from anna_perception.files import CONFIG

RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
LOCALHOST_ONLY = "ROS_LOCALHOST_ONLY"  # Humble has no range.
PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE"
QOS_FROM_PROFILE = "RMW_FASTRTPS_USE_QOS_FROM_XML"
OWN_TRANSPORTS = (PROFILE, "FASTDDS_DEFAULT_PROFILES_FILE", "FASTDDS_BUILTIN_TRANSPORTS")
PUBLICATION_MODE = "RMW_FASTRTPS_PUBLICATION_MODE"  # ROS ignores it beside QOS_FROM_PROFILE.
LOCALHOST_PROFILE = str(CONFIG / "fastdds_localhost.xml")
RECEIVER_PROFILE = str(CONFIG / "fastdds_receiver.xml")
FIRST_DOMAIN_PORT, PORTS_PER_DOMAIN = 7400, 250  # All domains share the ports below the first.
BUFFER_LIMIT = Path("/proc/sys/net/core/rmem_max")
LARGE_BUFFER_BYTES = 4 * 2**20  # Linux doubles it, which makes room for an 8 MB point cloud.
LARGE_MESSAGE_FIX = (
    "large messages need a reliable publisher, or `sudo sysctl net.core.rmem_max=33554432` before "
    "ANNA starts, or this Fast DDS profile in the publisher's process: "
    f"{PROFILE}={CONFIG / 'fastdds_large_images.xml'}"
)


@dataclass(frozen=True)
class Scope:
    description: str
    environment: Mapping[str, str]  # What to set for the nodes.
    is_local: bool = False


def choose_scope(asked: str, environment: Mapping[str, str]) -> Scope:
    """`asked` is localhost, subnet, inherit, or auto: localhost unless the user widened it."""
    distro = environment.get("ROS_DISTRO")
    if asked == "auto":
        # Sourcing ROS sets SUBNET, so then it is not the user's choice.
        unchosen = ("", "LOCALHOST", "SUBNET") if distro else ("", "LOCALHOST")
        widened = (
            environment.get(RANGE, "") not in unchosen or "ROS_DISCOVERY_SERVER" in environment
        )
        asked = "inherit" if widened else "localhost"
    if asked == "inherit":
        return Scope("as the ROS environment sets it", {})
    if asked == "subnet":
        variables = {RANGE: "SUBNET", LOCALHOST_ONLY: ""}
        return Scope("the whole subnet, where anyone can watch the camera", variables)
    if distro == "humble":
        return _local_on_humble(environment)
    peers = environment.get("ROS_STATIC_PEERS")
    where = f"this machine and {peers}" if peers else "this machine only"
    return Scope(where, {RANGE: "LOCALHOST"}, is_local=True)


def node_environment(environment: Mapping[str, str], *, is_source: bool = False) -> dict[str, str]:
    """The Fast DDS profile for a node, unless the user has set Fast DDS up."""
    if is_source and environment.get(PROFILE) == LOCALHOST_PROFILE:
        return {PROFILE: str(CONFIG / "fastdds_localhost_source.xml")}
    if environment.get(LOCALHOST_ONLY) == "1" or any(map(environment.get, OWN_TRANSPORTS)):
        return {}
    if is_source:
        return {PROFILE: str(CONFIG / "fastdds_source.xml")}
    memory = {} if environment.get(PUBLICATION_MODE) else {QOS_FROM_PROFILE: "1"}
    profile = RECEIVER_PROFILE if allows_large_buffers() else str(CONFIG / "fastdds_node.xml")
    return {PROFILE: profile, **memory}


def domain_ports(environment: Mapping[str, str]) -> range:
    """The ports of the ROS domain. A malformed domain has none, and ROS will say so."""
    with suppress(ValueError):
        first = FIRST_DOMAIN_PORT + PORTS_PER_DOMAIN * int(environment.get("ROS_DOMAIN_ID") or 0)
        return range(first, first + PORTS_PER_DOMAIN)
    return range(0)


def allows_large_buffers() -> bool:
    """With a small socket buffer, UDP would lose camera frames that shared memory delivers."""
    return BUFFER_LIMIT.exists() and int(BUFFER_LIMIT.read_text()) >= LARGE_BUFFER_BYTES


def _local_on_humble(environment: Mapping[str, str]) -> Scope:
    """ROS_LOCALHOST_ONLY hides a node even from this machine's others, so it is the last resort."""
    is_fast_dds = "fastrtps" in (environment.get("RMW_IMPLEMENTATION") or "fastrtps")
    if is_fast_dds and not environment.get(PROFILE) and environment.get(LOCALHOST_ONLY) != "1":
        return Scope("this machine only", {PROFILE: LOCALHOST_PROFILE}, is_local=True)
    where = f"this machine only, for nodes that also have {LOCALHOST_ONLY}=1"
    return Scope(where, {LOCALHOST_ONLY: "1"}, is_local=True)
