# Standard messages that have no wheel. These fields give the upstream type hashes, so any ROS 2
# node reads what is built from them.
vision_msgs:  # 4.1.1, the same on Humble and Jazzy.
  Point2D: [float64 x, float64 y]
  Pose2D: [Point2D position, float64 theta]
  BoundingBox2D: [Pose2D center, float64 size_x, float64 size_y]
  BoundingBox3D: [geometry_msgs/Pose center, geometry_msgs/Vector3 size]
  ObjectHypothesis: [string class_id, float64 score]
  ObjectHypothesisWithPose: [ObjectHypothesis hypothesis, geometry_msgs/PoseWithCovariance pose]
  Detection2D:
    - std_msgs/Header header
    - ObjectHypothesisWithPose[] results
    - BoundingBox2D bbox
    - string id
  Detection3D:
    - std_msgs/Header header
    - ObjectHypothesisWithPose[] results
    - BoundingBox3D bbox
    - string id
  Detection2DArray: [std_msgs/Header header, "Detection2D[] detections"]
  Detection3DArray: [std_msgs/Header header, "Detection3D[] detections"]
  VisionClass: [uint16 class_id, string class_name]
  LabelInfo: [std_msgs/Header header, "VisionClass[] class_map", float32 threshold]
  VisionInfo:
    - std_msgs/Header header
    - string method
    - string database_location
    - int32 database_version
tf2_msgs:
  TFMessage: ["geometry_msgs/TransformStamped[] transforms"]
