"""Distance, velocity and time to collision against KITTI's labels and lidar."""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import PIL.Image
from measure import real_data
from tabulate import tabulate
from tqdm import tqdm

from anna_perception.calibration import Calibration
from anna_perception.detection.detector import Detector
from anna_perception.detections import Detections, box_iou
from anna_perception.frame import Frame
from anna_perception.scene.tracker import Tracker
from anna_perception.scene.vehicle import Mount
from anna_perception.scene.view import View

MOUNT = Mount(1.65)  # Of KITTI's cameras.
STEP_NS = 10**8
FIRST_HELD_OUT = 50  # The object frames before this one were used to choose the constants.
NAMES = {"Car": "car", "Van": "car", "Truck": "truck", "Pedestrian": "human", "Cyclist": "cyclist"}
TRACKING_SIZES = {"0017": (1224, 370)}  # The sequences come without their images.
SCORED = ("Car", "Pedestrian")

LEAD_REAR = np.s_[230:330, 590:680]  # Rows and columns that the lead car fills in every frame.
LEAD_POINT = (635, 280)
CLOSING, STILL = slice(5, 46), slice(52, None)
SMOOTHING_FRAMES = 5  # A parabola is fitted to the lidar over this many frames either way.


@dataclass(frozen=True)
class Label:
    kind: str
    truncated: float
    occluded: float
    box: np.ndarray
    centre: np.ndarray  # In the colour camera's frame.
    near_m: float

    @classmethod
    def parse(cls, words, offset):
        numbers = np.array(words[1:15], float)
        (height, width, length), foot, yaw = numbers[7:10], numbers[10:13] + offset, numbers[13]
        depth = abs(np.sin(yaw)) * length + abs(np.cos(yaw)) * width
        centre = foot - (0, height / 2, 0)
        return cls(words[0], *numbers[:2], numbers[3:7], centre, foot[2] - depth / 2)


def read_lens(path, size):
    """The left colour camera, and where the labels' origin lies in its frame."""
    p = np.array(path.read_text().splitlines()[2].split()[1:], float).reshape(3, 4)
    return Calibration.checked(*size, p[:, :3]), np.linalg.solve(p[:, :3], p[:, 3])


def true_boxes(labels):
    names = [NAMES[label.kind] for label in labels]
    return Detections.named([label.box for label in labels], [0.9] * len(labels), names)


def matched(labels, found):
    """Yield each label with the row of the obstacle that overlaps it by half or more."""
    overlaps = box_iou(true_boxes(labels).boxes, found.detections.boxes)
    for label, row in zip(labels, overlaps, strict=True):
        if row.max(initial=0) >= 0.5:
            yield label, row.argmax()


def group_of(label):
    if label.near_m < 4:
        return "nearer than 4 m"
    if label.truncated:
        return "cut by the edge"
    return "4 to 50 m" if label.occluded <= 1 and label.near_m <= 50 else None


def position_errors(label, found, row):
    """The relative error of the distance; then in sigmas, that and the centre's x, y and z."""
    error_m = found.distance_m[row] - label.near_m
    centres, covariances = found.centres()
    sigmas = (centres[row] - label.centre) / np.sqrt(np.diag(covariances[row]))
    return error_m / label.near_m, error_m / np.sqrt(found.position_covariance[row, 2, 2]), *sigmas


def print_distances(folder, detector):
    errors = defaultdict(list)
    images = sorted((folder / "image_2").iterdir())
    for image in tqdm(images, "distance", leave=False, disable=None):
        frame = Frame(image.read_bytes())
        lens, offset = read_lens(folder / "calib" / f"{image.stem}.txt", frame.size)
        lines = map(str.split, (folder / "label_2" / f"{image.stem}.txt").read_text().splitlines())
        labels = [Label.parse(words, offset) for words in lines if words[0] in NAMES]
        scored = [label for label in labels if label.kind in SCORED and group_of(label)]
        for boxes, given in (("true", true_boxes(labels)), ("detected", detector(frame))):
            for mount in (MOUNT, None):
                found = Tracker().update(given, 0, View(frame.size, lens, mount)).placed
                for label, row in matched(scored, found):
                    groups = [f"{group_of(label)}, all frames"]
                    if group_of(label) == "4 to 50 m" and int(image.stem) >= FIRST_HELD_OUT:
                        groups.append("4 to 50 m, held-out frames")
                    for group in groups if mount else groups[1:]:
                        key = group + ("" if mount else ", no mount"), boxes
                        errors[key].append(position_errors(label, found, row))
    rows = []
    for key in sorted(errors):
        table = np.array(errors[key])
        median, bias = np.median(np.abs(table[:, 0])), np.median(table[:, 0])
        covered = np.mean(np.abs(table[:, 1:]) < 2, axis=0)
        rows.append([*key, len(table), *(100 * np.array([median, bias, *covered]))])
    headers = ["cars and pedestrians", "boxes", "n", "error %", "bias %"]
    headers += ["% in 2 sigma: distance", "centre x", "y", "z"]
    print(tabulate(rows, headers, floatfmt=".1f"), end="\n\n")


def print_velocities(folder):
    """From the true boxes of the second half of each sequence, against the labels' motion."""
    errors = []
    for file in sorted((folder / "label_02").glob("*.txt")):
        lines = [line.split() for line in file.read_text().splitlines()]
        size = TRACKING_SIZES.get(file.stem, (1242, 375))
        lens, offset = read_lens(folder / "calib" / file.name, size)
        frames = defaultdict(dict)
        for frame, track, *words in lines:
            if words[0] in NAMES:
                frames[int(frame)][track] = Label.parse(words, offset)
        tracker, view, count = Tracker(), View(size, lens, MOUNT), max(frames) + 1
        for index in range(count // 2, count):
            found = tracker.update(true_boxes(frames[index].values()), index * STEP_NS, view).seen
            for track in frames[index].keys() & frames[index - 2].keys() & frames[index + 2].keys():
                truth = (frames[index + 2][track].centre - frames[index - 2][track].centre) / 0.4
                for _, row in matched([frames[index][track]], found):
                    error = np.abs(found.velocity[row] - truth)
                    errors.append(
                        [*error, *error / np.sqrt(np.diag(found.velocity_covariance[row]))]
                    )
    table = np.array(errors)
    rows = [
        ["median error, m/s", *np.median(table[:, :3], axis=0)],
        ["share in 2 sigma", *np.mean(table[:, 3:] < 2, axis=0)],
    ]
    print(
        tabulate(rows, [f"velocity, n = {len(table)}", "x", "y", "z"], floatfmt=".2f"), end="\n\n"
    )


def lidar_ttc_s(folder):
    distances_m = []
    for file in sorted((folder / "lidar_depth").iterdir()):
        rear = np.asarray(PIL.Image.open(file))[LEAD_REAR] / 256
        distances_m.append(np.median(rear[rear > 0]))
    steps = np.arange(-SMOOTHING_FRAMES, SMOOTHING_FRAMES + 1)
    windows = np.array(distances_m)[np.arange(len(distances_m))[CLOSING] + steps[:, None]]
    _, speed, distance = np.polyfit(steps * STEP_NS / 1e9, windows, 2)
    return -distance / speed


def print_collision(folder, detector):
    frames = [Frame(file.read_bytes()) for file in sorted((folder / "image_02").iterdir())]
    detections = [detector(frame) for frame in frames]
    size, truth_s, rows = frames[0].size, lidar_ttc_s(folder), []
    lens, _ = read_lens(folder / "calib.txt", size)
    for name, view, images in (
        ("calibrated", View(size, lens, MOUNT), frames),
        ("uncalibrated", View(size), frames),
        ("boxes alone, no images", View(size, lens, MOUNT), [None] * len(frames)),
    ):
        tracker, ids, times_s, warnings = Tracker(), [], [], []
        for index, given in enumerate(detections):
            found = tracker.update(given, index * STEP_NS, view, images[index]).believed
            boxes = found.detections.boxes
            lead = found[((boxes[:, :2] < LEAD_POINT) & (boxes[:, 2:] > LEAD_POINT)).all(axis=1)]
            ids += lead.ids[:1].tolist()
            times_s.append(lead.time_to_collision_s[0] if len(lead) else np.nan)
            warnings.append(found.warning.any())
        errors = np.nan_to_num(np.abs(times_s[CLOSING] / truth_s - 1), nan=np.inf)
        followed, error = f"{len(ids)} of {len(frames)}", 100 * np.median(errors)
        rows.append([name, followed, len(set(ids)), error, sum(warnings[STILL]), sum(warnings)])
    headers = ["lead car", "frames", "ids", "TTC error %", "warnings once still", "in all"]
    print(tabulate(rows, headers, floatfmt=".1f"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help="the detector, if not the bundled one")
    args = parser.parse_args()
    kitti = real_data() / "kitti"
    detector = Detector(args.model)
    print(f"Detected boxes are those of {detector.info.name}.\n")
    print_distances(kitti / "object", detector)
    print_velocities(kitti / "tracking")
    print_collision(kitti / "raw_sequence", detector)


if __name__ == "__main__":
    main()
