"""Reads crops of signs that are sorted into a folder a class, as BelgiumTSC and GTSRB are."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from anna_perception.datasets.dataset import Dataset, Sample
from anna_perception.datasets.spreadsheet import read_rows
from anna_perception.errors import InputError
from anna_perception.frame import Frame
from anna_perception.sources.files import IMAGE_SUFFIXES

SPLITS = {"training": "train", "train": "train", "val": "val", "testing": "test", "test": "test"}
CORNERS = ("roi.x1", "roi.y1", "roi.x2", "roi.y2")
VIEW_OF_SIGN = re.compile(r"(\d+)_\d+")


def images_under(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.suffix.lower() in IMAGE_SUFFIXES)


def read_sign_folders(root: Path) -> Dataset:
    folders = sorted(p for p in root.iterdir() if p.is_dir())
    samples = [s for i, folder in enumerate(folders) for s in _read_class(folder, i)]
    return Dataset(root, tuple(folder.name for folder in folders), tuple(samples))


def _read_class(folder: Path, class_id: int) -> Iterator[Sample]:
    boxes = {}
    for table in folder.glob("GT-*.csv"):
        for _, row in read_rows(table.read_text(), lambda header: "filename" in header):
            boxes[row["filename"]] = [float(value) for value in list(row.values())[3:7]]
    for image in images_under(folder):
        width, height = Frame(image.read_bytes(), source=str(image)).size
        box = np.array([boxes.get(image.name, (0, 0, width, height))], np.float32)
        yield Sample(image, width, height, box, np.array([class_id]), np.zeros(1, bool))
