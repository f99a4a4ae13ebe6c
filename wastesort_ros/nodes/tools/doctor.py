"""Listen to a running cell, for `wastesort doctor`."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from typing import Any

from control_msgs.action import FollowJointTrajectory
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.srv import GetParameters
from rclpy.action import ActionClient
from rclpy.qos import QoSCompatibility, QoSProfile, qos_check_compatible
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, JointState
from std_msgs.msg import Bool
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros.cell import Cell, load_cell
from wastesort_ros.commissioning import checkup
from wastesort_ros.commissioning.checkup import Finding, Heard, Need
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATCHED
from wastesort_ros.nodes.links.camera_feed import CameraFeed
from wastesort_ros.nodes.links.skew_probe import SkewProbe
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.nodes.tools.tool import ToolNode, tool_node
from wastesort_ros.shipped import DEFAULT_CELL
from wastesort_ros.wiring import topics
from wastesort_ros.wiring.clocks import ClockWatch

KINDS = {
    kind.__name__: kind
    for kind in (Image, CompressedImage, CameraInfo, JointState, Bool, Detection2DArray, Detection3DArray)
}
OWN_NODES = ("perception", "planner", "valve", "monitor")
LISTEN = 3.0  # wall s


def _planners_cell(node: ToolNode) -> str:
    client = node.create_client(GetParameters, "planner/get_parameters")
    if client.service_is_ready():
        answer = client.call_async(GetParameters.Request(names=["cell"]))
        if node.wait(answer.done, LISTEN):
            return answer.result().values[0].string_value
    return DEFAULT_CELL


class Survey:
    """Gathers what `checkup` judges."""

    def __init__(self, node: ToolNode, cell: Cell) -> None:
        self._node, self._cell, self._feed, self._clocks = node, cell, CameraFeed(node, cell), ClockWatch()
        self._feed.keep_depth(8)
        is_compressed = node.count_publishers(topics.COMPRESSED) and not node.count_publishers(topics.COLOUR)
        has_poses = node.count_publishers(topics.DETECTIONS_3D) or not node.count_publishers(
            topics.DETECTIONS
        )
        self._needs = checkup.needs(cell, bool(is_compressed), bool(has_poses))
        self._heard, self._last = defaultdict[str, Heard](Heard), dict[str, Any]()
        self._parents, self._reports = defaultdict[str, set[str]](set), dict[str, DiagnosticStatus]()
        for need in self._needs:
            offers = node.get_publishers_info_by_topic(node.resolve_topic_name(need.topic))
            self._heard[need.topic].kinds = {each.topic_type for each in offers}
            if offers and offers[0].topic_type.endswith(f"/{need.kind}"):
                qos = offers[0].qos_profile
                own = QoSProfile(depth=10, reliability=qos.reliability, durability=qos.durability)
                node.create_subscription(
                    KINDS[need.kind], need.topic, partial(self._on_message, need.topic), own
                )
        node.create_subscription(TFMessage, topics.TF_STATIC, self._on_transforms, LATCHED)
        node.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 10)
        self._controllers = [
            ActionClient(node, FollowJointTrajectory, topics.follow_trajectory(a)) for a in cell.arms
        ]

    def _on_message(self, topic: str, message: Any) -> None:  # noqa: ANN401
        node, heard, self._last[topic] = self._node, self._heard[topic], message
        if not (now := node.now()):
            return
        heard.times.append(now)
        if hasattr(message, "header"):
            heard.ages.append(now - conversions.seconds(message.header.stamp))
            if isinstance(message, CameraInfo):
                with suppress(InputError):  # the first try starts the search of moving frames
                    self._feed.mount(message.header.frame_id)

    def _on_transforms(self, message: TFMessage) -> None:
        for each in message.transforms:
            self._parents[each.child_frame_id].add(each.header.frame_id)

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        self._reports.update({status.name: status for status in message.status})

    def _topic(self, need: Need) -> Iterator[Finding]:
        node, heard = self._node, self._heard[need.topic]
        name = node.resolve_topic_name(need.topic)
        needed = {node.resolve_topic_name(each.topic) for each in self._needs}
        others = {
            other: kinds[0]
            for other, kinds in node.get_topic_names_and_types()
            if other not in needed and node.count_publishers(other)
        }
        heard.lookalikes = checkup.lookalikes(need, others)
        for offer in node.get_publishers_info_by_topic(name):
            verdicts = defaultdict[str, list[tuple]](list)
            for wish in node.get_subscriptions_info_by_topic(name):
                verdicts[wish.node_name].append(qos_check_compatible(offer.qos_profile, wish.qos_profile))
            heard.deaf += [
                f"{listener}: {results[0][1].removeprefix('ERROR: ')}"
                for listener, results in verdicts.items()
                if all(verdict == QoSCompatibility.ERROR for verdict, _ in results)
            ]
        return checkup.judge_topic(need, heard)

    def _camera(self) -> Iterator[Finding]:
        if not (frame := self._last.get(self._needs[0].topic)) or not self._feed.info:
            return
        name, size = frame.header.frame_id, (frame.width, frame.height) if isinstance(frame, Image) else None
        try:
            camera, size = self._feed.camera(name, size)
            yield checkup.judge_mount(self._cell, name, camera.mount, self._parents[name])
            self._node.wait(lambda: self._feed.depth_at(frame.header) or not self._feed.depths, 0.5)
            if (depth := self._feed.metres(frame.header, size)) is not None:
                yield checkup.judge_belt_plane(self._cell, camera, depth)
            elif self._feed.depths:
                yield Finding(
                    "fault", "camera", "depth and colour have different stamps: turn on the driver's sync"
                )
        except InputError as problem:
            yield Finding("fault", "camera", str(problem))

    def _arms(self) -> Iterator[Finding]:
        for arm, controller in zip(self._cell.arms, self._controllers, strict=True):
            has_valve = self._node.count_subscribers(f"{arm.name}/{topics.SUCTION_SCHEDULE}") > 0
            yield from checkup.judge_arm(arm, controller.server_is_ready(), has_valve)
            if (joints := self._last.get(topics.joint_states(arm))) is None:
                continue
            try:
                conversions.joint_state(joints, list(arm.joints))
            except InputError as problem:
                yield Finding(
                    "fault", topics.joint_states(arm), f"{problem}; it has {', '.join(joints.name)}"
                )

    def _nodes(self) -> Iterator[Finding]:
        for name in OWN_NODES:
            report = self._reports.get(self._node.resolve_topic_name(name))
            is_ok = report is not None and report.level == DiagnosticStatus.OK
            yield from checkup.judge_node(name, report.message if report else None, is_ok)

    def findings(self) -> list[Finding]:
        node = self._node
        with closing(SkewProbe(node, self._clocks, self._cell)):
            node.wait(lambda: False, LISTEN)
            clocks = checkup.judge_clocks(self._clocks, node.is_simulated)
        if node.is_simulated and not node.now():
            return [Finding("fault", "/clock", "it has a publisher, but is silent")]
        found = [finding for need in self._needs for finding in self._topic(need)]
        return [*found, *self._camera(), *clocks, *self._arms(), *self._nodes()]


def examine(cell: str | None, namespace: str) -> list[Finding]:
    """Without a cell, the running planner is asked for its own."""
    with tool_node("doctor", namespace) as node:
        node.discover([topics.CAMERA_INFO, topics.ENCODER, topics.DETECTIONS, topics.GRASP_TARGETS])
        node.follow_any_clock()
        return Survey(node, load_cell(cell or _planners_cell(node))).findings()
