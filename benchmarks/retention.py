"""What fine-tuning on a small set costs the classes that the set lacks, on Dhaka val."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from measure import real_data
from tabulate import tabulate

from anna_perception import Detector
from anna_perception.classes import ClassMap
from anna_perception.datasets.reading import read_dataset
from anna_perception.evaluation.models import evaluate
from anna_perception.inference.model_file import BUNDLED_CHECKPOINT
from anna_perception.training.detector import train_detector
from anna_perception.training.hardware import training_device
from anna_perception.training.lessons import labelled_classes
from anna_perception.training.recipe import Recipe
from anna_perception.training.run_folder import RunFolder


def with_only(dataset, names):
    ids = [dataset.classes.index(name) for name in names]
    samples = []
    for sample in dataset.samples:
        rows = [row for row, class_id in enumerate(sample.class_ids) if class_id in ids]
        parts = {key: getattr(sample, key)[rows] for key in ("boxes", "class_ids", "ignored")}
        samples.append(replace(sample, **parts, crowd=None))
    return replace(dataset, samples=tuple(samples))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=BUNDLED_CHECKPOINT)
    parser.add_argument("--sets", nargs="+", default=["dhaka", "kitti"])
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    data, match = real_data(), ClassMap.load()
    dhaka = read_dataset(data / "dhaka", split="train")
    sets = {
        "dhaka": with_only(
            replace(dhaka, samples=dhaka.samples[::11][:200]), ["car", "bus", "cng"]
        ),
        "kitti": with_only(read_dataset(data / "kitti" / "object"), ["Car", "Pedestrian"]),
    }
    with tempfile.TemporaryDirectory() as scratch:
        models, device = [args.model], training_device("cpu", args.threads)
        for name in args.sets:
            only = labelled_classes(sets[name])
            print(f"{name}: {len(sets[name].samples)} frames with {', '.join(only)}")
            folder = RunFolder(Path(scratch, name))
            train_detector(sets[name], args.model, Recipe(), folder, match, device)
            models.append(folder.checkpoint)
        detectors = [Detector(model, threads=args.threads) for model in models]
        scores = evaluate(detectors, read_dataset(data / "dhaka", split="val"))
    rows = [[name, *(100 * s.classes[name].ap50 for s in scores)] for name in scores[0].classes]
    print(tabulate(rows, ["AP50", "before", *args.sets], floatfmt=".1f"))


if __name__ == "__main__":
    main()
