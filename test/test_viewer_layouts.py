"""The RViz and Foxglove layouts name only topics and fields that exist."""

import re
from pathlib import Path

import pytest
import yaml

from anna_perception.files import CONFIG
from anna_perception.messages import topics

MESSAGE = Path(__file__).parents[1] / "anna_msgs" / "msg" / "ObstacleArray.msg"


@pytest.mark.parametrize("name", ["anna.rviz", "foxglove.json"])
def test_a_layout_follows_the_public_names(name):
    layout = repr(yaml.safe_load((CONFIG / name).read_bytes()))
    known = {value.lstrip("/") for value in vars(topics).values() if isinstance(value, str)}
    named = re.findall(r"'/([\w/]+)\.?(\w*)'", layout)
    assert (topics.MARKERS, "") in named
    assert {topic for topic, _ in named} <= known
    assert all(field in MESSAGE.read_text().split() for _, field in named if field)
