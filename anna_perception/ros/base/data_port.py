"""Keeps a respawned node off the port at which a killed one received its messages.

Publishers go on sending to a killed subscriber for 20 s, and by default its successor takes the
same port. It may then get half of a large message before the publisher knows of it. Fast DDS 2.14
frees that half but keeps pointing to it, so that the next read crashes or never returns.
"""

import os
import random
import select
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile

from anna_perception.ros.launcher.discovery import PROFILE, RECEIVER_PROFILE, domain_ports

# The standard is 11, and each of the first 32 participants adds 2. These offsets lie beyond them,
# and within the domain's 250 ports, which a firewall may have opened.
OFFSETS = range(75, 188, 2)
CANDIDATES = 3  # Few, because nodes that start together must each find some.


class DataPort:
    """Listens at a few ports while the node is imported, to find one that nobody sends to.

    It applies only to receiving by UDP. In shared memory, a successor must replace the dead port:
    those that are left hold up the publisher.
    """

    def __init__(self) -> None:
        is_udp = os.environ.get(PROFILE) == RECEIVER_PROFILE
        self._offsets = dict(islice(_listen_at_free_ports(), CANDIDATES if is_udp else 0))

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Make the first node in this block."""
        addressed, _, _ = select.select(self._offsets, [], [], 0)
        silent = [offset for each, offset in self._offsets.items() if each not in addressed]
        for listener in self._offsets:
            listener.close()
        if not silent:
            yield
            return
        profile = Path(RECEIVER_PROFILE).read_bytes()
        port = f"<port><offsetd3>{silent[0]}</offsetd3></port>"
        with NamedTemporaryFile(prefix="anna_", suffix=".xml", buffering=0) as file:
            file.write(profile.replace(b"</rtps>", f"{port}</rtps>".encode()))
            os.environ[PROFILE] = file.name
            yield
        os.environ[PROFILE] = RECEIVER_PROFILE


def _listen_at_free_ports() -> Iterator[tuple[socket.socket, int]]:
    ports = domain_ports(os.environ)
    for offset in random.sample(OFFSETS, len(OFFSETS)):
        listener = socket.socket(type=socket.SOCK_DGRAM)
        try:
            listener.bind(("", ports[offset]))
        except (OSError, IndexError, OverflowError):  # It is taken, or ROS will refuse the domain.
            listener.close()
        else:
            yield listener, offset
