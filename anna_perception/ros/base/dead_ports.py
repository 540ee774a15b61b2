"""Lets a subscriber that was killed receive again, by closing its old shared memory port.

The successor takes the same port number and replaces the port's file. If Fast DDS has not noticed
the death by then, a publisher keeps writing to the old file, and the successor may never get a
frame. Fast DDS has no setting for this. So every node holds the ports' files open, and marks each
deleted one as broken. Publishers, other programs' too, then open the new file.
"""

import os
import re
import struct
from contextlib import suppress
from pathlib import Path

SHARED_MEMORY = Path("/dev/shm")
PORT_FILE = re.compile(r"fastrtps_port(\d+)")
FIRST_DOMAIN_PORT, PORTS_PER_DOMAIN = 7400, 250  # All domains share the ports below the first.

# Fast DDS's `PortNode` on a 64-bit machine. A file with any other layout is left alone.
LAYOUT_NAME = b"port_node_abi5\0"
NUMBER_OFFSET, FLAGS_OFFSET = 276, 300
IS_PORT_OK = 1


class PortWatch:
    """Make it before the node, whose own port may replace that of a killed one."""

    def __init__(self, domain: int) -> None:
        self._domain = domain
        self._files: dict[int, int] = {}  # A descriptor for each port number.
        self.check()

    def check(self) -> None:
        for port, descriptor in list(self._files.items()):
            if not os.fstat(descriptor).st_nlink:
                _mark_broken(port, descriptor)
                os.close(self._files.pop(port))
        for port in self._ports() - self._files.keys():
            with suppress(OSError):  # It has just gone, or is another user's.
                path = SHARED_MEMORY / f"fastrtps_port{port}"
                self._files[port] = os.open(path, os.O_RDWR | os.O_NOFOLLOW)

    def _ports(self) -> set[int]:
        names = os.listdir(SHARED_MEMORY) if SHARED_MEMORY.is_dir() else []
        ports = (int(match[1]) for match in map(PORT_FILE.fullmatch, names) if match)
        return {
            port
            for port in ports
            if port < FIRST_DOMAIN_PORT
            or (port - FIRST_DOMAIN_PORT) // PORTS_PER_DOMAIN == self._domain
        }


def _mark_broken(port: int, descriptor: int) -> None:
    content = os.pread(descriptor, os.fstat(descriptor).st_size, 0)
    if LAYOUT_NAME in content and content.startswith(struct.pack("I", port), NUMBER_OFFSET):
        os.pwrite(descriptor, bytes([content[FLAGS_OFFSET] & ~IS_PORT_OK]), FLAGS_OFFSET)
