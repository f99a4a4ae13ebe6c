"""Between ROS messages and the project's own types."""

import array

import numpy as np
from builtin_interfaces.msg import Duration, Time
from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint
from vision_msgs.msg import Detection2D, Detection3D, ObjectHypothesisWithPose

from wastesort_ros.belt.camera import Mount
from wastesort_ros.errors import InputError
from wastesort_ros.picking.footprint import Footprint
from wastesort_ros.picking.perception import Sighting

TILT = 0.21  # rad; the deviation of a grasp's roll and pitch that stands for a roughness of 1
CUP_DOWN = Rotation.from_euler("x", np.pi)


def seconds(stamp: Time | Duration) -> float:
    return stamp.sec + stamp.nanosec / 1e9


def _split(value: float) -> dict[str, int]:
    whole, nanoseconds = divmod(round(value * 1e9), 10**9)
    return {"sec": whole, "nanosec": nanoseconds}


def header(time: float, frame: str = "") -> Header:
    return Header(stamp=Time(**_split(time)), frame_id=frame)


def image_message(pixels: np.ndarray, stamped: Header) -> Image:
    """From BGR bytes or uint16 millimetres."""
    message = Image(header=stamped, height=pixels.shape[0], width=pixels.shape[1], step=pixels[0].nbytes)
    message.encoding = "bgr8" if pixels.ndim == 3 else "16UC1"
    message.data = array.array("B", pixels.tobytes())
    return message


def camera_info(matrix: np.ndarray, size: tuple[int, ...], stamped: Header) -> CameraInfo:
    info = CameraInfo(
        header=stamped, width=size[0], height=size[1], distortion_model="plumb_bob", d=[0.0] * 5
    )
    info.k, info.r, info.p = matrix.ravel(), np.eye(3).ravel(), np.c_[matrix, np.zeros(3)].ravel()
    return info


def camera_matrix(info: CameraInfo, picture: np.ndarray) -> np.ndarray:
    matrix = np.reshape(info.k, (3, 3))
    if not (np.isfinite(matrix).all() and matrix[0, 0] > 0 and matrix[1, 1] > 0):
        raise InputError("the camera matrix in camera_info is zero or not a number: calibrate the camera")
    if (info.height, info.width) != picture.shape[:2]:
        height, width = picture.shape[:2]
        raise InputError(f"camera_info is for {info.width}x{info.height}, but the frame is {width}x{height}")
    return matrix


def write_pose(point: Point | Vector3, quaternion: Quaternion, position: np.ndarray, turn: Rotation) -> None:
    point.x, point.y, point.z = position.tolist()
    quaternion.x, quaternion.y, quaternion.z, quaternion.w = turn.as_quat().tolist()


def position(pose: Pose) -> np.ndarray:
    return np.array([pose.position.x, pose.position.y, pose.position.z])


def _hypothesis(label: str, score: float) -> ObjectHypothesisWithPose:
    result = ObjectHypothesisWithPose()
    result.hypothesis.class_id, result.hypothesis.score = label, float(score)
    return result


def detection_2d(sighting: Sighting, stamped: Header) -> Detection2D:
    assert sighting.xyxy is not None
    message = Detection2D(
        header=stamped, id=sighting.id, results=[_hypothesis(sighting.label, sighting.score)]
    )
    low, high, box = sighting.xyxy[:2], sighting.xyxy[2:], message.bbox
    box.center.position.x, box.center.position.y = ((low + high) / 2).tolist()
    box.size_x, box.size_y = (high - low).tolist()
    return message


def detection_3d(sighting: Sighting, stamped: Header, mount: Mount | None) -> Detection3D:
    """`bbox` is the item and the first result's pose is the cup's: in the mount's frame, else the cell's."""
    footprint, result = sighting.footprint, _hypothesis(sighting.label, sighting.score)
    assert footprint
    others = [_hypothesis(*each) for each in sighting.chances.items() if each[0] != sighting.label]
    message = Detection3D(header=stamped, id=sighting.id, results=[result, *others])
    poses = [
        (
            message.bbox.center,
            np.append(footprint.centre, footprint.size[2] / 2),
            Rotation.from_euler("z", footprint.yaw),
        ),
        (result.pose.pose, footprint.grasp, CUP_DOWN),
    ]
    for pose, point, turn in poses:
        write_pose(
            pose.position,
            pose.orientation,
            *((mount.to_optical(point), mount.turn.inv() * turn) if mount else (point, turn)),
        )
    message.bbox.size.x, message.bbox.size.y, message.bbox.size.z = footprint.size.tolist()
    result.pose.covariance[[0, 7, 14]] = sighting.error**2
    result.pose.covariance[[21, 28]] = (TILT * footprint.roughness) ** 2
    return message


def sighting(message: Detection3D, mount: Mount | None) -> Sighting:
    """The reverse of `detection_3d`. A result with no pose is grasped at the middle of its box's top."""
    if not (message.results and message.id):
        raise InputError("a detection has no id or no class")
    result, box = max(message.results, key=lambda each: each.hypothesis.score), message.bbox
    centre, grasp, size = (
        position(box.center),
        position(result.pose.pose),
        np.array([box.size.x, box.size.y, box.size.z]),
    )
    turn = box.center.orientation
    quaternion, has_grasp = np.array([turn.x, turn.y, turn.z, turn.w]), grasp.any()
    error, tilt = np.sqrt(np.abs(result.pose.covariance[[0, 21]])).tolist()
    chances = {each.hypothesis.class_id: each.hypothesis.score for each in message.results[::-1]}
    if not np.isfinite([*centre, *grasp, *size, *quaternion, error, tilt]).all() or not quaternion.any():
        raise InputError("a detection's pose or size is not a number")
    along = Rotation.from_quat(quaternion).apply([1, 0, 0])
    if mount:
        centre, grasp, along = mount.to_cell(centre), mount.to_cell(grasp), mount.rotation @ along
    grasp = grasp if has_grasp else centre + np.array([0, 0, size[2] / 2])
    footprint = Footprint(centre[:2], size, float(np.arctan2(along[1], along[0])), grasp, tilt / TILT)
    return Sighting(
        message.id, result.hypothesis.class_id, result.hypothesis.score, None, footprint, error, chances
    )


def trajectory_message(
    names: list[str], start: float, times: np.ndarray, path: np.ndarray
) -> JointTrajectory:
    """`path` is (times, 1 or 3, joints): positions, or those with velocities and accelerations."""
    fields = ("positions", "velocities", "accelerations")
    points = [
        JointTrajectoryPoint(
            time_from_start=Duration(**_split(time)),
            **{field: array.array("d", row) for field, row in zip(fields, state, strict=False)},
        )
        for time, state in zip(times.tolist(), path.tolist(), strict=True)
    ]
    return JointTrajectory(header=header(start), joint_names=names, points=points)


def trajectory_arrays(message: JointTrajectory) -> tuple[np.ndarray, np.ndarray]:
    """Return the times from the stamp, and (times, 1 to 3, joints) as far as every point gives them."""
    columns, joints = [], len(message.joint_names)
    for field in ("positions", "velocities", "accelerations"):
        rows = [getattr(point, field) for point in message.points]
        if any(len(row) != joints for row in rows):
            break
        columns.append(np.reshape(rows, (len(rows), joints)))
    if not columns:
        raise InputError("a point does not have one position for each joint")
    return np.array([seconds(point.time_from_start) for point in message.points]), np.stack(columns, 1)
