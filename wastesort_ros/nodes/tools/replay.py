"""Play a recording to the real perception and planner nodes, one frame at a time."""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import rclpy
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image
from vision_msgs.msg import Detection3DArray

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.belt.direction import belt_direction, looking_down
from wastesort_ros.cell import Cell
from wastesort_ros.errors import CellError, InputError
from wastesort_ros.nodes.messages import conversions, detections
from wastesort_ros.nodes.tools.private_cell import private_cell
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.picking.targets.target_log import LoggedTarget, TargetLog
from wastesort_ros.vision import encodings
from wastesort_ros.vision.crops import shrink
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.drawing import draw_crosses
from wastesort_ros.vision.recordings import RecordedFrame, read_recording
from wastesort_ros.vision.video import VideoWriter
from wastesort_ros.wiring import processes, topics

ANSWERS = {
    topics.DETECTIONS_3D: Detection3DArray,
    topics.GRASP_TARGETS: Detection3DArray,
    topics.ANNOTATED: Image,
}
MAX_SIDE = 960  # pixels sent; more only slows DDS down
RESEND_AFTER = 2.0  # wall s
MAX_WAIT = 90.0
VIDEO_RATE = 5.0
MIN_PERIOD, MAX_PERIOD = 0.001, 2.0  # s between stamps, whatever the recording's own times say


class Player(Node):
    def __init__(self, cell: Cell, peers: Mapping[str, processes.NodeProcess]) -> None:
        super().__init__("replay", enable_rosout=False)
        self._camera, self._peers, self._mount = cell.camera, peers, Mount.of(cell.camera)
        self._stamp = 1.0
        self._answers: dict[str, Any] = {}
        self._info = self.create_publisher(CameraInfo, topics.CAMERA_INFO, 2)
        self._colour = self.create_publisher(Image, topics.COLOUR, 2)
        for topic, kind in ANSWERS.items():
            self.create_subscription(kind, topic, partial(self._on_answer, topic), 10)

    def _on_answer(self, topic: str, message: Image | Detection3DArray) -> None:
        if message.header.stamp == conversions.header(self._stamp).stamp:
            self._answers[topic] = message

    def camera(self, picture: np.ndarray) -> Pinhole:
        return Pinhole(self._mount, nominal_matrix(self._camera, *picture.shape[1::-1]))

    def play(
        self, picture: np.ndarray, elapsed: float, patience: float = RESEND_AFTER
    ) -> tuple[list[Sighting], list[Sighting], np.ndarray]:
        """Send a frame until both nodes answer. Return the sightings, targets and annotated frame."""
        if (scale := MAX_SIDE / max(picture.shape)) < 1:
            picture = shrink(picture, *(max(1, round(side * scale)) for side in picture.shape[1::-1]))
        began, resend_at, self._answers = time.monotonic(), 0.0, {}
        while len(self._answers) < len(ANSWERS):
            if time.monotonic() > resend_at:
                self._stamp, elapsed, self._answers = self._stamp + max(elapsed, MIN_PERIOD), 0, {}
                header = conversions.header(self._stamp, self._camera.frame)
                self._info.publish(
                    conversions.camera_info(self.camera(picture).matrix, picture.shape[1::-1], header)
                )
                self._colour.publish(conversions.image_message(picture, header))
                resend_at, patience = time.monotonic() + patience, 1.3 * patience
            rclpy.spin_once(self, timeout_sec=0.05)
            processes.check_alive(self._peers)
            if time.monotonic() > began + MAX_WAIT:
                silent = "planner" if topics.DETECTIONS_3D in self._answers else "perception"
                raise CellError(f"the {silent} node does not answer")
        seen = [
            detections.sighting(each, self._mount) for each in self._answers[topics.DETECTIONS_3D].detections
        ]
        targets = [detections.sighting(each, None) for each in self._answers[topics.GRASP_TARGETS].detections]
        annotated = encodings.to_bgr(self._answers[topics.ANNOTATED])
        grasps = np.reshape([each.footprint.grasp for each in targets if each.footprint], (-1, 3))
        return seen, targets, draw_crosses(annotated, self.camera(annotated).project(grasps))


def without_purity_targets(cell: Cell) -> Cell:
    arms = [
        arm.model_copy(update={"bins": [bin.model_copy(update={"purity": 0}) for bin in arm.bins]})
        for arm in cell.arms
    ]
    return cell.model_copy(update={"arms": arms})


def replay(
    source: Path,
    topic: str | None,
    cell: Cell,
    model: str,
    out: Path,
    with_progress: Callable[[Iterable], Iterable] = iter,
) -> tuple[list[LoggedTarget], list[InputError]]:
    """Return the items that would be picked, and why any frames were skipped."""
    pictures = (each.picture for each in read_recording(source, topic) if isinstance(each, RecordedFrame))
    cell = looking_down(cell, belt_direction(pictures, Detector(model)))
    log, problems, last_time = TargetLog(cell.arms[0].base[0]), [], None
    with (
        private_cell(Player, cell, model, out / "logs") as player,
        closing(VideoWriter(out / "replay.mp4", VIDEO_RATE)) as video,
    ):
        player.play(np.zeros((8, 8, 3), np.uint8), 0, patience=0.2)  # until the nodes have found each other
        for frame in with_progress(read_recording(source, topic)):
            if isinstance(frame, InputError):
                problems.append(frame)
                continue
            elapsed, last_time = MAX_PERIOD if last_time is None else frame.time - last_time, frame.time
            seen, targets, annotated = player.play(frame.picture, min(elapsed, MAX_PERIOD))
            log.add(frame.name, player.camera(frame.picture), seen, targets)
            video.write(annotated)
    if last_time is None:
        raise InputError(f"{source} has no readable frame" + (f": {problems[0]}" if problems else ""))
    return log.targets, problems
