"""The public topic names. All but /diagnostics are relative, so a namespace moves a whole cell."""

import re
from posixpath import join

from wastesort_ros.cell import Arm, Bin

COLOUR = "camera/color/image_raw"
COMPRESSED = f"{COLOUR}/compressed"
CAMERA_INFO = "camera/color/camera_info"
DEPTH = "camera/aligned_depth_to_color/image_raw"
ENCODER = "belt/joint_states"
DETECTIONS = "detections"
DETECTIONS_3D = "detections_3d"
ANNOTATED = "detections/image"
BLIND = "detections/blind"
BELT_HOLD = "belt/hold"
GRASP_TARGETS = "grasp_targets"
PORTRAITS, FATES = "items/pictures", "items/outcomes"
MARKERS = "markers"
DESCRIPTION = "robot_description"
TF, TF_STATIC = "tf", "tf_static"
DIAGNOSTICS = "/diagnostics"
STOP, RESUME = "stop", "resume"
STEP, STEP_DONE = "calibrate/step", "calibrate/done"  # between `calibrate` and a simulated person
STOP_INPUTS = {name: f"inputs/{name}" for name in ("guard_open", "emergency_stop", "air_low")}

# Under each arm's name.
SUCTION_SCHEDULE = "suction/schedule"
VALVE = "suction/valve"
HOLDING = "suction/holding"
PLANNED_PATH = "planned_path"


def of_driver(arm: Arm, name: str) -> str:
    return join(arm.driver or arm.name, name)


def follow_trajectory(arm: Arm) -> str:
    return of_driver(arm, f"{arm.controller}/follow_joint_trajectory")


def joint_states(arm: Arm) -> str:
    return of_driver(arm, "joint_states")


def bin_full(arm: Arm, bin: Bin) -> str:
    """A label is free text, and a topic's name is not."""
    return f"{arm.name}/bins/{re.sub(r'[^A-Za-z0-9]+|^(?=[0-9]|$)', '_', bin.label)}/full"
