rosbag2_bagfile_information:
  version: 8
  storage_identifier: mcap
  starting_time:
    nanoseconds_since_epoch: 1798787848744780055
  duration:
    nanoseconds: 1080283340
  message_count: 29
  topics_with_message_count:
  - topic_metadata:
      name: /diagnostics
      type: diagnostic_msgs/msg/DiagnosticArray
      serialization_format: cdr
      offered_qos_profiles: "- history: 1\n  depth: 10\n  reliability: 1\n  durability: 2\n  deadline:\n    sec: 9223372036\n    nsec: 854775807\n  lifespan:\n    sec: 9223372036\n    nsec: 854775807\n  liveliness: 1\n  liveliness_lease_duration:\n    sec: 9223372036\n    nsec: 854775807\n  avoid_ros_namespace_conventions: false"
      type_description_hash: RIHS01_5a8a36efb05fb25070fa0fb3810290c0e6cd4862b54a8fb975a1ee8dc55a333e
    message_count: 12
  - topic_metadata:
      name: /perception/vision_info
      type: vision_msgs/msg/VisionInfo
      serialization_format: cdr
      offered_qos_profiles: "- history: 1\n  depth: 10\n  reliability: 1\n  durability: 1\n  deadline:\n    sec: 9223372036\n    nsec: 854775807\n  lifespan:\n    sec: 9223372036\n    nsec: 854775807\n  liveliness: 1\n  liveliness_lease_duration:\n    sec: 9223372036\n    nsec: 854775807\n  avoid_ros_namespace_conventions: false"
      type_description_hash: RIHS01_95d3116a17484ad91c9a2686e1d54890bbfc3ff6c6a2de137738c4950d45d284
    message_count: 2
  - topic_metadata:
      name: /tf_static
      type: tf2_msgs/msg/TFMessage
      serialization_format: cdr
      offered_qos_profiles: "- history: 1\n  depth: 10\n  reliability: 1\n  durability: 1\n  deadline:\n    sec: 9223372036\n    nsec: 854775807\n  lifespan:\n    sec: 9223372036\n    nsec: 854775807\n  liveliness: 1\n  liveliness_lease_duration:\n    sec: 9223372036\n    nsec: 854775807\n  avoid_ros_namespace_conventions: false"
      type_description_hash: RIHS01_e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087
    message_count: 2
  - topic_metadata:
      name: /perception/detections
      type: vision_msgs/msg/Detection2DArray
      serialization_format: cdr
      offered_qos_profiles: "- history: 1\n  depth: 10\n  reliability: 1\n  durability: 2\n  deadline:\n    sec: 9223372036\n    nsec: 854775807\n  lifespan:\n    sec: 9223372036\n    nsec: 854775807\n  liveliness: 1\n  liveliness_lease_duration:\n    sec: 9223372036\n    nsec: 854775807\n  avoid_ros_namespace_conventions: false"
      type_description_hash: RIHS01_214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968
    message_count: 4
  - topic_metadata:
      name: /camera/image_raw/compressed
      type: sensor_msgs/msg/CompressedImage
      serialization_format: cdr
      offered_qos_profiles: "- history: 1\n  depth: 10\n  reliability: 1\n  durability: 2\n  deadline:\n    sec: 9223372036\n    nsec: 854775807\n  lifespan:\n    sec: 9223372036\n    nsec: 854775807\n  liveliness: 1\n  liveliness_lease_duration:\n    sec: 9223372036\n    nsec: 854775807\n  avoid_ros_namespace_conventions: false"
      type_description_hash: RIHS01_15640771531571185e2efc8a100baf923961a4d15d5569652e6cb6691e8e371a
    message_count: 4
  - topic_metadata:
      name: /recorder/marks
      type: std_msgs/msg/String
      serialization_format: cdr
      offered_qos_profiles: ''
      type_description_hash: ''
    message_count: 1
  - topic_metadata:
      name: /gps/fix
      type: sensor_msgs/msg/NavSatFix
      serialization_format: cdr
      offered_qos_profiles: "- history: 1\n  depth: 10\n  reliability: 2\n  durability: 2\n  deadline:\n    sec: 9223372036\n    nsec: 854775807\n  lifespan:\n    sec: 9223372036\n    nsec: 854775807\n  liveliness: 1\n  liveliness_lease_duration:\n    sec: 9223372036\n    nsec: 854775807\n  avoid_ros_namespace_conventions: false"
      type_description_hash: RIHS01_62223ab3fe210a15976021da7afddc9e200dc9ec75231c1b6a557fc598a65404
    message_count: 4
  compression_format: ''
  compression_mode: ''
  relative_file_paths:
  - format_1_0.mcap
  - format_1_1.mcap
  files:
  - path: format_1_0.mcap
    starting_time:
      nanoseconds_since_epoch: 1798787848744780055
    duration:
      nanoseconds: 196283995
    message_count: 13
  - path: format_1_1.mcap
    starting_time:
      nanoseconds_since_epoch: 1798787849133382491
    duration:
      nanoseconds: 691680904
    message_count: 16
  custom_data:
    anna_format: '1'
    anna: '{"version": "0.1.0", "models": [{"name": "tiny", "sha256": "abababababababababababababababababababababababababababababababab"}], "parameters": {"/recorder": {"bag": "format_1", "autostart": false, "append": false, "image_topic": "camera/image_raw/compressed", "extra_topics": ["/gps/*"], "segment_s": 60.0, "queue_mb": 512.0, "min_free_gb": 1.0, "budget_gb": 0.0, "event_mode": false, "before_s": 10.0, "after_s": 10.0, "trigger_classes": "", "trigger_below_score": 0.0, "trigger_on_warning": false}}, "losses": {}, "dropped_segments": 0, "failure": ""}'
  ros_distro: ''
