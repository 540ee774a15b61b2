# What the tracker holds after one frame. Read `validity` first: an empty list alone does not mean
# that the road is clear. This is not a safety system.

uint8 BLIND=0            # No detections are arriving. Nothing is known about the road.
uint8 IMAGE_ONLY=1       # No calibration: ids, boxes and times to collision, but no metres.
uint8 SIZE_ONLY=2        # Metres from each class's usual size.
uint8 SIZE_AND_GROUND=3  # Metres from size and from the ground plane under the mount.

std_msgs/Header header   # The source image's; when BLIND, the time of sending.
uint8 validity
string advice            # What is missing and how to supply it; empty for SIZE_AND_GROUND.

Obstacle[] obstacles

float32 corridor_width_m
float32 time_to_collision_s  # The shortest in the list: infinite if there is none, NaN when BLIND.
bool warning                 # Some obstacle's warning is set.
