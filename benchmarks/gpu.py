"""A 720p JPEG to boxes on a CUDA device: ANNA beside ultralytics on torch."""

import sys
from functools import partial

import torch
from detector import compare, dashcam_jpegs
from measure import real_data
from peers import yolo

from anna_perception import Detector


def main():
    if not torch.cuda.is_available():
        print("Nothing to measure: torch finds no GPU", file=sys.stderr)
        return
    print(torch.cuda.get_device_name())
    weights = real_data() / "weights" / "yolov5n.pt"
    for name, model, classes, shape in [
        ("yolov5n.pt", weights, 80, (384, 640)),
        ("bundled model", None, 10, yolo.bundled_shape()),
    ]:
        stock = partial(yolo.predictor, yolo.yolov5nu(weights, classes), shape, device=0)
        peers = {
            "ultralytics, YOLOv5nu, float32": stock,
            "ultralytics, YOLOv5nu, float16": partial(stock, quantize=16),
        }
        ours = partial(Detector, model, device="cuda")
        compare(f"ANNA, {name}, {shape[1]}x{shape[0]}", ours, peers, dashcam_jpegs())


if __name__ == "__main__":
    main()
