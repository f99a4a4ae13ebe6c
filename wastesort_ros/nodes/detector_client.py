"""The planner node's side of any detector: its messages as placed sightings."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Header
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros import topics
from wastesort_ros.errors import InputError
from wastesort_ros.nodes import detections
from wastesort_ros.nodes.camera_feed import CameraFeed
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.picking.placer import Placer, cut_off_error
from wastesort_ros.picking.sighting import Sighting, view_error

DEPTH_FRAMES = 30  # kept for boxes that come later than their frame
POSES_GONE = 1.0  # wall s without 3D detections, after which boxes are used
MAX_SILENCE = 2.0  # wall s
MAX_DETECTIONS = 500  # in a frame
DETECTIONS_QOS = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)  # hears either kind

OnFrame = Callable[[str, Header, list[Sighting], np.ndarray], None]  # topic, header, sightings, eye


class DetectorClient:
    def __init__(self, node: ManagedNode, on_frame: OnFrame) -> None:
        self._node, self._on_frame = node, on_frame
        self._feed = CameraFeed(node, node.cell)
        self._placer, self._poses_at, self._uses_boxes = Placer(node.cell), -np.inf, False
        self._heard_at = -np.inf
        node.create_subscription(Detection3DArray, topics.DETECTIONS_3D, self._on_poses, DETECTIONS_QOS)

    @property
    def is_silent(self) -> bool:
        return time.monotonic() > self._heard_at + MAX_SILENCE

    def look_for_boxes(self) -> None:
        """A detector that also offers 3D has its reasons when it sends boxes alone, such as bad depth."""
        node = self._node
        boxes, poses = (node.count_publishers(each) for each in (topics.DETECTIONS, topics.DETECTIONS_3D))
        self._uses_boxes = boxes > poses and time.monotonic() > self._poses_at + POSES_GONE
        if self._feed.depth_stream:
            self._feed.depth_stream.match()
        elif self._uses_boxes:
            self._feed.keep_depth(DEPTH_FRAMES)
            node.create_subscription(Detection2DArray, topics.DETECTIONS, self._on_boxes, DETECTIONS_QOS)

    def _read(self, messages: Iterable, convert: Callable[[Any], Sighting]) -> list[Sighting]:
        sightings = []
        for message in messages:
            try:
                sightings.append(convert(message))
            except InputError as problem:
                self._node.complain(problem)
        return sightings

    def _receive(self, topic: str, place: Callable, message: Any) -> None:  # noqa: ANN401
        if not self._node.is_active:
            return
        header, self._heard_at = message.header, time.monotonic()
        if not header.frame_id and message.detections:  # some detectors stamp only each detection
            header = message.detections[0].header
        try:
            if len(message.detections) > MAX_DETECTIONS:
                raise InputError(f"a frame on {topic} has over {MAX_DETECTIONS} detections, and is ignored")
            if header.frame_id or message.detections:
                self._on_frame(topic, header, *place(header, message.detections))
        except InputError as problem:
            self._node.complain(problem)

    def _on_boxes(self, message: Detection2DArray) -> None:
        if self._uses_boxes:
            self._receive(topics.DETECTIONS, self._place_boxes, message)

    def _on_poses(self, message: Detection3DArray) -> None:
        self._poses_at, self._uses_boxes = time.monotonic(), False
        self._receive(topics.DETECTIONS_3D, self._place_poses, message)

    def _place_boxes(self, header: Header, messages: list) -> tuple[list[Sighting], np.ndarray]:
        camera, size = self._feed.camera(header.frame_id)
        seen, depth = self._read(messages, detections.boxed), self._feed.metres(header, size)
        return self._placer.place_boxes(seen, size, depth, camera), camera.mount.position

    def _place_poses(self, header: Header, messages: list) -> tuple[list[Sighting], np.ndarray]:
        feed, view = self._feed, None
        seen = self._read(messages, partial(detections.sighting, mount=feed.mount(header.frame_id)))
        with suppress(InputError):  # camera_info is optional here
            view = feed.info and feed.camera(feed.info.header.frame_id)
        eye = view[0].mount.position if view else np.array(self._node.cell.camera.position)
        for index, each in enumerate(seen):
            if each.footprint and not each.error:
                cut_off = cut_off_error(each.footprint, *view) if view else 0
                seen[index] = replace(each, error=view_error(each.footprint, eye) + cut_off)
        return seen, eye
