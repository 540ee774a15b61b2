"""Repairs the shared memory ports that a killed process leaves. Fast DDS has no setting for it.

A killed subscriber's successor takes the same port number and replaces the port's file. If Fast DDS
has not noticed the death by then, a publisher keeps writing to the old file, and the successor may
never get a frame. So we hold the ports' files open, and mark each deleted one as broken.
Publishers, other programs' too, then open the new file. A publisher can also delete the successor's
file at once, before any watch has opened it. Only the successor can mark that, in its own memory.

A process that is killed while it makes a port's file leaves it half made, and whoever opens it
waits for ever. That is not rare, since each message to a dead subscriber can make its file anew.
"""

import os
import re
import struct
import time
from contextlib import suppress
from pathlib import Path

from anna_perception.ros.launcher.discovery import FIRST_DOMAIN_PORT, domain_ports

SHARED_MEMORY = Path("/dev/shm")
PORT_FILE = re.compile(r"fastrtps_port(\d+)")
DELETED_MAPPING = re.compile(rb"(\w+)-(\w+) .*/fastrtps_port(\d+) \(deleted\)")
MAPPINGS_PERIOD_S = 2.0  # Listing them takes milliseconds.

# Boost.Interprocess keeps the state of a file in its first word. Lower ones mean half made.
FINISHED, CORRUPTED = 2, 3
ABANDONED_S = 1.0  # Making a file takes a millisecond. Others wait 2 s for the maker's lock.

# Fast DDS's `PortNode` on a 64-bit machine. A file with any other layout is not marked as broken.
LAYOUT_NAME = b"port_node_abi5\0"
NUMBER_OFFSET, FLAGS_OFFSET = 276, 300
IS_PORT_OK = 1


class PortWatch:
    """Make it before the node, whose own port may be one that a killed process left."""

    def __init__(self) -> None:
        self._domain_ports = domain_ports(os.environ)
        self._files: dict[int, int] = {}  # A descriptor for each port number.
        self._mappings_due_s = 0.0
        self.check()

    def check(self) -> None:
        for port in self._ports() | self._files.keys():
            if port in self._files:
                self._repair(port)
            if port not in self._files:
                with suppress(OSError):  # It has just gone, or is another user's.
                    self._files[port] = os.open(_path(port), os.O_RDWR | os.O_NOFOLLOW)
                    self._repair(port)
        if time.monotonic() > self._mappings_due_s:
            self._mappings_due_s = time.monotonic() + MAPPINGS_PERIOD_S
            _mark_deleted_mappings()

    def _repair(self, port: int) -> None:
        descriptor = self._files[port]
        _discard_if_abandoned(port, descriptor)
        if not os.fstat(descriptor).st_nlink:
            _mark_broken(port, descriptor, 0, os.fstat(descriptor).st_size)
            os.close(self._files.pop(port))

    def _ports(self) -> set[int]:
        names = os.listdir(SHARED_MEMORY) if SHARED_MEMORY.is_dir() else []
        ports = (int(match[1]) for match in map(PORT_FILE.fullmatch, names) if match)
        return {port for port in ports if port < FIRST_DOMAIN_PORT or port in self._domain_ports}


def _path(port: int) -> Path:
    return SHARED_MEMORY / f"fastrtps_port{port}"


def _discard_if_abandoned(port: int, descriptor: int) -> None:
    """Those who wait for it give up when it is corrupted, and make a new one."""
    if int.from_bytes(os.pread(descriptor, 4, 0), "little") >= FINISHED:
        return
    status = os.fstat(descriptor)
    if status.st_nlink and time.time() < status.st_mtime + ABANDONED_S:
        return
    with suppress(OSError):  # Another watch was faster, or the memory is full.
        if status.st_nlink:
            _path(port).unlink()
        os.pwrite(descriptor, CORRUPTED.to_bytes(4, "little"), 0)


def _mark_deleted_mappings() -> None:
    """Through a file, so that a mapping that has just gone gives an error and not a crash."""
    with suppress(OSError):
        for line in Path("/proc/self/maps").read_bytes().splitlines():
            if line.endswith(b"(deleted)") and (match := DELETED_MAPPING.match(line)):
                start, end = int(match[1], 16), int(match[2], 16)
                with open("/proc/self/mem", "r+b", buffering=0) as memory:
                    _mark_broken(int(match[3]), memory.fileno(), start, end)


def _mark_broken(port: int, descriptor: int, start: int, end: int) -> None:
    content = os.pread(descriptor, end - start, start)
    if LAYOUT_NAME in content and content.startswith(struct.pack("I", port), NUMBER_OFFSET):
        os.pwrite(descriptor, bytes([content[FLAGS_OFFSET] & ~IS_PORT_OK]), start + FLAGS_OFFSET)
