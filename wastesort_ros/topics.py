"""The public topic names. All are relative, so a namespace moves a whole cell."""

COLOUR = "camera/color/image_raw"
COMPRESSED = f"{COLOUR}/compressed"
CAMERA_INFO = "camera/color/camera_info"
DEPTH = "camera/aligned_depth_to_color/image_raw"
ENCODER = "belt/joint_states"
DETECTIONS = "detections"
DETECTIONS_3D = "detections_3d"
ANNOTATED = "detections/image"
GRASP_TARGETS = "grasp_targets"

# Under each arm's name.
FOLLOW_TRAJECTORY = "joint_trajectory_controller/follow_joint_trajectory"
JOINT_STATES = "joint_states"
SUCTION_SCHEDULE = "suction/schedule"
HOLDING = "suction/holding"
