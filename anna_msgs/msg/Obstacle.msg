# One tracked road user. Vectors are in the camera's optical frame: x right, y down, z forward.
# NaN means "cannot tell" in every field.

uint32 id                # Never reused while the tracker runs.
string class_name        # Voted over the life of the track.
float32 score            # Of its latest detection.
float32 age_s            # Since it was first seen.
float32 unseen_s         # 0 if detected in this frame; otherwise the rest is a prediction.

float32[4] box           # x1, y1, x2, y2 in pixels of the source image.
bool cut_by_edge         # Part of it is outside the image, so its position is rough.

float32 distance_m       # To its near face, along the vehicle's forward axis.
geometry_msgs/Point position     # The middle of its near face, in metres.
float64[9] position_covariance   # Row-major, square metres.
geometry_msgs/Vector3 velocity   # Relative to the camera, metres a second.
float64[9] velocity_covariance
geometry_msgs/Vector3 size       # Metres along the road, across it and upwards.

bool in_corridor                 # In the vehicle's path now, or by the time that it is reached.
float32 time_to_collision_s      # Infinite if it is outside the corridor or not getting closer.
bool warning                     # The time to collision is surely under the tracker's warn_ttc_s.
