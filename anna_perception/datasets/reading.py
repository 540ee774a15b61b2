"""Reads a labelled set."""

import csv
from pathlib import Path

import numpy as np
import yaml

from anna_perception.datasets.dataset import Dataset, Sample
from anna_perception.frame import Frame


def read_dataset(path: Path, *, split: str | None = None) -> Dataset:
    root = path.parent if path.is_file() else path
    names = yaml.safe_load((root / "data.yaml").read_bytes())["names"]
    rows = {}
    if (root / "manifest.csv").exists():
        with (root / "manifest.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row["image"]: row for row in csv.DictReader(file)}
    samples = []
    for image in sorted(root.glob(f"images/{split or '*'}/*")):
        label = root / "labels" / image.parent.name / f"{image.stem}.txt"
        table = np.array(label.read_text().split(), np.float32).reshape(-1, 5)
        width, height = Frame(image.read_bytes()).size
        centres, sizes = table[:, 1:3], table[:, 3:]
        boxes = np.hstack([centres - sizes / 2, centres + sizes / 2]) * ([width, height] * 2)
        row = rows.get(image.relative_to(root).as_posix(), {})
        unlabelled = frozenset(filter(None, row.get("unlabelled_classes", "").split(";")))
        samples.append(
            Sample(image, width, height, boxes.astype(np.float32), table[:, 0].astype(np.int64),
                   np.zeros(len(table), bool), image.parent.name, row.get("scene", ""), unlabelled)
        )  # fmt: skip
    classes = tuple(names.values() if isinstance(names, dict) else names)
    return Dataset(root, classes, tuple(samples))
