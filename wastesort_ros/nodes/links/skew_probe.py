"""Sample DDS's record of when messages were sent and received."""

from functools import partial

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, JointState
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros.cell import Cell
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.wiring import topics
from wastesort_ros.wiring.clocks import ClockWatch

PERIOD = 0.025  # wall s between looks; each takes one message, from the topics in turn


class SkewProbe:
    """It has a hidden node of its own, since the nodes' executor does not pass that record on."""

    def __init__(self, owner: CellNode, clocks: ClockWatch, cell: Cell) -> None:
        self._clocks = clocks
        self._node = Node(
            f"_{owner.get_name()}_clocks",
            namespace=owner.get_namespace(),
            use_global_arguments=False,
            enable_rosout=False,
            start_parameter_services=False,
        )
        for topic, kind in _stamped_inputs(cell).items():
            name = owner.resolve_topic_name(topic)
            self._node.create_subscription(kind, name, partial(self._on_message, topic), LATEST, raw=True)
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self._node)
        self._stop = partial(
            owner.destroy_timer, owner.create_timer(PERIOD, self._look, clock=owner.steady_clock)
        )

    def _look(self) -> None:
        self._executor.spin_once(timeout_sec=0)

    def _on_message(self, topic: str, _: bytes, record: dict) -> None:
        self._clocks.add(topic, record["source_timestamp"] / 1e9, record["received_timestamp"] / 1e9)

    def close(self) -> None:
        self._stop()
        self._executor.shutdown()
        self._node.destroy_node()


def _stamped_inputs(cell: Cell) -> dict[str, type]:
    """Return the topics whose stamps the planner relies on, with their types."""
    return {
        topics.CAMERA_INFO: CameraInfo,
        topics.DETECTIONS: Detection2DArray,
        topics.DETECTIONS_3D: Detection3DArray,
        topics.ENCODER: JointState,
        **{topics.joint_states(arm): JointState for arm in cell.arms},
    }
