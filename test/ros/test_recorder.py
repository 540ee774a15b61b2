import array
import os
import random
import resource
import shutil
import signal
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from anna_perception.bags.metadata import read_metadata
from anna_perception.bags.reader import BagReader
from anna_perception.bags.repair import repair
from anna_perception.detections import Detections
from anna_perception.files import CONFIG
from anna_perception.frame import encode_jpeg
from anna_perception.messages.detections import detections_message
from anna_perception.messages.images import fill_compressed
from anna_perception.messages.stamps import read_stamp
from anna_perception.ros.base.health import ERROR, OK, WARN
from anna_perception.ros.launcher.discovery import PROFILE, allows_large_buffers
from anna_perception.sources.clip import read_frames
from support.bags import numbers, numbers_by_rosbags, read_with_rosbags
from support.ros import wait_until

JPEG = encode_jpeg(np.zeros((8, 8, 3), np.uint8))
ANNA_RUN = sys.executable, "-m", "anna_perception", "run", "--source"
SHA256 = "ab" * 32


class Drive:
    """Publishes as a camera and a detector would, and calls the recorder's services."""

    def __init__(self, probe):
        from anna_msgs.msg import RecorderStatus
        from diagnostic_msgs.msg import DiagnosticArray
        from sensor_msgs.msg import CompressedImage
        from vision_msgs.msg import Detection2DArray

        self._probe, self._sent = probe, 0
        self.reports = probe.collect(DiagnosticArray, "/diagnostics")
        self.statuses = probe.collect(RecorderStatus, "/recorder/status", latched=True)
        self._images = probe.publisher(CompressedImage, "/camera/image_raw/compressed")
        self._detections = probe.publisher(Detection2DArray, "/perception/detections")

    def send(self, name="car", score=0.9):
        """One frame and its detections, which the recorder has received when this returns."""
        import vision_msgs.msg
        from sensor_msgs.msg import CompressedImage

        self._sent += 1
        image = CompressedImage()
        image.header.stamp.sec = self._sent
        fill_compressed(image, JPEG)
        found = Detections.named([[1, 2, 3, 4]], [score], [name])
        self._images.publish(image)
        self._detections.publish(detections_message(vision_msgs.msg, image.header, found))
        self.await_receipt(self._images.topic_name, self._sent)
        self.await_receipt(self._detections.topic_name, self._sent)

    def await_receipt(self, topic, count):
        def has_received():
            self.mark("x" * 2000)  # Refused, but like every call it makes the recorder report.
            values = {pair.key: pair.value for pair in self.reports[-1].status[0].values}
            return values.get(f"received {topic}") == str(count)

        wait_until(lambda: self.reports and has_received(), f"message {count} on {topic}")

    def status(self, condition=lambda status: True):
        return wait_until(lambda: next(filter(condition, self.statuses[-1:]), None), "a status")

    def switch(self, action):
        from std_srvs.srv import Trigger

        return self._probe.call(Trigger, f"/recorder/{action}")

    def mark(self, note, stamp_ns=0):
        from anna_msgs.srv import Mark
        from rclpy.time import Time

        stamp = Time(nanoseconds=stamp_ns).to_msg()
        return self._probe.call(Mark, "/recorder/mark", note=note, stamp=stamp)


def frame_numbers(bag):
    frames = read_with_rosbags(bag, "/camera/image_raw/compressed")
    return [image.header.stamp.sec for _, _, image in frames]


def test_services_extra_topics_and_notes(start_node, probe, tmp_path):
    from sensor_msgs.msg import NavSatFix
    from std_msgs.msg import String
    from tf2_msgs.msg import TFMessage
    from vision_msgs.msg import VisionInfo

    model = probe.publisher(VisionInfo, "/perception/vision_info", subscribers=0, latched=True)
    model.publish(VisionInfo(method="tiny", database_location=f"sha256:{SHA256}"))
    mount = probe.publisher(TFMessage, "/tf_static", subscribers=0, latched=True)
    mount.publish(TFMessage())
    unwanted = probe.publisher(String, "/secret", subscribers=0)
    recorder = start_node("recorder", bag="format_1", autostart=False, extra_topics=["/gps/*"])
    drive, bag = Drive(probe), tmp_path / "format_1"
    drive.await_receipt("/perception/vision_info", 1)
    drive.await_receipt("/tf_static", 1)

    drive.send()
    assert not drive.mark("too early").success
    assert not bag.exists()
    assert drive.switch("start").success
    drive.send()
    drive.send()
    tapped_ns = time.time_ns() - 9 * 10**9
    marked = drive.mark("রিকশা ahead", tapped_ns)
    assert "over an hour old" in drive.mark("by another clock", 5).message
    assert drive.switch("stop").success
    assert drive.status(lambda status: status.mark_count and status.state == status.STOPPED)
    drive.send()
    assert drive.switch("start").success
    gps = probe.publisher(NavSatFix, "/gps/fix", reliable=False)  # Late, and best effort.
    wait_until(lambda: gps.publish(NavSatFix(latitude=23.8)) or "/gps/fix" in BagReader(bag).counts)
    drive.send()
    drive.send()
    assert not drive.mark("long" * 300).success
    wait_until(lambda: "/recorder" in BagReader(bag).notes.parameters)
    assert recorder.interrupt() == 0

    reader = BagReader(bag)
    assert frame_numbers(bag) == [2, 3, 5, 6]
    assert read_with_rosbags(bag, "/gps/fix")[0][2].latitude == 23.8
    assert unwanted.get_subscription_count() == 0
    for segment in reader.files:
        counts = BagReader(segment).counts
        assert counts["/tf_static"] == counts["/perception/vision_info"] == 1
    [mark] = reader.marks()
    assert (mark.note, mark.time_ns) == ("রিকশা ahead", tapped_ns)
    assert read_stamp(marked.stamp) == tapped_ns
    assert reader.notes.models == [{"name": "tiny", "sha256": SHA256}]
    assert reader.notes.parameters["/recorder"]["extra_topics"] == ["/gps/*"]
    assert (len(reader.files), reader.problems, reader.notes.losses) == (2, [], {})
    assert reader.topics["/perception/detections"].type_hash.startswith("RIHS01_2142741200")


def test_what_the_tracker_finds_by_itself_is_recorded(start_node, probe, tmp_path):
    from geometry_msgs.msg import TwistStamped
    from nav_msgs.msg import Odometry
    from sensor_msgs.msg import PointCloud2
    from tf2_msgs.msg import TFMessage

    bag, used = tmp_path / "bag", {"/ekf/odom": Odometry, "/tf": TFMessage}
    unused = {"/cmd_vel": TwistStamped, "/points": PointCloud2}
    kinds = used | unused
    publishers = {name: probe.publisher(kinds[name], name, subscribers=0) for name in kinds}
    recorder = start_node("recorder", bag=bag)
    start_node("tracker", lidar_topic="none")

    def has_both(health):
        for name in kinds:
            publishers[name].publish(kinds[name]())
        return all(int(health.values.get(f"received {name}", 0)) for name in used)

    probe.health("recorder", has_both)
    assert not any(publishers[name].get_subscription_count() for name in unused)
    drive = Drive(probe)
    drive.send()
    assert recorder.interrupt() == 0
    assert used.keys() <= BagReader(bag).counts.keys()


def test_a_page_doubts_a_silent_recorder_within_a_second(start_node, probe, monkeypatch):
    from anna_msgs.msg import RecorderStatus

    from anna_perception.ros.pages import controls

    start_node("recorder", bag="bag")
    drive = Drive(probe)
    drive.status()
    probe.health("recorder")
    repeats = len(drive.statuses) - len(drive.reports)
    wait_until(lambda: len(drive.statuses) - len(drive.reports) > repeats + 2, "heartbeats")

    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(controls, "time", clock)
    page = controls.Controls(probe.node)
    page._on_status(RecorderStatus(state=RecorderStatus.RECORDING, has_frames=True))
    seen = []
    for silent_s in (0.3, 0.7, 3.0):
        clock.monotonic = lambda silent_s=silent_s: silent_s
        seen.append((page.recorder().state, page.recorder().level))
    assert seen == [("recording", OK), ("recording", WARN), ("absent", OK)]


def test_classes_low_scores_and_a_near_collision_trigger_event_mode(start_node, probe, tmp_path):
    from anna_msgs.msg import Obstacle, ObstacleArray

    options = {"event_mode": True, "before_s": 3600, "after_s": 0, "trigger_on_warning": True}
    recorder = start_node("recorder", bag="bag", trigger_classes=["human"], **options)
    drive = Drive(probe)
    obstacles = probe.publisher(ObstacleArray, "/perception/obstacles")

    drive.send("car", 0.3)
    assert drive.status(lambda status: status.state == status.ARMED).message_count == 0
    drive.send("person")
    assert probe.set_parameter("recorder", "trigger_below_score", 0.4).successful
    drive.send("car", 0.3)
    drive.send()
    obstacles.publish(ObstacleArray(warning=False))
    cng = Obstacle(id=7, class_name="cng", distance_m=6.0, time_to_collision_s=1.2, warning=True)
    obstacles.publish(ObstacleArray(warning=True, obstacles=[cng]))
    drive.status(lambda status: status.mark_count == 3)
    drive.send()
    assert recorder.interrupt() == 0

    assert frame_numbers(tmp_path / "bag") == [1, 2, 3, 4]
    assert [mark.note for mark in BagReader(tmp_path / "bag").marks()] == [
        "trigger: saw human",
        "trigger: doubtful detection",
        "trigger: short time to collision: cng #7, 6.0 m away, 1.2 s to collision",
    ]


def test_h264_keeps_each_frame_s_stamp_through_a_kill(start_node, probe, tmp_path):
    recorder = start_node("recorder", bag="bag", codec="h264")
    drive = Drive(probe)
    for _ in range(3):
        drive.send()
    wait_until(lambda: drive.mark("synced").message == "marked", "a mark on the disk")
    os.killpg(recorder.pid, signal.SIGKILL)

    videos = read_with_rosbags(tmp_path / "bag", "/camera/image_raw/compressed")
    assert [video.timestamp.sec for _, _, video in videos] == [1, 2, 3]
    assert videos[0][2].format == "h264"
    assert [frame.size for frame in read_frames(tmp_path / "bag")] == [(8, 8)] * 3


def test_a_failed_disk_shows_in_status_and_diagnostics(start_node, probe, tmp_path):
    recorder = start_node("recorder", bag="bag")
    drive = Drive(probe)
    drive.send()
    drive.status(lambda status: status.message_count)
    size = (tmp_path / "bag" / "bag_0.mcap").stat().st_size
    resource.prlimit(recorder.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    status = drive.status(lambda status: status.state == status.FAILED)
    health = probe.health("recorder", lambda health: health.level == ERROR)

    assert "File too large" in status.message
    assert status.lost_count == sum(status.lost_counts) > 0
    assert int(health.values["lost"]) > 0
    assert not drive.mark("").success
    assert recorder.interrupt() == 2
    assert "the recording stopped early" in recorder.output


def test_what_dds_loses_while_the_recorder_is_frozen_is_counted(start_node, probe, tmp_path):
    from std_msgs.msg import String

    recorder = start_node("recorder", bag="bag", extra_topics=["/count"])
    counter, sent = probe.publisher(String, "/count", reliable=False), []

    def send(size=1):
        counter.publish(String(data=f"{len(sent):<{size}}"))
        sent.append(len(sent))

    def newest():
        return numbers(tmp_path / "bag")[-1:] if any(tmp_path.glob("bag/*.mcap")) else []

    wait_until(lambda: send() or newest())
    recorder.send_signal(signal.SIGSTOP)
    # In case it is stopped with a lock of the shared memory that publishing needs.
    thaw = threading.Timer(10, recorder.send_signal, [signal.SIGCONT])
    thaw.start()
    for _ in range(1500):
        send(50_000)  # More than the largest socket buffer holds.
    recorder.send_signal(signal.SIGCONT)
    thaw.cancel()
    flood_end = len(sent)
    wait_until(lambda: send() or newest() > [flood_end])
    assert recorder.interrupt() == 0

    kept = numbers(tmp_path / "bag")
    missing = kept[-1] - kept[0] + 1 - len(kept)
    assert BagReader(tmp_path / "bag").notes.losses == {"/count": missing}
    assert missing > 0


def test_a_camera_with_only_raw_images_is_recorded_once(start_node, probe, tmp_path):
    from sensor_msgs.msg import Image

    recorder = start_node("recorder", bag="bag", extra_topics=["/camera/*"])
    camera = probe.publisher(Image, "/camera/image_raw")
    for number in range(3):
        camera.publish(Image(height=number))
    probe.health("recorder", lambda health: health.values.get("received /camera/image_raw") == "3")
    assert recorder.interrupt() == 0
    frames = read_with_rosbags(tmp_path / "bag", "/camera/image_raw")
    assert [image.height for _, _, image in frames] == [0, 1, 2]


@pytest.mark.skipif(not allows_large_buffers(), reason="needs sysctl net.core.rmem_max=4194304")
def test_a_large_best_effort_cloud_is_recorded(start_node, probe, tmp_path):
    from sensor_msgs.msg import PointCloud2

    recorder = start_node("recorder", bag="bag", extra_topics=["/lidar"])
    lidar, cloud = probe.publisher(PointCloud2, "/lidar", reliable=False), PointCloud2()
    cloud.data = array.array("B", bytes(8_000_000))
    wait_until(
        lambda: (
            lidar.publish(cloud) or int(probe.health("recorder").values.get("received /lidar", 0))
        ),
        "a whole cloud",
    )
    assert recorder.interrupt() == 0
    assert len(read_with_rosbags(tmp_path / "bag", "/lidar")[0][2].data) == 8_000_000


def test_a_pattern_switches_on_no_image_and_a_lost_cloud_is_named(start_node, probe, monkeypatch):
    from sensor_msgs.msg import CompressedImage, Image, PointCloud2

    monkeypatch.setenv(PROFILE, str(CONFIG / "fastdds_node.xml"))  # As with small socket buffers.
    extra = ["/rear/*", "/rear/perception/depth/preview/compressed", "/lidar"]
    probe.publisher(CompressedImage, "/rear/camera/image_raw/compressed", subscribers=0)
    raw = probe.publisher(Image, "/rear/camera/image_raw", subscribers=0)
    drawn = probe.publisher(CompressedImage, "/rear/perception/annotated/compressed", subscribers=0)
    recorder = start_node("recorder", bag="bag", extra_topics=extra)
    probe.publisher(CompressedImage, extra[1])
    probe.health("recorder", lambda health: "no topic matches /lidar" in health.message)

    lidar = probe.publisher(PointCloud2, "/lidar", reliable=False)
    cloud = PointCloud2()
    cloud.data = array.array("B", bytes(8_000_000))
    health = probe.health(
        "recorder", lambda now: lidar.publish(cloud) or "lost /lidar" in now.values
    )

    assert "messages on /lidar" in health.message
    assert "fastdds_large_images.xml" in health.fix
    assert raw.get_subscription_count() == drawn.get_subscription_count() == 0
    assert "received /rear/camera/image_raw/compressed" in health.values
    assert recorder.interrupt() == 0


def test_a_misspelt_trigger_class_is_refused(ros, start_process, street_stills, tmp_path):
    options = ["--record", "bag", "--headless", "--event-mode", "--trigger-classes", "rikshaw"]
    run = start_process(*ANNA_RUN, street_stills, "--loop", "--size", 64, *options)
    assert run.end() == 2
    assert "did you mean rickshaw?" in run.output
    assert not (tmp_path / "bag").exists()


def test_what_the_user_set_outlives_each_crash(start_process, probe, street_stills, tmp_path):
    from anna_msgs.msg import RecorderStatus
    from anna_msgs.srv import Mark
    from std_srvs.srv import Trigger

    options = ["--loop", "--fps", 2, "--size", 64, "--dashboard-port", 0, "--event-mode"]
    run = start_process(*ANNA_RUN, street_stills, *options)
    statuses = probe.collect(RecorderStatus, "/recorder/status", latched=True)

    def crash():
        """Returns the first status of the next recorder."""
        [victim] = [
            one for one in psutil.Process(run.pid).children() if "recorder" in one.cmdline()
        ]
        victim.kill()
        wait_until(lambda: not victim.is_running())
        killed_ns = time.time_ns()
        return wait_until(lambda: read_stamp(statuses[-1].stamp) > killed_ns and statuses[-1])

    def has_frames(health):
        names = "/camera/image_raw/compressed", "/perception/detections"
        counts = [int(health.values[f"received {name}"]) for name in names]
        return all(counts) and health.level != ERROR

    probe.health("recorder", has_frames)
    assert probe.call(Trigger, "/recorder/start").success
    assert "did you mean bus" in probe.set_parameter("recorder", "trigger_classes", ["buss"]).reason
    assert probe.set_parameter("recorder", "trigger_classes", ["bus"]).successful
    first = crash()
    bag = Path(first.bag)
    assert first.state == first.ARMED
    assert probe.get_parameter("recorder", "trigger_classes") == ["bus"]
    probe.health("recorder", has_frames)
    assert probe.call(Mark, "/recorder/mark").success

    assert probe.call(Trigger, "/recorder/stop").success
    stopped = crash()
    assert (stopped.state, stopped.mark_count, stopped.bag) == (stopped.STOPPED, 1, str(bag))

    assert probe.call(Trigger, "/recorder/start").success
    bag.rename(tmp_path / "moved")
    probe.health("recorder", lambda health: health.level == ERROR)
    (tmp_path / "moved").rename(bag)
    failed = crash()
    assert failed.state == failed.FAILED
    assert run.interrupt() == 1
    losses = BagReader(bag).notes.losses.values()
    # Now and then DDS reports one message of a topic as lost when a recorder joins it.
    assert max(losses, default=0) <= run.output.count("Recording to")
    assert f" {sum(losses)} messages lost, in {bag}; stopped early" in run.output
    assert list(bag.parent.iterdir()) == [bag]
    assert BagReader(bag).counts["/camera/image_raw/compressed"]


def test_an_existing_folder_ends_it_with_one_message(start_node, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "labels.txt").write_text("a day's work")
    recorder = start_node("recorder", bag="mine")
    assert recorder.end() == 2
    assert "mine exists already" in recorder.output
    assert os.listdir(tmp_path / "mine") == ["labels.txt"]


def listed_count(bag):
    time.sleep(0.1)  # Five threads poll this.
    topics = read_metadata(bag).get("topics_with_message_count", [])
    return sum(t["message_count"] for t in topics if t["topic_metadata"]["name"] == "/count")


@pytest.fixture
def in_memory():
    """A busy machine's disk can stall for seconds, which is the matter of other tests."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        yield Path(folder)


def test_twenty_random_kills_lose_at_most_a_second_each(start_node, start_process, in_memory):
    """Five recorders are each killed and respawned four times, while they record a counter.

    Time is counted in its messages, which come at 50 Hz at most.
    """
    sender = start_process(sys.executable, Path(__file__).parents[1] / "support" / "counter.py")
    starting = threading.Lock()

    def kill_four_times(number):
        chance, bag, kept = random.Random(number), in_memory / f"bag{number}", []
        options = {"bag": bag, "extra_topics": ["/count"], "segment_s": 0.7}
        for life in range(4):
            with starting:
                recorder = start_node("recorder", append=life > 0, **options)
            wait_until(lambda kept=kept: listed_count(bag) > len(kept), f"{bag} to grow")
            time.sleep(chance.uniform(0, 1.5))
            sent_before_kill = sender.output.count("\n")
            recorder.send_signal(signal.SIGKILL)
            recorder.wait()

            found = numbers(bag)
            earlier, fresh, kept = kept, found[len(kept) :], found
            assert found[: len(earlier)] == earlier
            assert fresh == list(range(fresh[0], fresh[-1] + 1))
            assert sent_before_kill - fresh[-1] <= 50
            repair(BagReader(bag), in_memory / f"repaired{number}")
            assert numbers_by_rosbags(in_memory / f"repaired{number}") == found
            shutil.rmtree(in_memory / f"repaired{number}")

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(kill_four_times, range(5)))


HUMBLE_RECORDER = """
import rclpy
from sensor_msgs.msg import NavSatFix
from std_msgs.msg import String
from anna_perception.bags.recorder.recording import Recording
from anna_perception.ros.base.node import AnnaNode
from anna_perception.ros.node_settings import RecorderNodeSettings
from anna_perception.ros.recording.parameter_notes import ParameterNotes
from anna_perception.ros.recording.recorded_topics import RecordedTopics

rclpy.init(args=["--ros-args", "-p", "bag:=bag", "-p", "min_free_gb:=0"])
node = AnnaNode("recorder", RecorderNodeSettings)
recording = Recording(node.settings)
recording.start()
topics, notes = RecordedTopics(node, recording, lambda *_: None), ParameterNotes(node, recording)
topics.expect([(String, "/count")])
topics.look_for(["/gps/*"])
fixes = node.create_publisher(NavSatFix, "/gps/fix", rclpy.qos.qos_profile_sensor_data)
numbers = node.create_publisher(String, "/count", 100)
for number in range(20):
    numbers.publish(String(data=str(number)))
while topics.received["/count"] < 20 or not topics.received.get("/gps/fix") or not notes.values:
    fixes.publish(NavSatFix(latitude=23.8))
    rclpy.spin_once(node, timeout_sec=0.05)
print(list(topics.faults([])), "humble/lib/librcl.so" in open("/proc/self/maps").read())
recording.close()
"""


@pytest.mark.parametrize("rmw", ["rmw_fastrtps_cpp", "rmw_cyclonedds_cpp"])
def test_the_subscriptions_record_under_humble(start_in, tmp_path, rmw):
    """That build cannot load anna_msgs, so it runs the node's parts and not the node."""
    began_ns = time.time_ns()
    recorder = start_in("humble", "-c", HUMBLE_RECORDER, rmw=rmw)
    assert recorder.end() == 0
    assert "[] True" in recorder.output
    bag = BagReader(tmp_path / "bag")
    assert numbers(bag.path) == list(range(20))
    assert bag.decode(next(bag.messages(["/gps/fix"]))).latitude == 23.8
    assert began_ns < bag.start_ns < bag.end_ns < time.time_ns()
    assert bag.notes.parameters["/recorder"]["bag"] == "bag"
