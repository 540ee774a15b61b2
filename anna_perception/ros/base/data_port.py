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
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from anna_perception.ros.launcher.discovery import PROFILE, RECEIVER_PROFILE, domain_ports

# The standard is 11, and each of the first 32 participants adds 2. These offsets lie beyond them,
# and within the domain's 250 ports, which a firewall may have opened.
OFFSETS = range(75, 188, 2)


class DataPort:
    """Listens at each port while the node is imported, to find one that nobody sends to.

    It applies only to receiving by UDP. In shared memory, a successor must replace the dead port:
    those that are left hold up the publisher.
    """

    def __init__(self) -> None:
        self._sockets = ExitStack()
        self._offsets: dict[socket.socket, int] = {}
        if os.environ.get(PROFILE) != RECEIVER_PROFILE:
            return
        ports = domain_ports(os.environ)
        for offset in OFFSETS:
            listener = self._sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            # The port is taken, or the domain is one that ROS is about to refuse.
            with suppress(OSError, IndexError, OverflowError):
                listener.bind(("", ports[offset]))
                self._offsets[listener] = offset

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Make the first node in this block."""
        with self._sockets:
            addressed, _, _ = select.select(self._offsets, [], [], 0)
        silent = [offset for each, offset in self._offsets.items() if each not in addressed]
        if not silent:
            yield
            return
        profile = Path(RECEIVER_PROFILE).read_bytes()
        port = f"<port><offsetd3>{random.choice(silent)}</offsetd3></port>"
        with NamedTemporaryFile(prefix="anna_", suffix=".xml", buffering=0) as file:
            file.write(profile.replace(b"</rtps>", f"{port}</rtps>".encode()))
            os.environ[PROFILE] = file.name
            yield
        os.environ[PROFILE] = RECEIVER_PROFILE
