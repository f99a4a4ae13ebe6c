"""The planner node's side of any detector: its messages as placed sightings."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool, Header
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros.errors import InputError
from wastesort_ros.nodes.links.camera_feed import CameraFeed
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.nodes.messages import detections
from wastesort_ros.perception.placer import Placer
from wastesort_ros.perception.sighting import Outlook, Sighting
from wastesort_ros.picking.targets.rating import rated
from wastesort_ros.wiring import topics

DEPTH_FRAMES = 30  # kept for boxes that come later than their frame
POSES_GONE = 1.0  # wall s without 3D detections, after which boxes are used
MAX_SILENCE = 0.7  # s
DETECTIONS_QOS = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)  # hears either kind

OnFrame = Callable[[str, Header, list[Sighting], Outlook], None]  # the first is the topic


class DetectorClient:
    def __init__(self, node: ManagedNode, on_frame: OnFrame) -> None:
        self._node, self._on_frame = node, on_frame
        self._feed, self._placer = CameraFeed(node, node.cell), Placer(node.cell)
        self._heard_at = self._poses_at = -np.inf
        self._uses_boxes = self.is_blind = self._has_bad_ones = False
        node.create_subscription(Bool, topics.BLIND, self._on_blind, DETECTIONS_QOS)
        node.create_subscription(
            Detection3DArray, topics.DETECTIONS_3D, self._on_poses, DETECTIONS_QOS, raw=True
        )

    @property
    def is_silent(self) -> bool:
        return abs(self._node.now() - self._heard_at) > MAX_SILENCE

    def look_for_boxes(self) -> None:
        """A detector that also offers 3D has its reasons when it sends boxes alone, such as bad depth."""
        node = self._node
        boxes, poses = (node.count_publishers(each) for each in (topics.DETECTIONS, topics.DETECTIONS_3D))
        self._uses_boxes = boxes > poses and time.monotonic() > self._poses_at + POSES_GONE
        self.is_blind &= not self._uses_boxes
        if self._feed.depth_stream:
            self._feed.depth_stream.match()
        elif self._uses_boxes:
            self._feed.keep_depth(DEPTH_FRAMES)
            node.create_subscription(
                Detection2DArray, topics.DETECTIONS, self._on_boxes, DETECTIONS_QOS, raw=True
            )

    def _on_blind(self, message: Bool) -> None:
        self.is_blind = message.data

    def _on_boxes(self, data: bytes) -> None:
        if self._uses_boxes:
            self._receive(topics.DETECTIONS, Detection2DArray, self._place_boxes, data)

    def _on_poses(self, data: bytes) -> None:
        self._poses_at, self._uses_boxes = time.monotonic(), False
        self._receive(topics.DETECTIONS_3D, Detection3DArray, self._place_poses, data)

    def _receive(self, topic: str, kind: type, place: Callable, data: bytes) -> None:
        if not self._node.is_active:
            return
        self._heard_at, self._has_bad_ones = self._node.now(), False
        try:
            message = detections.unpack(data, kind)
            # Some detectors stamp only each detection.
            headers = [message.header, *(each.header for each in message.detections[:1])]
            header = next((each for each in headers if each.frame_id), message.header)
            if header.frame_id or message.detections:
                sightings, outlook = place(header, message.detections)
                is_complete = not (self.is_blind or self._has_bad_ones)
                self._on_frame(topic, header, sightings, replace(outlook, is_complete=is_complete))
        except InputError as problem:
            self._node.complain(problem)

    def _read(self, messages: Iterable, convert: Callable[[Any], Sighting]) -> list[Sighting]:
        sightings = []
        for message in messages:
            try:
                sightings.append(convert(message))
            except InputError as problem:
                self._has_bad_ones = True
                self._node.complain(problem)
        return sightings

    def _place_boxes(self, header: Header, messages: list) -> tuple[list[Sighting], Outlook]:
        camera, size = self._feed.camera(header.frame_id)
        seen, depth = self._read(messages, detections.boxed), self._feed.metres(header, size)
        outlook = Outlook(camera.mount.position, camera.span(size))
        return self._placer.place_boxes(seen, size, depth, camera), outlook

    def _place_poses(self, header: Header, messages: list) -> tuple[list[Sighting], Outlook]:
        feed, view, outlook = self._feed, None, Outlook(np.array(self._node.cell.camera.position))
        seen = self._read(messages, partial(detections.sighting, mount=feed.mount(header.frame_id)))
        with suppress(InputError):  # camera_info is optional here
            if feed.info:
                view = camera, size = feed.camera(feed.info.header.frame_id)
                outlook = Outlook(camera.mount.position, camera.span(size))
        return [rated(each, outlook.eye, view) for each in seen], outlook
