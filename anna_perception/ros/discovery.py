"""Keeps a camera's topics on this machine unless the user says otherwise."""

from collections.abc import Mapping
from dataclasses import dataclass

RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
LOCALHOST_ONLY = "ROS_LOCALHOST_ONLY"  # All that Humble has.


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
        chose_range = environment.get(RANGE, "") not in (
            "",
            "LOCALHOST",
            "SUBNET" if distro else "",
        )
        asked = "inherit" if chose_range or environment.get("ROS_DISCOVERY_SERVER") else "localhost"
    if asked == "inherit":
        return Scope("as the ROS environment sets it", {})
    is_local = asked == "localhost"
    if distro == "humble":
        variables = {LOCALHOST_ONLY: str(int(is_local))}
    else:
        variables = {RANGE: asked.upper(), LOCALHOST_ONLY: ""}
    if not is_local:
        return Scope("the whole subnet, where anyone can watch the camera", variables)
    peers = environment.get("ROS_STATIC_PEERS")
    return Scope(f"this machine and {peers}" if peers else "this machine only", variables, True)
