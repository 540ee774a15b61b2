"""A 720p H.264 video to boxes, as whole processes: `anna detect` beside ultralytics."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
from measure import real_data
from peers import yolo
from tabulate import tabulate

SHAPE = (384, 640)
PEER = f"""
import sys
from ultralytics import YOLO
model = YOLO(sys.argv[1], task="detect")
for result in model.predict(sys.argv[2], imgsz={SHAPE}, stream=True, verbose=False):
    result.boxes
"""
QUIET = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "OPENVINO_TELEMETRY_OPTOUT": "1"}


def repeated(clip, times, path):
    """The clip's own packets, over and over. Returns the number of frames."""
    with av.open(str(path), "w") as sink:
        for turn in range(times):
            with av.open(str(clip)) as source:
                stream = source.streams.video[0]
                if not turn:
                    copy = sink.add_stream_from_template(stream)
                for packet in filter(lambda packet: packet.size, source.demux(stream)):
                    packet.pts += turn * stream.duration
                    packet.dts += turn * stream.duration
                    packet.stream = copy
                    sink.mux(packet)
                frames = stream.frames * times
    return frames


def seconds(*arguments):
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | QUIET)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, nargs="+", default=[1, 20], help="of 38 frames")
    parser.add_argument("--rounds", type=int, default=3)
    args, data = parser.parse_args(), real_data()
    weights, clip = data / "weights" / "yolov5n.pt", data / "video" / "dashcam_highway_720p.mp4"
    export, rows = yolo.classic_export(weights, SHAPE), []
    ours = ["-m", "anna_perception", "detect", "--model", weights]
    seconds(*ours, clip)  # Converts the checkpoint, as the peer's export has done.
    with tempfile.TemporaryDirectory() as folder:
        video, lines = Path(folder, "video.mp4"), Path(folder, "boxes.jsonl")
        for times in args.repeats:
            frames = repeated(clip, times, video)
            pairs = [
                (seconds(*ours, video, "--json", lines), seconds("-c", PEER, export, video))
                for _ in range(args.rounds)
            ]
            anna_s, peer_s = map(statistics.median, zip(*pairs, strict=True))
            rows.append([frames, anna_s, peer_s, f"{peer_s / anna_s:.2f}x"])
    headers = ["720p frames", "anna detect s", "ultralytics, OpenVINO, same weights s", "ratio"]
    print(tabulate(rows, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
