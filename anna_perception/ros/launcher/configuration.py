"""Turns a user's options into the nodes to start, for `anna run` and the launch files alike."""

from __future__ import annotations

import os
import socket
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path
from posixpath import join, normpath, relpath
from typing import TYPE_CHECKING, Any, TypeVar

from anna_perception.errors import InputError
from anna_perception.files import CONFIG
from anna_perception.messages import topics
from anna_perception.registry import NODES
from anna_perception.ros.launcher.discovery import choose_scope
from anna_perception.ros.launcher.node_process import NodeProcess
from anna_perception.ros.launcher.parameter_files import ParameterFile
from anna_perception.ros.launcher.pipelines import Pipeline
from anna_perception.ros.launcher.settings import RunSettings
from anna_perception.ros.node_settings import (
    CameraNodeSettings,
    PlayerNodeSettings,
    TrackerNodeSettings,
    settings_of,
)
from anna_perception.settings import Settings, describe

if TYPE_CHECKING:
    from anna_perception.ros.launcher.replay import Replay

S = TypeVar("S", bound=Settings)

DEFAULT_PARAMETERS = CONFIG / "anna.yaml"
ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")
MEMORY_FOLDER = Path("/dev/shm")  # A stalled disk must not hold up the nodes' health reports.
OF_ONE_CAMERA = {"source", "image_topic", "camera_info_topic"}
CAPS = "max_fps", "max_cpu_percent"
RECORDER_NAMES = (
    topics.RECORDER_START,
    topics.RECORDER_STOP,
    topics.RECORDER_MARK,
    topics.RECORDER_STATUS,
)


class LaunchConfiguration:
    """Refuses bad options at once, with the standard library alone. `prepare` then opens files.

    Each camera of a vehicle has its nodes in a namespace of its name. A lone camera is named "".
    """

    def __init__(self, pipeline: Pipeline, given: Mapping[str, Any]) -> None:
        self._given = {**pipeline.defaults, **given}
        run = RunSettings().updated(self._options_of(RunSettings))
        self.namespace = run.namespace.strip("/")
        self._file = ParameterFile(run.params or DEFAULT_PARAMETERS)
        self._file.warn_of_unknown_names({name: _parameters_of(name) for name in NODES})
        self._cameras = self._described_cameras(run, given, "player" in pipeline.nodes)
        if "camera" in pipeline.nodes and all(self._cameras.values()):
            pipeline = pipeline.without_camera(given)
        elif "camera" in pipeline.nodes and given.get("camera_info_topic"):
            raise InputError("camera_info_topic needs image_topic; else give calibration")
        self._given = {**pipeline.defaults, **given}
        self._run = run = RunSettings().updated(self._options_of(RunSettings))
        self.scope = choose_scope(run.discovery, os.environ)
        self.records = run.record.lower() != "false"
        # With a dashboard, an idle recorder waits for its button.
        idle = {"dashboard", *(() if self.records else ["recorder"])} if run.headless else set()
        if "recorder" in idle:
            for option in given.keys() & pipeline.options().get("recorder", {}).keys():
                raise InputError(f"{option} has no effect unless you also ask to record")
        self._offered = [name for name in pipeline.offered if name not in idle]
        self._planned = self._plan()
        self._full_namespace = join("/", self.namespace)
        self.nodes: dict[str, NodeProcess] = {}  # By label.
        self.notices: list[str] = []  # For the user, from `prepare`.

    @contextmanager
    def reserve(self, outer_namespace: str = "") -> Iterator[Path]:
        """Keep other runs on this machine from starting the same nodes; yield a private folder."""
        self._full_namespace = normpath(join("/", outer_namespace.strip("/"), self.namespace))
        domain = os.environ.get("ROS_DOMAIN_ID") or "0"
        roles = [
            (place, "camera or player" if NODES[name].is_source else name)
            for camera, name in self._planned
            for place in (camera, *([""] if NODES[name].is_source else []))
        ]
        with ExitStack() as stack:
            for camera, role in dict.fromkeys(roles):
                namespace = normpath(join(self._full_namespace, camera))
                key = sha256(f"{domain} {namespace} {role}".encode()).hexdigest()
                try:  # Linux frees an abstract socket however its process ends.
                    stack.enter_context(socket.socket(socket.AF_UNIX)).bind(f"\0anna_{key}")
                except OSError:
                    raise InputError(
                        f"another run already has a {role} in the namespace {namespace}, and the "
                        "two would mix their frames; stop it, or give this run its own namespace"
                    ) from None
            place = MEMORY_FOLDER if os.access(MEMORY_FOLDER, os.W_OK) else None
            yield Path(stack.enter_context(tempfile.TemporaryDirectory("", "anna_", place, True)))

    def prepare(self, folder: Path) -> None:
        """Fill `nodes`, refusing what would fail later. This needs ANNA's pip dependencies."""
        replay = self._open_replay() if {"player", "detector"} <= set(self._offered) else None
        for camera, name in self._planned:
            try:
                node = self._node(camera, name, folder, replay)
            except InputError as error:
                raise InputError(f"{camera}: {error}") if camera else error from None
            self.nodes[node.label] = node
        frames = Counter(each.frame_id for each in self._settings(CameraNodeSettings).values())
        for frame in (frame for frame in frames if frames[frame] > 1):
            raise InputError(f"{self._file.path}: two cameras have the frame_id {frame}")
        if replay:
            self._reconcile(replay)
        for node in self.nodes.values():
            node.write_parameters()

    @property
    def sources(self) -> set[str]:
        """Their labels. The run ends when all of them have."""
        return {label for label, node in self.nodes.items() if NODES[node.name].is_source}

    def describe_scope(self, option: str) -> str:
        """`option` is how the user would type discovery subnet."""
        widen = f"; to reach other machines, add {option}" if self.scope.is_local else ""
        return f"ROS discovery: {self.scope.description}{widen}"

    def _described_cameras(
        self, run: RunSettings, given: Mapping[str, Any], is_replay: bool
    ) -> dict[str, str]:
        """Each camera's image topic, which is empty if ANNA's own camera node publishes it."""
        described = self._file.cameras()
        prefix = join(self.namespace, "")
        cameras = {
            name.removeprefix(self.namespace).strip("/"): topic
            for name, topic in described.items()
            if f"{name}/".startswith(prefix)
        }
        stated = sorted(OF_ONE_CAMERA & given.keys())
        listing = f"{self._file.path} describes the cameras {', '.join(described)}"
        if stated and len(cameras) > 1:
            raise InputError(f"{listing}; choose the one that {stated[0]} is for with namespace")
        if described and not (cameras or stated or is_replay):
            raise InputError(f"{listing}; namespace must be one of them, not {self.namespace}")
        if "source" in given or run.image_topic or not cameras:
            return dict.fromkeys(cameras or [""], run.image_topic.rstrip("/"))
        return cameras

    def _plan(self) -> list[tuple[str, str]]:
        """The camera and name of each node, in the registry's order."""
        return [
            (camera, name)
            for name in self._offered
            for camera in ([""] if NODES[name].is_shared else self._cameras)
            if self._is_on(camera, name)
        ]

    def _is_on(self, camera: str, name: str) -> bool:
        """An auxiliary node runs if its switch says so, or else if one of its options is given."""
        if not NODES[name].is_auxiliary:
            return not (name == "camera" and self._cameras[camera])
        switch = describe(settings_of(name))["enabled"]
        implied = any(option.startswith(f"{switch.option}_") for option in self._given)
        unstated = implied or self._from_file(camera, name).get("enabled")
        return bool(switch.read(self._given.get(switch.option, unstated)))

    def _open_replay(self) -> Replay:
        from anna_perception.ros.launcher.replay import Replay

        stated = self._from_file("", "player")
        stated |= {"image_topic": self._run.image_topic} if self._run.image_topic else {}
        stated |= self._options_of(PlayerNodeSettings)
        known = describe(PlayerNodeSettings).keys() & stated.keys()
        player = PlayerNodeSettings().updated({key: stated[key] for key in known})
        described = {name: join("/", self.namespace, self._images(name)) for name in self._cameras}
        replay = Replay(
            player, {name: described[name] for name in described if name}, self.namespace
        )
        self._cameras = replay.cameras
        self._planned = self._plan()
        return replay

    def _reconcile(self, replay: Replay) -> None:
        """Have the player suit the trackers, and tell the user how this differs from the drive."""
        player = self.nodes["player"]
        assert isinstance(player.settings, PlayerNodeSettings)
        moved, twists = list(player.settings.without_frames), list(player.settings.speed_topics)
        for camera, tracker in self._settings(TrackerNodeSettings).items():
            recorded = replay.recorded[camera]
            before, now = recorded.stored("tracker"), vars(tracker)
            mounts = [key for key in before if key.startswith("mount_") and key in now]
            if (
                before.get("mount_height_m")
                and tracker.mount
                and any(before[key] != now[key] for key in mounts)
            ):
                moved.append(recorded.stored("camera").get("frame_id", ""))
            twists.append(join("/", self.namespace, camera, tracker.odometry_topic))
            for name, node in NODES.items():
                if node.is_auxiliary and recorded.stored(name) and not self._is_on(camera, name):
                    option = describe(settings_of(name))["enabled"].option
                    recorded.notices.append(f"the drive also ran {name}; its option is {option}")
        player.settings = player.settings.updated({"without_frames": moved, "speed_topics": twists})
        self.notices = replay.notices

    def _from_file(self, camera: str, name: str) -> dict[str, Any]:
        namespace = join("/", self.namespace, camera).rstrip("/")
        return self._file.values(namespace, name, _parameters_of(name))

    def _node(self, camera: str, name: str, folder: Path, replay: Replay | None) -> NodeProcess:
        """Each layer overrides the last: defaults, the bag, the user's file, and the options."""
        kind, label = settings_of(name), join(camera, name)
        known, from_file = describe(kind), self._from_file(camera, name)
        for_ros = {
            key: from_file.pop(key) for key in [*from_file] if key.startswith(ROS_PARAMETERS)
        }
        if self._run.use_sim_time and not NODES[name].is_source:
            for_ros["use_sim_time"] = True
        try:
            from_file = kind.checked(from_file)
        except InputError as error:
            raise InputError(f"{self._file.path}, under {name}: {error}") from error
        wiring = self._wiring(camera, name, replay)
        wiring["status_file"] = folder / f"{label.replace('/', '.')}.json"
        options = kind.checked(self._options_of(kind))
        stated = (from_file if self._run.params else {}) | options
        values = self._defaults(camera, name) | from_file
        if (
            replay
            and not NODES[name].is_shared
            and self._settings(PlayerNodeSettings)[""].bag_settings
        ):
            recorded = replay.recorded[camera].values(name, stated.keys())
            values |= {key: recorded[key] for key in recorded.keys() & known.keys()}
        values |= {key: wiring[key] for key in wiring.keys() & known.keys()} | options
        if name == "recorder":
            values["extra_topics"] = [*values.get("extra_topics", ()), *self._vehicle_topics()]
        namespace = join(self.namespace, camera).strip("/")
        settings = kind().updated(values).prepared()
        return NodeProcess(
            name, label, namespace, settings, for_ros, self._remappings(camera, name)
        )

    def _options_of(self, kind: type[Settings]) -> dict[str, Any]:
        known = describe(kind).values()
        return {each.name: self._given[each.option] for each in known if each.option in self._given}

    def _defaults(self, camera: str, name: str) -> dict[str, Any]:
        """What must differ between cameras. All namespaces share one tf tree."""
        prefix = join(self._full_namespace, camera).strip("/").replace("/", "_")
        if name == "camera" and prefix:
            frames = "frame_id", "phone_frame_id"
            return {key: f"{prefix}_{getattr(CameraNodeSettings, key)}" for key in frames}
        if name == "detector" and len(self._cameras) > 1:
            return {"threads": max(1, len(os.sched_getaffinity(0)) // len(self._cameras))}
        return {}

    def _wiring(self, camera: str, name: str, replay: Replay | None) -> dict[str, Any]:
        """The parameters that tie a node to the others."""
        values: dict[str, Any] = {}
        if NODES[name].is_shared and any(self._cameras):
            values["cameras"] = list(self._cameras)
            values["camera_topics"] = list(map(self._images, self._cameras))
        elif topic := self._cameras.get(camera):
            values["image_topic"] = topic
        if NODES[name].is_source:
            values["wait_for"] = [
                relpath(join("/", place, other), f"/{camera}")
                for place, other in self._planned
                if NODES[other].needs
                and (other != "recorder" or self.records)
                and (name == "player" or place in (camera, ""))
            ]
        if "expected_size" in describe(settings_of(name)):
            source = self._settings(CameraNodeSettings).get(camera)
            if size := replay.frame_size(camera) if replay else source and source.frame_size():
                values["expected_size"] = size
        player = self._settings(PlayerNodeSettings).get("")
        if name == "detector" and player and player.lockstep:
            values |= dict.fromkeys(CAPS, 0.0)  # The vehicle's file may have them.
            for option in filter(self._given.get, CAPS):
                raise InputError(f"{option} skips frames, and lockstep waits for each; choose one")
        if name == "recorder":
            values["autostart"] = self.records
            if self.namespace:  # Two runs may start in the same second.
                values["label"] = self.namespace
            if self._run.record.lower() not in ("true", "false"):
                values["bag"] = self._run.record
        return values

    def _remappings(self, camera: str, name: str) -> list[tuple[str, str]]:
        if name == "camera" and camera:  # A phone's buttons reach the vehicle's one recorder.
            return [(each, join(self._full_namespace, each)) for each in RECORDER_NAMES]
        beside = self._cameras.get(camera) and topics.camera_info_beside(self._cameras[camera])
        topic = self._run.camera_info_topic or beside
        return [(topics.CAMERA_INFO, topic)] if topic else []

    def _vehicle_topics(self) -> list[str]:
        """The inputs that the trackers name. A replay needs them, so they are recorded."""
        trackers = self._settings(TrackerNodeSettings)
        named = (join(each, name) for each in trackers for name in trackers[each].named_topics)
        return list(dict.fromkeys(named))

    def _images(self, camera: str) -> str:
        """The camera's image topic, from the run's namespace."""
        return join(camera, self._cameras[camera] or topics.COMPRESSED_IMAGE)

    def _settings(self, kind: type[S]) -> dict[str, S]:
        """Those of this kind that have been prepared so far, by camera."""
        nodes = ((camera, self.nodes.get(join(camera, name))) for camera, name in self._planned)
        return {
            camera: node.settings
            for camera, node in nodes
            if node and isinstance(node.settings, kind)
        }


def _parameters_of(name: str) -> list[str]:
    return [*describe(settings_of(name)), *ROS_PARAMETERS]
