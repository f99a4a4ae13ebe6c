"""Record a cell's topics as a rosbag2 in MCAP."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ament_index_python import get_package_share_path
from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import Path as PathMessage
from rosbags.interfaces import (
    Connection,
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import Bool, String
from tf2_msgs.msg import TFMessage
from trajectory_msgs.msg import JointTrajectory
from vision_msgs.msg import Detection2DArray, Detection3DArray
from visualization_msgs.msg import MarkerArray

from wastesort_ros.cell import Cell
from wastesort_ros.nodes.base import LATCHED, CellNode
from wastesort_ros.wiring import topics

MAX_BACKLOG = 100  # messages, beyond which the run waits for the disk
LATCHED_TOPICS = (topics.TF_STATIC, topics.DESCRIPTION)
NO_LIMIT = QosTime(0, 0)
AS_LATCHED = Qos(
    QosHistory.KEEP_LAST,
    1,
    QosReliability.RELIABLE,
    QosDurability.TRANSIENT_LOCAL,
    NO_LIMIT,
    NO_LIMIT,
    QosLiveliness.AUTOMATIC,
    NO_LIMIT,
    False,
)


def _kinds(cell: Cell) -> dict[str, type]:
    kinds = {
        topics.COLOUR: Image,
        topics.DEPTH: Image,
        topics.CAMERA_INFO: CameraInfo,
        topics.ENCODER: JointState,
        topics.DETECTIONS: Detection2DArray,
        topics.DETECTIONS_3D: Detection3DArray,
        topics.GRASP_TARGETS: Detection3DArray,
        topics.MARKERS: MarkerArray,
        topics.TF: TFMessage,
        topics.TF_STATIC: TFMessage,
        topics.DESCRIPTION: String,
        topics.DIAGNOSTICS: DiagnosticArray,
    }
    for arm in cell.arms:
        own = {
            topics.SUCTION_SCHEDULE: JointTrajectory,
            topics.HOLDING: Bool,
            topics.PLANNED_PATH: PathMessage,
        }
        kinds |= {topics.joint_states(arm): JointState} | {
            f"{arm.name}/{name}": kind for name, kind in own.items()
        }
    return kinds


class Bag:
    """Messages are stored as they were sent, at the time that `clock` gives."""

    def __init__(self, node: CellNode, cell: Cell, folder: Path, clock: Callable[[], float]) -> None:
        store = get_typestore(Stores.ROS2_JAZZY)
        for path in (get_package_share_path("vision_msgs") / "msg").glob("*.msg"):
            store.register(get_types_from_msg(path.read_text(), f"vision_msgs/msg/{path.stem}"))
        self._writer = Writer(folder, version=8, storage_plugin=StoragePlugin.MCAP)
        self._writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        self._writer.open()
        self._clock, self._worker, self._jobs = clock, ThreadPoolExecutor(1), deque[Future]()
        for topic, kind in _kinds(cell).items():
            name = f"{kind.__module__.partition('.')[0]}/msg/{kind.__name__}"
            is_latched = topic in LATCHED_TOPICS
            connection = self._writer.add_connection(
                node.resolve_topic_name(topic),
                name,
                typestore=store,
                offered_qos_profiles=[AS_LATCHED] * is_latched,
            )
            node.create_subscription(
                kind, topic, partial(self._add, connection), LATCHED if is_latched else 20, raw=True
            )

    def _add(self, connection: Connection, data: bytes) -> None:
        self._jobs.append(
            self._worker.submit(self._writer.write, connection, round(self._clock() * 1e9), data)
        )
        while self._jobs and (self._jobs[0].done() or len(self._jobs) > MAX_BACKLOG):
            self._jobs.popleft().result()

    def close(self) -> None:
        self._worker.shutdown()
        self._writer.close()
