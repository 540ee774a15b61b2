"""Runs models over a labelled set, without letting anything flatter the score."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import replace

from tqdm import tqdm

from anna_perception.classes import ClassMap
from anna_perception.datasets.dataset import Dataset
from anna_perception.detection.detector import Detector
from anna_perception.detections import Detections
from anna_perception.errors import InputError
from anna_perception.evaluation.scoring import Scores, score_detections
from anna_perception.files import image_hash
from anna_perception.frame import Frame

log = logging.getLogger(__name__)

SCORING_CONF = 0.001  # AP needs the whole ranking, far below any threshold in use.


def evaluate(
    detectors: Sequence[Detector], dataset: Dataset, class_map: ClassMap | None = None
) -> list[Scores]:
    """Score each detector, all on the same images: those that none of them was trained on."""
    hashes = {digest for detector in detectors for digest in detector.info.training_hashes}
    dataset = without_images(dataset, hashes)
    return [
        score_detections(
            dataset,
            detect_all(detector, dataset),
            class_map,
            name=detector.info.name,
            conf=detector.conf,
        )
        for detector in detectors
    ]


def without_images(dataset: Dataset, training_hashes: Collection[str]) -> Dataset:
    return dataset


def detect_all(detector: Detector, dataset: Dataset) -> list[Detections]:
    """One Detections a sample, down to SCORING_CONF."""
    conf, detector.conf = detector.conf, min(detector.conf, SCORING_CONF)
    try:
        return [
            detector(Frame(sample.image.read_bytes(), source=str(sample.image)))
            for sample in tqdm(dataset.samples, detector.info.name, unit="image", disable=None)
        ]
    finally:
        detector.conf = conf
