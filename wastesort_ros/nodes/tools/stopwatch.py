"""Time frames through the perception and planner nodes, over DDS, for `wastesort bench`."""

import struct
import time
from collections.abc import Mapping
from functools import partial

import numpy as np
from rclpy.experimental import EventsExecutor
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros.belt.camera import nominal_matrix
from wastesort_ros.cell import Cell
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.wiring import processes, topics

ANSWERS = {topics.DETECTIONS: Detection2DArray, topics.GRASP_TARGETS: Detection3DArray}


class Stopwatch(Node):
    """A camera that notes when the answers to a frame arrive."""

    def __init__(self, cell: Cell, peers: Mapping[str, processes.NodeProcess]) -> None:
        super().__init__("stopwatch", enable_rosout=False)
        self._camera, self.peers = cell.camera, peers
        self._header, self._arrivals = conversions.header(0), dict[str, float]()
        self._info = self.create_publisher(CameraInfo, topics.CAMERA_INFO, 1)
        self._colour = self.create_publisher(Image, topics.COLOUR, 1)
        self._depth = self.create_publisher(Image, topics.DEPTH, 1)
        for topic, kind in ANSWERS.items():  # raw, since reading a hundred detections takes a while
            self.create_subscription(kind, topic, partial(self._on_answer, topic), 10, raw=True)
        self._events = EventsExecutor()
        self._events.add_node(self)

    def _on_answer(self, topic: str, data: bytes) -> None:
        if struct.unpack_from("<iI", data, 4) == (self._header.stamp.sec, self._header.stamp.nanosec):
            self._arrivals[topic] = time.perf_counter()

    def time_frame(self, picture: np.ndarray, heights: np.ndarray | None, patience: float) -> list[float]:
        """Return the seconds until each of ANSWERS, or NaN for one that did not come."""
        self._header, self._arrivals = conversions.header(time.time(), self._camera.frame), {}
        size, colour = picture.shape[1::-1], conversions.image_message(picture, self._header)
        self._info.publish(conversions.camera_info(nominal_matrix(self._camera, *size), size, self._header))
        if heights is not None:
            millimetres = (1000 * (self._camera.position[2] - heights)).astype(np.uint16)
            self._depth.publish(conversions.image_message(millimetres, self._header))
        began = time.perf_counter()
        self._colour.publish(colour)
        while len(self._arrivals) < len(ANSWERS) and time.perf_counter() < began + patience:
            self._events.spin_once(timeout_sec=0.05)
            processes.check_alive(self.peers)
        return [self._arrivals.get(topic, np.nan) - began for topic in ANSWERS]
