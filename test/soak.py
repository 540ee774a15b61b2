"""A field test on a bad day: `python test/soak.py` runs it for 30 minutes and says what broke.

A vehicle records two cameras as H.264, within a size budget. Their streams keep changing their
resolution and have damaged frames. Each is killed and frozen in turn, while viewers stall. In the
first third nodes are killed as well, with Stop and Record pressed between the kills; the rest
shows their memory.
"""

import argparse
import json
import os
import re
import signal
import socket
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np
import psutil
from tabulate import tabulate
from tqdm import tqdm

from anna_perception.bags.metadata import listed_files, read_metadata
from anna_perception.bags.pictures import read_pictures
from anna_perception.bags.reader import BagReader
from anna_perception.errors import InputError
from anna_perception.frame import encode_jpeg
from anna_perception.messages import topics
from anna_perception.sample import sample_clip
from anna_perception.sources.clip import read_frames
from support.camera_servers import HOST, MjpegServer, free_port
from support.ros import Arrivals, Probe, Process, loopback_environment, raw_stamp, wait_until

CAMERAS = "front", "rear"
SIZES = [(1280, 720), (640, 480), (720, 1280)]
FRAMES_PER_SIZE = 20
UNREPORTED_NS = 2 * 10**9  # A killed node takes its last second of messages with it.
DECODED_NS = 20 * 10**9  # This much of the end of the video is played back.
BUDGET_GB = 1.0  # Some minutes, so that each segment is read well before it is deleted.
MAX_GROWTH_MB = 10
VICTIMS = [
    ["front/detector", "recorder"],
    ["rear/detector", "rear/tracker"],
    ["front/camera", "dashboard"],
    ["rear/camera", "front/tracker"],
]
# Raw and with a watch, or now and then Fast DDS would give it no first frame. The reasons are in
# data_port.py and dead_ports.py of ros/base.
FROZEN_SUBSCRIBER = """
import os, signal, sys, rclpy
from sensor_msgs.msg import CompressedImage
from anna_perception.ros.base.dead_ports import PortWatch
rclpy.init()
node = rclpy.create_node("viewer")
node.create_timer(1, PortWatch().check)
node.create_subscription(
    CompressedImage, sys.argv[1], lambda _: os.kill(os.getpid(), signal.SIGSTOP), 10, raw=True
)
rclpy.spin(node)
"""


def write_reel(folder):
    images = iter([frame.image for frame in islice(read_frames(sample_clip()), 150, 210)])
    jpegs = []
    for size in SIZES:
        jpegs += [encode_jpeg(cv2.resize(image, size)) for image in islice(images, FRAMES_PER_SIZE)]
        jpegs += [jpegs[-1][: len(jpegs[-1]) // 2], b"\xff\xd8\xff" + bytes(2000)]
    folder.mkdir()
    for index, jpeg in enumerate(jpegs):
        (folder / f"{index:03}.jpg").write_bytes(jpeg)
    return folder


def allocated_mb(process):
    """Without the libraries' pages, which count as private whenever no other process has them."""
    memory = process.memory_full_info()
    return (memory.rss - memory.shared + memory.swap) / 1e6


class Camera:
    """One stream, and what a witness node saw of it."""

    def __init__(self, name, server, probe):
        from sensor_msgs.msg import CameraInfo
        from vision_msgs.msg import Detection2DArray

        self.name, self.server, self.probe = name, server, probe
        self.images = f"/{name}/{topics.COMPRESSED_IMAGE}"
        self.published = Arrivals(probe, CameraInfo, f"/{name}/{topics.CAMERA_INFO}")
        self.answered = Arrivals(probe, Detection2DArray, f"/{name}/{topics.DETECTIONS}")
        self.recorded = set()
        self.balance = None  # Frames published less those that this detector has accounted for.
        self.audits, self.uncounted = 0, 0

    def has_answered(self, frames, since_ns):
        return sum(stamp > since_ns for stamp in self.answered.newest(frames)) == frames

    def state(self):
        def silent_s(arrivals):
            return (time.time_ns() - max(arrivals.values(), default=0)) / 1e9

        return (
            f"{self.name}: no frame for {silent_s(self.published):.0f} s and no detections for "
            f"{silent_s(self.answered):.0f} s. {self.probe.health(f'{self.name}/detector')}"
        )

    def audit(self):
        """While the stream is down: has the detector answered or counted every frame since?"""

        def totals():
            counts = self.probe.health(f"{self.name}/detector").values
            return len(self.published), sum(
                int(counts[key]) for key in ("frames", "dropped", "bad")
            )

        earlier = totals()
        while (settled := totals()) != earlier:
            earlier = settled
        before, self.balance = self.balance, settled[0] - settled[1]
        if before is not None:
            self.audits += 1
            self.uncounted += abs(self.balance - before)


class Soak(ExitStack):
    """`anna run` on such streams."""

    def __init__(self, folder):
        super().__init__()
        self.bag, self.port, reel = folder / "bag", free_port(), write_reel(folder / "reel")
        self.probe = self.enter_context(closing(Probe()))
        self.cameras = [
            Camera(name, self.enter_context(MjpegServer(reel)).start(), self.probe)
            for name in CAMERAS
        ]
        self.deaths = defaultdict(list)  # For each node, from when to when it was away.
        self.pauses = []  # From when to when the user had stopped the recording.
        self.quiet = []  # The parts of those in which no frame may be in the bag.
        self.segments_read = set()
        self.viewers = self.enter_context(ExitStack())
        vehicle = {
            f"/{each.name}/*": {"ros__parameters": {"source": each.server.url, "fov_deg": 70}}
            for each in self.cameras
        }
        (folder / "vehicle.yaml").write_text(json.dumps(vehicle))
        command = [sys.executable, "-m", "anna_perception", "run", "--params", "vehicle.yaml"]
        command += ["--record", self.bag, "--codec", "h264", "--budget-gb", BUDGET_GB]
        # With more threads, a busy spell would add the memory of a model for fewer.
        command += ["--dashboard-port", self.port, "--threads", 1]
        self.run = Process(command, folder / "run.log", cwd=folder)
        self.callback(self.run.wait)
        self.callback(self.run.terminate)

    def nodes(self):
        """By label, such as front/detector."""
        found = {}
        for process in psutil.Process(self.run.pid).children():
            words = process.cmdline()
            found[Path(words[words.index("--params-file") + 1]).stem.replace(".", "/")] = process
        return found

    def flow(self, frames=10, cameras=None):
        """Wait for the detections of some frames that are yet to be taken."""
        now_ns = time.time_ns()
        for camera in cameras or self.cameras:
            wait_until(
                lambda camera=camera: camera.has_answered(frames, now_ns),
                lambda camera=camera: f"detections:\n{self.run.output[-2000:]}\n{camera.state()}",
            )

    def recorder_state(self):
        """What the recorder says once frames reach it."""
        health = self.probe.health(
            "recorder",
            lambda one: all(int(one.values[f"received {each.images}"]) for each in self.cameras),
        )
        self.flow()
        return health.values["state"]

    def unsynced_s(self):
        return float(self.probe.health("recorder").values["unsynced_s"])

    def press(self, button):
        from std_srvs.srv import Trigger

        assert self.probe.call(Trigger, f"recorder/{button}").success, f"{button} was refused"

    def pause_recording(self):
        """Stop and Record must each outlive the recorder."""
        stopped_ns = time.time_ns()
        self.press("stop")
        quiet_ns = time.time_ns()
        wait_until(lambda: not self.unsynced_s(), "the recorder to catch up")
        assert self.kill(["recorder"]) == "stopped", "a crash undid Stop"
        self.quiet.append((quiet_ns, time.time_ns() - UNREPORTED_NS))
        self.press("start")
        self.pauses.append((stopped_ns - UNREPORTED_NS, time.time_ns()))

    def disturb_stream(self, camera):
        """The other camera must go on meanwhile."""
        server = camera.server
        for stop, resume in (server.kill, server.start), (server.freeze, server.thaw):
            stop()
            camera.audit()
            self.flow(cameras=[each for each in self.cameras if each is not camera])
            resume()
            self.flow()

    def stall_viewers(self, camera):
        """Replace the last ones: browsers that ask and never read, and a frozen ROS subscriber."""
        self.viewers.close()
        request = f"GET /frame?camera={camera.name} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n\r\n"
        for _ in range(3):
            browser = self.viewers.enter_context(socket.socket())
            browser.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            wait_until(lambda browser=browser: browser.connect_ex((HOST, self.port)) == 0)
            browser.sendall(request.encode() * 30)
        subscriber = self.viewers.enter_context(
            psutil.Popen([sys.executable, "-c", FROZEN_SUBSCRIBER, camera.images])
        )
        self.viewers.callback(subscriber.kill)
        wait_until(
            lambda: subscriber.status() == psutil.STATUS_STOPPED,
            lambda: f"a frame for a new subscriber:\n{self.run.output[-2000:]}\n{camera.state()}",
        )

    def kill(self, names):
        """Kill these nodes, wait until their successors work, and return the recorder's state."""
        for camera in self.cameras:
            if {f"{camera.name}/camera", f"{camera.name}/detector"} & set(names):
                camera.balance = None
        # On a loaded machine the recorder can be behind, and says so. That dies with it.
        behind_s = self.unsynced_s() if "recorder" in names else 0
        killed_ns, nodes = time.time_ns() - round(behind_s * 1e9), self.nodes()
        for name in names:
            nodes[name].kill()
        psutil.wait_procs([nodes[name] for name in names])
        for name in names:
            self.probe.health(name)
        state = self.recorder_state()
        for name in names:
            self.deaths[name].append((killed_ns - UNREPORTED_NS, time.time_ns()))
        return state

    def read_segments(self, *, is_closed=False):
        """Note the frames of each finished segment, before the budget deletes it."""
        names = listed_files(read_metadata(self.bag))[: None if is_closed else -1]
        for name in set(names) - self.segments_read:
            segment = BagReader(self.bag / name, warn=False)  # Each kill leaves one unclosed.
            for camera in self.cameras:
                camera.recorded |= {
                    raw_stamp(one.data) for one in segment.messages([camera.images])
                }
            self.segments_read.add(name)

    def unrecorded(self, camera, since_ns):
        """The frames that are not in the bag, though their camera and the recorder lived."""
        away = self.deaths["recorder"] + self.deaths[f"{camera.name}/camera"] + self.pauses
        missing = (
            stamp for stamp in camera.published.keys() - camera.recorded if stamp >= since_ns
        )
        return sum(not any(a <= stamp <= b for a, b in away) for stamp in missing)

    def finish(self, since_ns):
        """End the run. Return its figures, and a line for each fault."""
        cameras = self.cameras
        for camera in cameras:
            camera.server.freeze()
        for camera in cameras:
            camera.audit()
        wait_until(lambda: self.unsynced_s() < 1, "the recorder to catch up")
        self.run.send_signal(signal.SIGINT)
        status, bag = self.run.end(), BagReader(self.bag, warn=False)
        self.read_segments(is_closed=True)
        unrecorded = {each: self.unrecorded(each, since_ns) for each in cameras}
        lost = {each: bag.notes.losses.get(each.images, 0) for each in cameras}
        undecodable = sum(
            isinstance(picture, InputError)
            for each in cameras
            for _, picture in read_pictures(bag, each.images, bag.end_ns - DECODED_NS)
        )
        kills = sum(map(len, self.deaths.values()))
        figures = {
            "frames published": sum(len(each.published) for each in cameras),
            "not in the bag, though the recorder lived": sum(unrecorded.values()),
            "counted as lost in the bag": sum(lost.values()),
            **{f"{each.name} frames with detections": len(each.answered) for each in cameras},
            "audits of the detectors' counts": sum(each.audits for each in cameras),
            "frames missing from them": sum(each.uncounted for each in cameras),
            "presses of Stop, and of Record": len(self.pauses),
            "nodes killed": kills,
            "nodes respawned": self.run.output.count("starting it again"),
            "segments deleted by the size budget": bag.notes.dropped_segments,
        }
        recorded = set().union(*(each.recorded for each in cameras))
        crashes = re.findall(r"(?m)^(?:.*\n){0,5}.* died \((?!Killed).*", self.run.output)
        checks = {
            f"the run ended with status {status}:\n{self.run.output[-2000:]}": status,
            "\n".join(["a node died by itself", *crashes]): figures["nodes respawned"] != kills,
            "the bag lost frames uncounted": any(unrecorded[each] > lost[each] for each in cameras),
            "a detector lost frames uncounted": figures["frames missing from them"],
            "frames were recorded after Stop": any(
                a < stamp < b for a, b in self.quiet for stamp in recorded
            ),
            "no damaged frame was noticed": "damaged" not in self.run.output,
            "the bag did not go on to the end": any(
                max(each.published) not in each.recorded for each in cameras
            ),
            f"{undecodable} frames near the end cannot be decoded": undecodable,
            "the bag exceeds its size budget": bag.size_bytes > BUDGET_GB * 1e9,
        }
        return figures, [fault for fault, found in checks.items() if found]


def soak(folder, duration_s, memory):
    """Return the figures and faults. `memory` gets each node's MB in each round without a kill."""
    victims = cycle(VICTIMS)
    with Soak(folder) as test, tqdm(total=duration_s, unit="s", disable=None) as progress:
        assert test.recorder_state() == "recording"
        since_ns, start_s, spent_s = time.time_ns(), time.monotonic(), 0
        cameras = cycle(test.cameras)
        while spent_s <= duration_s:
            test.stall_viewers(camera := next(cameras))
            test.disturb_stream(camera)
            if spent_s <= duration_s / 3:
                test.pause_recording()
                assert test.kill(next(victims)) == "recording", "a crash undid Record"
            else:
                test.flow(100)
                for name, node in test.nodes().items():
                    memory[name].append(allocated_mb(node))
            test.read_segments()
            spent_s = time.monotonic() - start_s
            progress.update(round(spent_s) - progress.n)
        return test.finish(since_ns)


def print_memory(memory):
    """Return a fault for each node that grows."""
    rows = [
        [name, *map(np.median, np.array_split(megabytes, 4))]
        for name, megabytes in memory.items()
        if len(megabytes) >= 4
    ]
    headers = ["allocated MB after the last kill, by quarter", 1, 2, 3, 4]
    print(tabulate(rows, headers, floatfmt=".1f") if rows else "Too short to judge the memory.")
    return [f"the {row[0]} grows" for row in rows if row[4] - row[2] > MAX_GROWTH_MB]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--minutes", type=float, default=30, help=f"the bag takes up to {BUDGET_GB:g} GB"
    )
    duration_s = round(parser.parse_args().minutes * 60)
    os.environ.update(loopback_environment())
    memory = defaultdict(list)
    try:
        with tempfile.TemporaryDirectory() as folder:
            figures, faults = soak(Path(folder), duration_s, memory)
        print(tabulate(figures.items(), tablefmt="plain"), "\n")
    finally:  # A run that gives up after hours has still measured this.
        growths = print_memory(memory)
    sys.exit("\n".join(faults + growths) or None)


if __name__ == "__main__":
    main()
