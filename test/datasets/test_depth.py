import pytest

from anna_perception.datasets.depth import read_depth_set
from anna_perception.errors import InputError


def read(root, *files):
    for file in files:
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        (root / file).touch()
    return [
        tuple(path and str(path.relative_to(root)) for path in (each.left, each.right, each.depth))
        for each in read_depth_set(root)
    ]


def test_files_are_paired_and_ordered_by_their_numbers(tmp_path):
    pairs = [(f"rgb/rgb_{n}.jpg", None, f"Depth/depth_{n:04}.png") for n in (2, 10)]
    assert read(tmp_path, *(file for pair in pairs for file in pair[::2]), "rgb/3.jpg") == pairs


def test_each_carla_episode_keeps_its_own_images(tmp_path):
    kinds = "CameraRGB", "CameraRightRGB", "CameraDepth", "CameraSemSeg"
    episodes = [tuple(f"episode_{n}/{kind}/000001.png" for kind in kinds) for n in (0, 1)]
    files = [*episodes[0], *episodes[1]]
    assert read(tmp_path, *files) == [episode[:3] for episode in episodes]


def test_a_recording_without_a_right_camera_borrows_none(tmp_path):
    one = "a/rgb/1.png", "a/right/1.png", "a/depth/1.png"
    other = "bright/rgb/1.png", None, "bright/depth/1.png"
    assert read(tmp_path, *one, *other[::2]) == [one, other]


def test_kittis_depth_download_finds_its_raw_drives(tmp_path):
    files, expected = [], []
    for split, drive in (("train", "drive_0001_sync"), ("val", "drive_0002_sync")):
        images = [f"2011_09_26/{drive}/image_0{n}/data/05.png" for n in range(4)]
        folder = f"data_depth_annotated/{split}/{drive}/proj_depth/groundtruth"
        maps = [f"{folder}/image_0{n}/05.png" for n in (2, 3)]
        files, expected = [*files, *images, *maps], [*expected, (images[2], images[3], maps[0])]
    assert read(tmp_path, *files) == expected
    assert [sample.held_out for sample in read_depth_set(tmp_path)] == [False, True]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (["images/1.jpg"], "no images with depth maps"),
        (["day/1.jpg", "night/1.jpg", "depth/1.png"], "could belong with"),
        (["images/1.jpg", "images/01.jpg", "depth/1.png"], "same frame number"),
    ],
)
def test_a_set_that_cannot_be_paired_for_sure_is_refused(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, *files)
