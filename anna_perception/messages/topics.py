"""The public topic and service names. They are relative, so a namespace gives a second camera."""

COMPRESSED_IMAGE = "camera/image_raw/compressed"
RAW_IMAGE = "camera/image_raw"
CAMERA_INFO = "camera/camera_info"
DETECTIONS = "perception/detections"
DISTANT = "perception/distant"
LABEL_INFO = "perception/label_info"
VISION_INFO = "perception/vision_info"
ANNOTATED = "perception/annotated/compressed"
TRACKS = "perception/tracks"
OBJECTS = "perception/objects"
OBSTACLES = "perception/obstacles"
MARKERS = "perception/markers"
SIGNS = "perception/signs"
SIGN_DISTANT = "perception/distant"
LABEL_INFO = "perception/signs/label_info"
RECORDER_START = "recorder/start"
RECORDER_STOP = "recorder/stop"
RECORDER_MARK = "recorder/mark"
RECORDER_STATUS = "recorder/status"
DIAGNOSTICS = "/diagnostics"


def camera_info_beside(image_topic: str) -> str:
    """Where image_transport expects the calibration of these images."""
    return "/".join([*image_topic.removesuffix("/compressed").split("/")[:-1], "camera_info"])
