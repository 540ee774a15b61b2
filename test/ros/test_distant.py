import sys

import numpy as np

from anna_perception import Detector
from anna_perception.bags.reader import BagReader
from anna_perception.frame import encode_jpeg
from anna_perception.messages.detections import read_detections


def test_tiles_get_a_topic_of_their_own_and_leave_the_detections_alone(
    ros, start_process, street_image, tmp_path
):
    jpeg = encode_jpeg(np.tile(street_image, (3, 3, 1)))
    (tmp_path / "street.jpg").write_bytes(jpeg)
    options = "--tiles", "--conf", 0.3, "--threads", 1, "--headless", "--record", "out"
    run = start_process(
        *(sys.executable, "-m", "anna_perception", "run", "--source", "street.jpg"),
        *("--loop", "--duration", 3, *options),
    )
    assert run.end() == 0

    bag, counts = BagReader(tmp_path / "out"), []
    for topic, tiles in (("/perception/detections", False), ("/perception/distant", True)):
        found = read_detections(bag.decode(next(iter(bag.messages([topic])))))
        expected = Detector(conf=0.3, tiles=tiles, threads=1)(jpeg)
        np.testing.assert_allclose(found.boxes, expected.boxes, atol=0.01)
        counts.append(len(found))
    assert counts[0] < counts[1]
