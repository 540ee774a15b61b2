"""Keeps a respawned node off the port at which a killed one received its messages.

Publishers go on sending to a killed subscriber for 20 s, and by default its successor takes the
same port. It may then get half of a large message before the publisher knows of it. Fast DDS 2.14
frees that half but keeps pointing to it, so that the next read crashes or never returns.
"""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from anna_perception.ros.launcher.discovery import PROFILE, RECEIVER_PROFILE

# The standard is 11, and each of the first 32 participants adds 2. These offsets lie beyond them,
# and within the domain's 250 ports, which a firewall may have opened.
OFFSETS = range(75, 188, 2)


@contextmanager
def random_data_port() -> Iterator[None]:
    """Make the first node in this block.

    It applies only to receiving by UDP. In shared memory, a successor must replace the dead port:
    those that are left hold up the publisher.
    """
    if os.environ.get(PROFILE) != RECEIVER_PROFILE:
        yield
        return
    profile = Path(RECEIVER_PROFILE).read_bytes()
    port = f"<port><offsetd3>{random.choice(OFFSETS)}</offsetd3></port>"
    with NamedTemporaryFile(prefix="anna_", suffix=".xml", buffering=0) as file:
        file.write(profile.replace(b"</rtps>", f"{port}</rtps>".encode()))
        os.environ[PROFILE] = file.name
        yield
    os.environ[PROFILE] = RECEIVER_PROFILE
