"""A labelled set of images, whatever format it came in."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anna_perception.detections import Floats, Ints


@dataclass(frozen=True, eq=False)
class Sample:
    """One image. Boxes are x1, y1, x2, y2 in pixels of the upright image."""

    image: Path
    width: int
    height: int
    boxes: Floats
    class_ids: Ints
    ignored: NDArray[np.bool_]  # VOC difficult, COCO crowd, KITTI DontCare: never right or wrong.
    split: str = ""
    scene: str = ""  # The recording.
    unlabelled_classes: frozenset[str] = frozenset()  # May be in the image without a box.
    model_labelled: bool = False  # The boxes are still a model's own.


@dataclass(frozen=True)
class Dataset:
    root: Path
    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
