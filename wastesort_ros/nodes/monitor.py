"""The monitor node: the cell for RViz, as a robot description, TF and markers."""

import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import TransformStamped
from rclpy.subscription import Subscription
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import JointState
from std_msgs.msg import Header, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import Marker, MarkerArray

from wastesort_ros import topics
from wastesort_ros.belt.camera import Mount
from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.monitor.model import CellModel
from wastesort_ros.nodes import conversions, detections
from wastesort_ros.nodes.base import LATCHED_LATEST, LATEST
from wastesort_ros.nodes.camera_feed import CameraFeed
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.nodes.markers import Markers
from wastesort_ros.picking.sighting import Sighting

TF_PERIOD = 0.03  # s, at least
STRUCTURE_EVERY = 5  # reports
WATCHED = ("perception", "planner", "valve")
MAX_SILENCE = 0.55  # wall s


def _transform(header: Header, child: str, position: np.ndarray, turn: Rotation) -> TransformStamped:
    message = TransformStamped(header=header, child_frame_id=child)
    conversions.write_pose(message.transform.translation, message.transform.rotation, position, turn)
    return message


class MonitorNode(ManagedNode):
    """It subscribes only while someone is watching, so that it costs the cell nothing otherwise."""

    def __init__(self) -> None:
        super().__init__("monitor")

    def connect(self) -> None:
        self._model, self._drawing = CellModel(self.cell), Markers(self.cell)
        self._feed = CameraFeed(self, self.cell)
        self._description = self.create_publisher(String, topics.DESCRIPTION, LATCHED_LATEST)
        self._static = self.create_publisher(TFMessage, topics.TF_STATIC, LATCHED_LATEST)
        self._moving = self.create_publisher(TFMessage, topics.TF, 100)
        self._markers = self.create_publisher(MarkerArray, topics.MARKERS, 10)
        self._watching: dict[str, list[Subscription]] = {topics.TF: [], topics.MARKERS: []}
        self._posed_at = dict.fromkeys(self._model.moving, -np.inf)
        self._examinations = 0
        self._targets, self._heard_at = set[str](), dict[str, float]()
        self.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 10)

    def start(self) -> None:
        cell, camera = self.cell, Mount.of(self.cell.camera)
        fixed = [
            _transform(Header(frame_id=each.parent), each.child, *each.pose()) for each in self._model.fixed
        ]
        fixed.append(_transform(Header(frame_id=cell.frame), cell.camera.frame, camera.position, camera.turn))
        self._description.publish(String(data=self._model.urdf))
        self._static.publish(TFMessage(transforms=fixed))

    def pause(self) -> None:
        for topic in self._watching:
            self._subscribe(topic, False, [])

    def _subscribe(self, output: str, is_wanted: bool, inputs: Iterable[tuple]) -> None:
        if is_wanted and not self._watching[output]:
            self._watching[output] = [
                self.create_subscription(*each, raw=output == topics.MARKERS) for each in inputs
            ]
        while self._watching[output] and not is_wanted:
            self.destroy_subscription(self._watching[output].pop())

    def examine(self) -> dict[str, object]:
        joints = [
            (JointState, topics.joint_states(arm), partial(self._on_joints, arm), LATEST)
            for arm in self.cell.arms
        ]
        self._subscribe(topics.TF, self._moving.get_subscription_count() > 0, joints)
        drawn = [
            (Detection3DArray, topics.DETECTIONS_3D, self._on_detections, LATEST),
            (Detection3DArray, topics.GRASP_TARGETS, self._on_targets, LATEST),
        ]
        self._subscribe(topics.MARKERS, is_watched := self._markers.get_subscription_count() > 0, drawn)
        self._examinations += 1
        if is_watched and self._examinations % STRUCTURE_EVERY == 0:
            self._draw(self._drawing.structure())
        for name, heard_at in self._heard_at.items():
            if time.monotonic() > heard_at + MAX_SILENCE:
                self.complain(f"the {name} node is silent")
        return {}

    def _draw(self, markers: list[Marker]) -> None:
        self._markers.publish(MarkerArray(markers=markers))

    def _on_joints(self, arm: Arm, message: JointState) -> None:
        with suppress(InputError):  # the planner names it
            stamp, positions, _ = conversions.joint_state(message, list(arm.joints))
            if not 0 <= stamp - self._posed_at[arm.name] < TF_PERIOD:
                self._posed_at[arm.name] = stamp
                transforms = [
                    _transform(
                        Header(stamp=message.header.stamp, frame_id=joint.parent),
                        joint.child,
                        *joint.pose(position),
                    )
                    for joint, position in zip(self._model.moving[arm.name], positions, strict=True)
                ]
                self._moving.publish(TFMessage(transforms=transforms))

    def _read(self, data: bytes) -> list[Sighting]:
        with suppress(InputError):
            message = detections.unpack(data, Detection3DArray)
            mount = self._feed.mount(message.header.frame_id)
            return [detections.sighting(each, mount) for each in message.detections]
        return []

    def _on_detections(self, data: bytes) -> None:
        others = [each for each in self._read(data) if each.id not in self._targets]
        self._draw(self._drawing.items("other items in view", others))

    def _on_targets(self, data: bytes) -> None:
        targets = self._read(data)
        self._targets = {each.id for each in targets}
        self._draw(self._drawing.items("items to pick", targets) + self._drawing.grasps(targets))

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        for status in message.status:
            name = status.name.rpartition("/")[2]
            if status.hardware_id != self.get_namespace() or name not in WATCHED:
                continue
            self._heard_at[name] = time.monotonic()
            if name == "planner" and self._watching[topics.MARKERS]:
                self._draw(self._drawing.counts({each.key: each.value for each in status.values}))
