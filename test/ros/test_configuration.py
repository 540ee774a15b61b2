import stat

import pytest

from anna_perception.errors import InputError
from anna_perception.registry import FIELD_TEST, NODES
from anna_perception.ros.base.health import ERROR, OK, Health
from anna_perception.ros.base.state import NodeState
from anna_perception.ros.launcher.configuration import LaunchConfiguration
from anna_perception.ros.launcher.pipelines import Pipeline
from anna_perception.ros.node_settings import DetectorNodeSettings, settings_of
from anna_perception.settings import describe
from support.ros_tools import ROOT

PERCEPTION = Pipeline(["detector", "tracker"])


@pytest.fixture
def configure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(pipeline=PERCEPTION, params=None, **given):
        if params is not None:
            given["params"] = tmp_path / "mine.yaml"
            given["params"].write_bytes(params if isinstance(params, bytes) else params.encode())
        configuration = LaunchConfiguration(pipeline, given)
        configuration.prepare(tmp_path)
        return configuration

    return make


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("conf", 1, 1.0),
        ("conf", " 0.5", 0.5),
        ("classes", "car, bus,", ("car", "bus")),
        ("classes", "['car', \"bus\"]", ("car", "bus")),
        ("classes", "", ()),
        ("ignore", [0, 1, 0.5], (0.0, 1.0, 0.5)),
        ("ignore", "0,0.9 1,0.9", (0.0, 0.9, 1.0, 0.9)),
        ("autostart", "False", False),
        ("size", "", None),
    ],
)
def test_values_are_read_as_people_type_them(name, typed, expected):
    assert getattr(DetectorNodeSettings().updated({name: typed}), name) == expected


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"conf": "25"}, "conf must lie between 0 and 1, not 25"),
        ({"conf": "nan"}, "conf must be a number"),
        ({"size": "big"}, "size must be a whole number"),
        ({"headless": "maybe"}, "true or false"),
        ({"discovery": "world"}, "one of 'auto', 'localhost'"),
        ({"namespace": "front camera"}, "namespace cannot be"),
        ({"params": "detector:\n  ros__parameters: {cnof: 0.5}"}, "mine.yaml.*did you mean conf"),
        ({"params": "detector: {conf: 0.5}"}, "mine.yaml must hold .* ros__parameters"),
        ({"params": "detector: ["}, "cannot read the parameter file"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(configure, given, cause):
    with pytest.raises(InputError, match=cause):
        configure(**given)


def test_the_shipped_parameter_file_holds_the_defaults(configure):
    for name, node in configure().nodes.items():
        assert node.settings == settings_of(name)(status_file=node.settings.status_file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_option_overrides_the_file_and_the_file_the_default(configure, encoding):
    text = "detector:\r\n  ros__parameters:\r\n    conf: 0.5\r\n    iou: 0.7\r\n"
    settings = configure(params=text.encode(encoding), conf="0.6").nodes["detector"].settings
    assert (settings.conf, settings.iou) == (0.6, 0.7)


@pytest.mark.parametrize(
    ("key", "applies"),
    [("detector", True), ("/**", True), ("/front/detector", True), ("/rear/detector", False)],
)
def test_a_block_applies_to_the_nodes_that_it_names(configure, key, applies):
    text = f"{key}:\n  ros__parameters: {{conf: 0.5, use_sim_time: true}}"
    node = configure(params=text, namespace="front").nodes["detector"]
    assert (node.settings.conf == 0.5, "use_sim_time" in node.ros_parameters) == (applies, applies)


def test_a_misspelt_node_is_pointed_out(configure, monkeypatch):
    warnings = []
    monkeypatch.setattr(
        "anna_perception.ros.launcher.parameter_files.log.warning", lambda *a: warnings.append(a)
    )
    configure(params="detecter:\n  ros__parameters: {conf: 0.5}")
    assert "detecter" in warnings[0]


@pytest.mark.parametrize(
    ("given", "started", "awaited"),
    [
        ({"headless": True}, "camera detector tracker", "detector tracker"),
        (
            {"headless": True, "record": "out"},
            "camera detector tracker recorder",
            "detector tracker recorder",
        ),
        ({}, "camera detector tracker dashboard recorder", "detector tracker"),
    ],
)
def test_a_file_waits_for_the_nodes_that_need_every_frame(
    configure, street_clip, given, started, awaited
):
    nodes = configure(Pipeline(FIELD_TEST), source=street_clip, **given).nodes
    assert list(nodes) == started.split()
    assert list(nodes["camera"].settings.wait_for) == awaited.split()
    assert nodes["detector"].settings.expected_size == (640, 272)


def test_only_false_turns_recording_off(configure, tmp_path):
    recording = Pipeline(["recorder"], {"headless": True})
    assert configure(recording, record="0").nodes["recorder"].settings.bag == tmp_path / "0"
    with pytest.raises(InputError, match="event_mode has no effect unless"):
        configure(recording, record="False", event_mode=True)


def test_two_cameras_started_together_get_a_bag_each(configure):
    recording = Pipeline(["recorder"], {"record": "true"})
    bags = [
        configure(recording, namespace=name).nodes["recorder"].settings.bag for name in ("a", "b/c")
    ]
    assert [bag.name.split("_", 3)[3] for bag in bags] == ["a", "b_c"]


def test_a_password_lies_in_a_private_folder_until_the_end(ros):
    given = {"source": "rtsp://me:hunter2@127.0.0.1:9/live"}
    configuration = LaunchConfiguration(Pipeline(["camera"]), given)
    with configuration.reserve() as folder:
        configuration.prepare(folder)
        assert "hunter2" in configuration.nodes["camera"].parameter_file.read_text()
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert not folder.exists()


def test_a_namespace_has_room_for_one_of_each_node(ros):
    def reserve(*nodes, outer="", **given):
        return LaunchConfiguration(Pipeline(nodes), given).reserve(outer)

    with reserve("camera", "recorder"):
        for others in ["camera"], ["player"], ["detector", "recorder"]:
            with pytest.raises(InputError, match="another run already has a"), reserve(*others):
                pass
        with reserve("detector"), reserve("camera", namespace="a"), reserve("camera", outer="/b"):
            pass
    with reserve("camera"):
        pass


@pytest.mark.parametrize(
    ("outer", "given", "frame"),
    [
        ("", {}, "camera_optical_frame"),
        ("", {"namespace": "rear"}, "rear_camera_optical_frame"),
        ("/van", {"namespace": "/rear/"}, "van_rear_camera_optical_frame"),
        ("", {"namespace": "rear", "params": "lens.yaml"}, "lens"),
    ],
)
def test_each_namespace_has_its_own_tf_frame(ros, tmp_path, monkeypatch, outer, given, frame):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lens.yaml").write_text("/rear/camera: {ros__parameters: {frame_id: lens}}")
    configuration = LaunchConfiguration(Pipeline(["camera"]), given)
    with configuration.reserve(outer) as folder:
        configuration.prepare(folder)
    assert configuration.nodes["camera"].settings.frame_id == frame


def test_someone_elses_images_take_the_cameras_place(configure):
    made = configure(Pipeline(FIELD_TEST), image_topic="/usb/image_raw")
    assert list(made.nodes) == ["detector", "tracker", "dashboard", "recorder"]
    assert made.scope.environment == {}
    with pytest.raises(InputError, match="source is for ANNA's own camera"):
        configure(Pipeline(FIELD_TEST), image_topic="/usb/image_raw", source="0")


def test_a_node_that_keeps_dying_waits_longer_until_it_has_recovered(configure, monkeypatch):
    node = configure().nodes["detector"]
    assert node.exited(-9) == 1, "it has never started"
    NodeState(node.settings.status_file).report(Health(OK, "fine", summary="7 frames"))
    respawns = [node.exited(-9) for _ in range(8)]
    assert [each.delay_s for each in respawns] == [1, 1, 2, 4, 8, 15, 30, 30]
    assert "keeps failing (8 times in a row)" in respawns[-1].message
    assert (node.health().level, node.health().summary) == (ERROR, "7 frames")
    monkeypatch.setattr("anna_perception.ros.launcher.node_process.STABLE_S", -100)
    assert node.exited(-9).delay_s == 1


def test_each_node_has_its_executable():
    assert {path.name for path in (ROOT / "scripts").iterdir()} == {"anna", *NODES}


def test_calibration_is_looked_for_beside_someone_elses_images(configure):
    made = configure(image_topic="/zed/left/image_rect/compressed")
    assert made.nodes["tracker"].remappings == [("camera/camera_info", "/zed/left/camera_info")]


def test_no_two_nodes_of_a_run_mean_different_things_by_one_option():
    declared = [each for name in FIELD_TEST for each in describe(settings_of(name)).values()]
    meanings = {(each.option, each.description) for each in declared if each.option}
    assert len(meanings) == len(dict(meanings))


def test_one_bonnet_option_reaches_every_node_that_needs_it(configure):
    nodes = configure(bonnet="0.2", tiles=True).nodes
    assert [nodes[name].settings.bonnet for name in ("detector", "distant", "tracker")] == [0.2] * 3
    assert not nodes["detector"].settings.tiles
