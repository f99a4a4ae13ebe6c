"""The public topic names. All but /diagnostics are relative, so a namespace moves a whole cell.

Each name's docstring, as "TYPE: what it is for", is its row in docs/nodes.md. Run docs/generate.py after a
change. A topic whose type follows "Each arm's" is under that arm's name.
"""

import re
from posixpath import join

from wastesort_ros.cell import Arm, Bin

COLOUR = "camera/color/image_raw"
"""sensor_msgs/Image: camera to perception"""
COMPRESSED = f"{COLOUR}/compressed"
"""sensor_msgs/CompressedImage: in place of the raw picture"""
CAMERA_INFO = "camera/color/camera_info"
"""sensor_msgs/CameraInfo: camera to perception and planner"""
DEPTH = "camera/aligned_depth_to_color/image_raw"
"""sensor_msgs/Image: camera to perception, `16UC1` in mm or `32FC1` in m; optional"""
ENCODER = "belt/joint_states"
"""sensor_msgs/JointState: encoder to planner, with the count as its first position; optional"""
DETECTIONS = "detections"
"""vision_msgs/Detection2DArray: from perception, before the 3D ones"""
DETECTIONS_3D = "detections_3d"
"""vision_msgs/Detection3DArray: perception to planner"""
ANNOTATED = "detections/image"
"""sensor_msgs/Image: perception to monitor and RViz"""
BLIND = "detections/blind"
"""std_msgs/Bool: perception to planner; whether items may be passing unseen"""
BELT_HOLD = "belt/hold"
"""std_msgs/Bool: planner to the belt's drive; a cup is down among the items"""
GRASP_TARGETS = "grasp_targets"
"""vision_msgs/Detection3DArray: from the planner, in the cell's frame and in pick order, for each frame"""
PORTRAITS = "items/pictures"
"""std_msgs/String: perception to monitor, a JSON list of `wiring.records.Portrait`"""
FATES = "items/outcomes"
"""std_msgs/String: planner to monitor, a JSON list of `wiring.records.Fate`"""
MARKERS = "markers"
"""visualization_msgs/MarkerArray: monitor to RViz"""
DESCRIPTION = "robot_description"
"""std_msgs/String: monitor to RViz"""
TF = "tf"
"""tf2_msgs/TFMessage: the arms' links, from the monitor"""
TF_STATIC = "tf_static"
"""tf2_msgs/TFMessage: the camera's pose, from the monitor"""
DIAGNOSTICS = "/diagnostics"
"""diagnostic_msgs/DiagnosticArray: from every node but sim, five times a second"""
STOP = "stop"
"""std_srvs/Trigger: the planner's service"""
RESUME = "resume"
"""std_srvs/Trigger: the planner's service"""
STEP = "calibrate/step"
"""std_msgs/String: `calibrate --sim` to its simulated person"""
STEP_DONE = "calibrate/done"
"""std_msgs/String: that person's answer"""
STOP_INPUTS = {name: f"inputs/{name}" for name in ("guard_open", "emergency_stop", "air_low")}
"""std_msgs/Bool: to the planner, which stops"""

SUCTION_SCHEDULE = "suction/schedule"
"""Each arm's trajectory_msgs/JointTrajectory: planner to valve"""
VALVE = "suction/valve"
"""Each arm's std_msgs/Bool: valve to a digital output"""
HOLDING = "suction/holding"
"""Each arm's std_msgs/Bool: vacuum switch to planner"""
PLANNED_PATH = "planned_path"
"""Each arm's nav_msgs/Path: planner to RViz"""


def of_driver(arm: Arm, name: str) -> str:
    return join(arm.driver or arm.name, name)


def follow_trajectory(arm: Arm) -> str:
    """control_msgs/FollowJointTrajectory: the controller's action, which the planner calls"""
    return of_driver(arm, f"{arm.controller}/follow_joint_trajectory")


def joint_states(arm: Arm) -> str:
    """sensor_msgs/JointState: controller to planner, with velocities"""
    return of_driver(arm, "joint_states")


def bin_full(arm: Arm, bin: Bin) -> str:
    """std_msgs/Bool: to the planner, which sends nothing more to that bin"""
    # A label is free text, and a topic's name is not.
    return f"{arm.name}/bins/{re.sub(r'[^A-Za-z0-9]+|^(?=[0-9]|$)', '_', bin.label)}/full"
