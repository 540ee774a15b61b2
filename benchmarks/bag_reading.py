"""Opening a bag of five topics and reading every message, beside rosbags.

Files are in the page cache. Both check the checksums that a file has; ANNA writes them, and
rosbags does not.
"""

import os
import tempfile
from pathlib import Path

from measure import side_by_side
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore
from tabulate import tabulate

from anna_perception.bags.reader import BagReader
from anna_perception.bags.repair import repair

LOADS = {"500 frames of 200 kB": (500, 200_000), "100,000 messages of 300 B": (100_000, 300)}
TYPE = "std_msgs/msg/String"


def write_bags(folder, count, size):
    data = b"\0\1\0\0" + os.urandom(size)
    plugins = rosbag2.StoragePlugin
    writers = {
        "MCAP by rosbags": rosbag2.Writer(folder / "mcap", version=8, storage_plugin=plugins.MCAP),
        "db3": rosbag2.Writer(folder / "db3", version=8, storage_plugin=plugins.SQLITE3),
        "ROS 1": rosbag1.Writer(folder / "ros1.bag"),
    }
    for name, writer in writers.items():
        store = get_typestore(Stores.ROS1_NOETIC if name == "ROS 1" else Stores.ROS2_JAZZY)
        with writer:
            topics = [writer.add_connection(f"/data{n}", TYPE, typestore=store) for n in range(5)]
            for index in range(count):
                writer.write(topics[index % 5], (index + 1) * 10**7, data)
    repair(BagReader(folder / "mcap"), folder / "anna")
    return {"MCAP by ANNA": folder / "anna", **{name: each.path for name, each in writers.items()}}


def read_with_anna(path):
    return sum(len(data) for _, _, data in BagReader(path).messages())


def read_with_rosbags(path):
    with (rosbag1 if path.suffix == ".bag" else rosbag2).Reader(path) as reader:
        return sum(len(data) for _, _, data in reader.messages())


def anna():
    return read_with_anna


def rosbags():
    return read_with_rosbags


def main():
    rows = []
    for load, (count, size) in LOADS.items():
        with tempfile.TemporaryDirectory() as scratch:
            for kind, path in write_bags(Path(scratch), count, size).items():
                assert read_with_anna(path) == read_with_rosbags(path) == count * (size + 4)
                ms = side_by_side({"anna": anna, "rosbags": rosbags}, [path])
                rows.append((load, kind, ms["anna"], ms["rosbags"], ms["rosbags"] / ms["anna"]))
    headers = ("bag", "format", "ANNA ms", "rosbags ms", "times as fast")
    print(tabulate(rows, headers, floatfmt=("", "", ".0f", ".0f", ".2f")))


if __name__ == "__main__":
    main()
