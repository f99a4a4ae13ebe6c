"""Between vision_msgs and sightings."""

import struct
from dataclasses import replace
from typing import Any

import numpy as np
from rclpy.serialization import deserialize_message
from scipy.spatial.transform import Rotation
from std_msgs.msg import Header
from vision_msgs.msg import Detection2D, Detection3D, ObjectHypothesisWithPose

from wastesort_ros.belt.camera import Mount
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.messages.conversions import quaternion, vector, write_pose
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.sighting import UNKNOWN, Sighting

TILT = 0.21  # rad; the deviation of a grasp's roll and pitch that stands for a roughness of 1
CUP_DOWN = Rotation.from_euler("x", np.pi)
MAX_DETECTIONS = 500  # in a frame
APART = 0.0005  # m from the middle of its box, for a pose to be a grasp


def unpack(data: bytes, kind: type) -> Any:  # noqa: ANN401
    """Read a serialised array of detections. A long one would be slow, and is refused first."""
    order = "<I" if data[1] & 1 else ">I"
    (frame_length,) = struct.unpack_from(order, data, 12)  # after the encoding and the stamp
    (count,) = struct.unpack_from(order, data, 16 + -(-frame_length // 4) * 4)
    if count > MAX_DETECTIONS:
        raise InputError(f"a frame with over {MAX_DETECTIONS} detections is ignored")
    return deserialize_message(data, kind)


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


def _named(message: Detection2D | Detection3D) -> Sighting:
    """A detection with no class is still in the arm's way."""
    guesses = sorted((each.hypothesis for each in message.results), key=lambda each: -each.score)
    chances = {each.class_id: each.score for each in guesses[::-1]}
    if not np.isfinite(list(chances.values())).all():
        raise InputError("a detection's score is not a number")
    label, score = (guesses[0].class_id, guesses[0].score) if guesses else (UNKNOWN, 0.0)
    return Sighting(message.id, label, score, chances=chances)


def boxed(message: Detection2D) -> Sighting:
    box = message.bbox
    centre, turn = np.array([box.center.position.x, box.center.position.y]), box.center.theta
    if not np.isfinite([*centre, turn, box.size_x, box.size_y]).all():
        raise InputError("a detection's box is not a number")
    cos, sin = abs(np.cos(turn)), abs(np.sin(turn))
    half = np.array([[cos, sin], [sin, cos]]) @ [box.size_x, box.size_y] / 2
    return replace(_named(message), xyxy=np.r_[centre - half, centre + half])


def sighting(message: Detection3D, mount: Mount | None) -> Sighting:
    """The reverse of `detection_3d`. The error is 0 if the detector gives no covariance.

    Other detectors put the item's middle in a result's pose, or nothing. Then the grasp is the box's top.
    """
    box = message.bbox
    result = max(message.results, key=lambda each: each.hypothesis.score, default=None)
    pose = (result or ObjectHypothesisWithPose()).pose
    centre, grasp, size = vector(box.center.position), vector(pose.pose.position), vector(box.size)
    turn, (error, tilt) = (
        quaternion(box.center.orientation),
        np.sqrt(np.abs(pose.covariance[[0, 21]])).tolist(),
    )
    if not np.isfinite([*centre, *grasp, *size, *turn, error, tilt]).all():
        raise InputError("a detection's pose or size is not a number")
    if size.min() < 0 or not size.any():
        raise InputError("a 3D detection has no size")
    is_grasp = error > 0 and grasp.any() and np.linalg.norm(grasp - centre) > APART
    axes = Rotation.from_quat(turn).as_matrix() if turn.any() else np.eye(3)
    if mount:
        centre, grasp, axes = mount.to_cell(centre), mount.to_cell(grasp), mount.rotation @ axes
    footprint = Footprint.of_box(centre, axes, size)
    if is_grasp:
        footprint = replace(footprint, grasp=grasp, roughness=tilt / TILT)
    return replace(_named(message), footprint=footprint, error=error)
