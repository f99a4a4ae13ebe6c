"""Feed the perception node at 30 Hz over DDS, and report its start, its latency and its memory.

python benchmarks/node_latency.py FRAMES [MODEL]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import rclpy
from rclpy.experimental import EventsExecutor
from sensor_msgs.msg import CameraInfo, Image
from vision_msgs.msg import Detection2DArray

from wastesort_ros import shipped
from wastesort_ros.belt.camera import nominal_matrix
from wastesort_ros.cell import load_cell
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.vision.pictures import list_pictures, read_picture
from wastesort_ros.wiring import bringup, processes, topics

RATE = 30  # Hz
WARM_UP, SECONDS = 3, 40  # after the first detection


class Camera:
    """Sends each frame with its camera matrix, so the node also works out poses and grasp points."""

    def __init__(self, frames: list[np.ndarray]) -> None:
        self.node, self._frames, self._camera = rclpy.create_node("camera"), frames, load_cell("scara").camera
        self.sent: list[float] = []
        self.answers: list[tuple[float, float]] = []  # when the frame was sent, and when its boxes came
        self._info = self.node.create_publisher(CameraInfo, topics.CAMERA_INFO, 1)
        self._colour = self.node.create_publisher(Image, topics.COLOUR, 1)
        self.node.create_subscription(Detection2DArray, topics.DETECTIONS, self._on_boxes, 10)
        self.node.create_timer(1 / RATE, self._send)

    def _send(self) -> None:
        frame = self._frames[len(self.sent) % len(self._frames)]
        size, image = frame.shape[1::-1], conversions.image_message(frame, conversions.header(0))
        self.sent.append(time.monotonic())
        image.header = conversions.header(self.sent[-1], self._camera.frame)
        self._info.publish(conversions.camera_info(nominal_matrix(self._camera, *size), size, image.header))
        self._colour.publish(image)

    def _on_boxes(self, boxes: Detection2DArray) -> None:
        self.answers.append((conversions.seconds(boxes.header.stamp), time.monotonic()))


def measure(frames: list[np.ndarray], model: str, scratch: Path) -> None:
    rclpy.init()
    camera, executor, began = Camera(frames), EventsExecutor(), time.monotonic()
    executor.add_node(camera.node)
    with processes.running({"perception": {"model": model}}, {}, scratch, scratch) as nodes:
        while not camera.answers or time.monotonic() < camera.answers[0][1] + WARM_UP + SECONDS:
            executor.spin_once(timeout_sec=0.1)
            processes.check_alive(nodes)
        resident = psutil.Process(nodes["perception"].process.pid).memory_info().rss
    rclpy.shutdown()
    first = camera.answers[0][1]
    delays = [1000 * (came - sent) for sent, came in camera.answers if sent > first + WARM_UP]
    offered = sum(first + WARM_UP < sent <= camera.answers[-1][0] + 1e-6 for sent in camera.sent)
    print(f"first detection {first - began:.2f} s after start; {resident / 1e6:.0f} MB resident")
    median, slowest = np.percentile(delays, [50, 99])
    print(f"{len(delays)} of {offered} frames answered: median {median:.1f} ms, p99 {slowest:.1f} ms")


if __name__ == "__main__":
    folder, name, *_ = *sys.argv[1:], shipped.DEFAULT_MODEL
    with bringup.private_domain() as environment, tempfile.TemporaryDirectory() as temporary:
        os.environ.update(environment, ROS_LOG_DIR=temporary)
        measure([read_picture(path) for path in list_pictures(Path(folder))], name, Path(temporary))
