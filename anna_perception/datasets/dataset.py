"""A labelled set of images, whatever format it came in."""

from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from anna_perception.detections import Floats, Ints

Flags = NDArray[np.bool_]

DONT_CARE = "dontcare"  # KITTI's name for a region where nothing of any class is labelled.
NO_COLUMNS: Mapping[str, str] = MappingProxyType({})


@dataclass(frozen=True, eq=False, slots=True)
class Sample:
    """One image. Boxes are x1, y1, x2, y2 in pixels of the upright image."""

    image: Path
    width: int
    height: int
    boxes: Floats
    class_ids: Ints
    ignored: Flags  # VOC difficult, COCO crowd, KITTI DontCare: never right or wrong.
    split: str = ""
    scene: str = ""  # The recording.
    unlabelled_classes: frozenset[str] = frozenset()  # May be in the image without a box.
    model_labelled: bool = False  # The boxes are still a model's own.
    crowd: Flags | None = None  # Those of the ignored boxes that cover many objects.
    columns: Mapping[str, str] = field(default_factory=lambda: NO_COLUMNS)  # Others of the manifest.

    @property
    def crowds(self) -> Flags:
        return np.zeros(len(self.boxes), bool) if self.crowd is None else self.crowd


@dataclass(frozen=True)
class Dataset:
    root: Path
    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
