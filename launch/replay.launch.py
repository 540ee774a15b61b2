"""A bag in place of the camera: player, detector, tracker and dashboard, on the bag's clock."""

from anna_perception.ros.launching import describe_launch
from anna_perception.ros.plan import Pipeline
from anna_perception.ros.table import REPLAY


def generate_launch_description():
    return describe_launch(Pipeline(REPLAY, {"use_sim_time": True}))
