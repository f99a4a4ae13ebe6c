"""Between ROS messages and the project's own types."""

import array

import numpy as np
from builtin_interfaces.msg import Duration, Time
from geometry_msgs.msg import Point, Quaternion, Vector3
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import Header
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from wastesort_ros.belt.lens import Lens, lens_for
from wastesort_ros.errors import InputError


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


def optics(info: CameraInfo) -> tuple[np.ndarray, Lens | None]:
    matrix = np.reshape(info.k, (3, 3))
    if not (np.isfinite([*info.k, *info.d]).all() and min(*matrix.diagonal(), info.width, info.height) > 0):
        raise InputError("the camera matrix in camera_info is zero or not a number: calibrate the camera")
    return matrix, lens_for(info.distortion_model, tuple(info.d), tuple(info.k), (info.width, info.height))


def write_pose(point: Point | Vector3, orientation: Quaternion, position: np.ndarray, turn: Rotation) -> None:
    point.x, point.y, point.z = position.tolist()
    orientation.x, orientation.y, orientation.z, orientation.w = turn.as_quat().tolist()


def vector(point: Point | Vector3) -> np.ndarray:
    return np.array([point.x, point.y, point.z])


def quaternion(turn: Quaternion) -> np.ndarray:
    return np.array([turn.x, turn.y, turn.z, turn.w])


def joint_state(message: JointState, names: list[str]) -> tuple[float, np.ndarray, np.ndarray]:
    """Return the time, and the positions and velocities in the order of `names`."""
    try:
        order = [message.name.index(name) for name in names]
        positions, velocities = np.asarray_chkfinite([message.position, message.velocity])[:, order]
    except (ValueError, IndexError) as error:
        raise InputError(f"joint states need a position and a velocity for {', '.join(names)}") from error
    return seconds(message.header.stamp), positions, velocities


def schedule_message(start: float, events: list[tuple[float, bool]]) -> JointTrajectory:
    """The (time, on) events count from `start`."""
    times, states = np.array(events, float).reshape(-1, 2).T
    return trajectory_message(["suction"], start, times, states[:, None, None])


def schedule_events(message: JointTrajectory, now: float) -> list[tuple[float, bool]]:
    times, points = trajectory_arrays(message)
    start = seconds(message.header.stamp) or now
    return [(start + time, bool(point[0].any())) for time, point in zip(times.tolist(), points, strict=True)]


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
