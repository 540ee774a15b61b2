"""One file describes a vehicle's cameras, and its bag describes them again."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import yaml

from anna_perception.bags.definitions import encode, standard_topic
from anna_perception.bags.metadata import Notes
from anna_perception.bags.playback import played_names
from anna_perception.bags.reader import BagReader
from anna_perception.bags.records import Topic
from anna_perception.errors import InputError
from anna_perception.files import CONFIG
from anna_perception.frame import encode_jpeg
from anna_perception.inference.model_file import BUNDLED, content_hash
from anna_perception.messages.transforms import read_pose
from anna_perception.registry import FIELD_TEST, NODES
from anna_perception.ros.launcher.configuration import LaunchConfiguration
from anna_perception.ros.launcher.pipelines import REPLAY, Pipeline
from support.bags import (
    IMAGES,
    SECOND,
    START_NS,
    header,
    image_message,
    make,
    read_with_rosbags,
    write_bag,
)
from support.ros_tools import ROOT

ANNA = sys.executable, "-m", "anna_perception"
RUN = Pipeline(FIELD_TEST)
MOUNTED = {"fov_deg": 60.0, "mount_height_m": 1.4, "mount_pitch_deg": 2.0}


def write_vehicle(blocks):
    text = yaml.dump({name: {"ros__parameters": blocks[name]} for name in blocks}, sort_keys=False)
    (path := Path("vehicle.yaml")).write_text(text)
    return path


@pytest.fixture(autouse=True)
def _in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def configure(pipeline, **given):
    configuration = LaunchConfiguration(pipeline, given)
    configuration.prepare(Path.cwd())
    return configuration


def test_the_example_starts_two_cameras_and_one_recorder():
    nodes = configure(RUN, params=CONFIG / "vehicle.yaml", record="out").nodes
    own = [f"{camera}/{name}" for name in FIELD_TEST[:3] for camera in ("front", "rear")]
    assert list(nodes) == [*own, "dashboard", "recorder"]
    assert nodes["rear/camera"].settings.wait_for == ("detector", "tracker", "../recorder")
    assert ("recorder/mark", "/recorder/mark") in nodes["rear/camera"].remappings
    trackers = [nodes[f"{camera}/tracker"].settings for camera in ("front", "rear")]
    assert [(each.mount_yaw_deg, each.corridor_width_m) for each in trackers] == [
        (0, 1.8),
        (180, 1.8),
    ]
    alone = configure(RUN, params=CONFIG / "vehicle.yaml", namespace="rear").nodes
    assert list(alone) == list(FIELD_TEST)
    assert alone["camera"].settings.source == "2"
    assert alone["camera"].settings.frame_id == nodes["rear/camera"].settings.frame_id


def test_the_shipped_parameter_file_shows_every_node():
    blocks = yaml.safe_load((CONFIG / "anna.yaml").read_text())
    assert list(blocks) == [f"/**/{name}" for name in NODES]


def test_another_drivers_camera_and_the_named_inputs_are_recorded():
    params = write_vehicle(
        {
            "/**": {"odometry_topic": "/odom"},
            "/front/camera": {"source": 0},
            "/roof/*": {"image_topic": "/zed/left/image_rect", "lidar_topic": "points"},
        }
    )
    nodes = configure(RUN, params=params, extra_topics="/can").nodes
    assert "roof/camera" not in nodes
    assert nodes["roof/tracker"].remappings == [("camera/camera_info", "/zed/left/camera_info")]
    recorder = nodes["recorder"].settings
    assert recorder.images == {"front": f"front{IMAGES.name}", "roof": "/zed/left/image_rect"}
    assert recorder.extra_topics == ("/can", "/odom", "roof/points")


@pytest.mark.parametrize(
    ("more", "given", "cause"),
    [
        ({}, {"source": "1"}, "describes the cameras a, b; choose the one that source is for"),
        ({}, {"namespace": "c"}, "namespace must be one of them, not c"),
        ({"camera": {"frame_id": "lens"}}, {}, "two cameras have the frame_id lens"),
        ({"/b/camera": {"source": "absent.mp4"}}, {}, "b: absent.mp4 does not exist"),
        ({"/b/tracker": {"mount_pitch_deg": 3}}, {}, "b: a mount needs its height"),
        ({"/rear left/*": {"source": 4}}, {}, "a camera's name cannot be 'rear left'"),
    ],
)
def test_a_faulty_vehicle_is_refused(more, given, cause):
    params = write_vehicle({"/a/*": {"source": 0}, "/b/*": {"source": 2}, **more})
    with pytest.raises(InputError, match=cause):
        configure(RUN, params=params, **given)


def test_a_misspelt_parameter_or_camera_is_pointed_out(caplog):
    blocks = {"/a/*": {"source": 0, "mount_hieght_m": 1}, "/b/tracker": {"fov_deg": 60}}
    configure(RUN, params=write_vehicle(blocks))
    assert "no node has mount_hieght_m; did you mean mount_height_m?" in caplog.text
    assert "b is no camera, as it has no source" in caplog.text


@pytest.fixture
def drive(street_image):
    """drive(tracker={...}) is a short bag whose nodes ran with those parameters."""

    def write(models=(), **nodes):
        images = {"image_topic": IMAGES.name[1:]}
        notes = Notes(parameters={f"/{name}": images | nodes[name] for name in nodes})
        notes.models += [{"name": "model", "sha256": each} for each in models]
        stamps = range(START_NS, START_NS + SECOND // 2, SECOND // 10)
        frames = [image_message(stamp_ns, encode_jpeg(street_image)) for stamp_ns in stamps]
        return write_bag(Path("drive"), frames, notes=notes)

    return write


def test_a_replay_in_lockstep_has_no_cap(drive):
    bag, params = drive(), write_vehicle({"detector": {"max_fps": 10}})
    for lockstep, max_fps in (False, 10), (True, 0):
        replay = configure(REPLAY, bag=bag, params=params, lockstep=lockstep)
        assert replay.nodes["detector"].settings.max_fps == max_fps
    with pytest.raises(InputError, match="max_fps skips frames, and lockstep waits for each"):
        configure(REPLAY, bag=bag, lockstep=True, max_fps=10)


def test_a_replay_has_the_bags_settings_unless_they_are_overridden(drive):
    tracker = MOUNTED | {"lidar_topic": "/points", "warn_ttc_s": "soon", "from_the_future": 1}
    detector = {"conf": 0.4, "iou": 0.6, "device": "cuda"}
    bag = drive(tracker=tracker, detector=detector, signs={}, camera={"frame_id": "lens"})
    replay = configure(REPLAY, bag=bag)
    settings = {name: node.settings for name, node in replay.nodes.items()}
    assert vars(settings["tracker"]).items() >= (MOUNTED | {"lidar_topic": "auto"}).items()
    assert (settings["detector"].conf, settings["detector"].device) == (0.4, "cpu")
    assert settings["detector"].expected_size == (640, 272)
    assert not settings["player"].without_frames
    said = "\n".join(replay.notices)
    for text in ("fov_deg 60.0", "nothing on /points", "must be a number", "also ran signs"):
        assert text in said

    params = write_vehicle({"detector": {"conf": 0.5}})
    nodes = configure(REPLAY, bag=bag, mount_pitch="5", params=params).nodes
    assert (nodes["detector"].settings.conf, nodes["detector"].settings.iou) == (0.5, 0.6)
    assert (
        nodes["tracker"].settings.mount.height_m,
        nodes["tracker"].settings.mount.pitch_deg,
    ) == (1.4, 5)
    assert nodes["player"].settings.without_frames == ("lens",)
    assert configure(REPLAY, bag=bag, bag_settings=False).nodes["tracker"].settings.fov_deg is None


@pytest.mark.parametrize(
    ("sha256", "given", "expected"),
    [
        (content_hash(BUNDLED), {}, (BUNDLED, ("car",), 0.4)),
        (content_hash(BUNDLED), {"accurate": True}, (BUNDLED, ("car",), 0.4)),
        ("of another file", {}, (None, (), 0.4)),
        (content_hash(BUNDLED), {"model": "new.onnx"}, (Path("new.onnx"), (), 0.4)),
    ],
)
def test_the_recorded_classes_go_only_with_the_recorded_model(drive, sha256, given, expected):
    bag = drive([sha256], detector={"model": str(BUNDLED), "classes": ["car"], "conf": 0.4})
    settings = configure(REPLAY, bag=bag, **given).nodes["detector"].settings
    assert (settings.model, settings.classes, settings.conf) == expected


@pytest.mark.parametrize(
    ("given", "trackers"),
    [
        ({"params": True}, {"a/tracker": "/a/image", "b/tracker": "/b/image"}),
        ({"params": True, "topic": "b/image"}, {"b/tracker": "/b/image"}),
        ({"image_topic": "/b/image"}, {"tracker": "/b/image"}),
        ({"named": True}, {"a/tracker": "/a/image", "b/tracker": "/b/image"}),
        ({"named": True, "namespace": "b"}, {"tracker": "/b/image"}),
    ],
)
def test_a_replay_starts_the_cameras_that_the_bag_or_the_file_names(given, trackers):
    held = [standard_topic(Topic(f"/{name}/image", IMAGES.type)) for name in "ab"]
    recorder = {"cameras": list("abc"), "camera_topics": [f"{name}/image" for name in "abc"]}
    notes = Notes(parameters={"/recorder": recorder}) if given.pop("named", False) else None
    bag = write_bag(
        Path("drive"),
        [
            image_message(START_NS, encode_jpeg(np.zeros((8, 8, 3), np.uint8)), each)
            for each in held
        ],
        notes=notes,
    )
    if given.get("params"):
        given["params"] = write_vehicle({f"/{name}/*": {"image_topic": "image"} for name in "abc"})
    replay = configure(REPLAY, bag=bag, **given)
    nodes = {label: node for label, node in replay.nodes.items() if node.name == "tracker"}
    assert {label: node.settings.image_topic for label, node in nodes.items()} == trackers
    assert ("the camera c is left out" in str(replay.notices)) == (len(trackers) == 2)


@pytest.mark.slow
def test_tracking_a_bag_equals_giving_its_settings_as_options(drive, anna):
    bag = drive(tracker=MOUNTED, detector={"conf": 0.1})

    def track(*options):
        result = anna("detect", bag, "--track", "--json", "-", *options)
        assert result.returncode == 0, result.stderr
        return result

    stated = ["--no-bag-settings", "--conf", 0.1, "--fov", 60, "--mount-height", 1.4]
    plain = track()
    assert plain.stdout == track(*stated, "--mount-pitch", 2).stdout
    assert '"distance_m"' in plain.stdout
    assert "the tracker runs as recorded, with fov_deg 60.0, mount_height_m 1.4" in plain.stderr
    assert track("--mount-pitch", 0).stdout == track(*stated).stdout != plain.stdout


def test_odometry_plays_and_a_twist_only_if_it_is_known_to_be_a_reading():
    zero = make("geometry_msgs/Vector3", 0, 0, 0)
    twist = make("geometry_msgs/Twist", zero, zero)
    point, turn = make("geometry_msgs/Point", 0, 0, 0), make("geometry_msgs/Quaternion", 0, 0, 0, 1)
    pose = make(
        "geometry_msgs/PoseWithCovariance", make("geometry_msgs/Pose", point, turn), np.zeros(36)
    )
    moving = make("geometry_msgs/TwistWithCovariance", twist, np.zeros(36))
    odometry = make("nav_msgs/Odometry", header(START_NS), "base_link", pose, moving)
    stamped = make("geometry_msgs/TwistStamped", header(START_NS), twist)
    held = dict.fromkeys(["/odom", "/target_odom"], odometry)
    held |= dict.fromkeys(["/speed", "/drive", "/cmd_vel"], stamped)
    messages = [
        encode(standard_topic(Topic(name, each.__msgtype__)), START_NS, each)
        for name, each in held.items()
    ]
    bag = BagReader(write_bag(Path("drive"), messages))
    assert set(played_names(bag, speeds=["/speed", "/cmd_vel"])) == {"/odom", "/speed"}


def obstacles_in_base_link(bag, camera):
    """Placed by the bag's own tf, as any other node would."""
    links = {
        link.child_frame_id: link
        for *_, message in read_with_rosbags(bag, "/tf_static")
        for link in message.transforms
    }
    places = []
    for *_, message in read_with_rosbags(bag, f"/{camera}/perception/obstacles"):
        for each in message.obstacles:
            link = links[message.header.frame_id]
            assert link.header.frame_id == "base_link"
            pose = read_pose(link.transform.translation, link.transform.rotation)
            places.append((pose @ (each.position.x, each.position.y, each.position.z, 1))[:3])
    assert places
    return np.array(places)


@pytest.mark.long
def test_a_front_and_a_rear_camera_are_recorded_by_one_command_and_replayed_by_one(
    ros, start_process, street_image, anna
):
    """Both see the same picture, so what is ahead and left of one is behind and right."""
    if not find_spec("launch_ros"):  # Importing launch would stop later loggers from propagating.
        pytest.skip("no launch; `make test` fetches it")
    counts = {"front": 20, "rear": 30}
    for camera, count in counts.items():
        Path(camera).mkdir()
        for index in range(count):
            Path(camera, f"{index}.jpg").write_bytes(encode_jpeg(np.roll(street_image, index, 1)))
    params = write_vehicle(
        {
            "/**": {"fov_deg": 60, "mount_height_m": 1.4, "conf": 0.1, "max_age_s": 0},
            "/front/*": {"source": "front", "mount_forward_m": 1.0},
            "/rear/*": {"source": "rear", "mount_forward_m": -1.0, "mount_yaw_deg": 180},
        }
    )
    run = start_process(*ANNA, "run", "--params", params, "--record", "drive", "--headless")
    assert run.end() == 0
    params.unlink()
    replay = start_process(
        *(sys.executable, ROOT / "test/support/launch_file.py", ROOT / "launch/replay.launch.py"),
        *("bag:=drive", "lockstep:=true", "record:=again", "headless:=true"),
    )
    assert replay.end() == 0
    assert "rear: the tracker runs as recorded" in replay.output

    for bag in (Path("drive"), Path("again")):
        front, rear = (obstacles_in_base_link(bag, camera) for camera in counts)
        assert rear[:, 0].max() < -1 < 1 < front[:, 0].min()
        nearest = front[front[:, 0].argmin()], rear[rear[:, 0].argmax()]
        assert nearest[0][1] * nearest[1][1] < 0
        for camera, count in counts.items():
            assert BagReader(bag).counts[f"/{camera}{IMAGES.name}"] == count
    for camera, count in counts.items():
        assert BagReader("again").counts[f"/{camera}/perception/detections"] == count
    offline = anna("detect", "drive", "--track", "--topic", f"rear{IMAGES.name}", "--json", "-")
    assert "mount_yaw_deg 180.0" in offline.stderr
    assert "distance_m" in json.loads(offline.stdout.splitlines()[-1])["detections"][0]
