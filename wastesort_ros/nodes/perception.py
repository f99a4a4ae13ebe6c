"""The perception node: camera frames in, tracked and labelled items out."""

import numpy as np
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Bool
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros import topics
from wastesort_ros.belt.camera_health import CameraHealth
from wastesort_ros.errors import InputError
from wastesort_ros.nodes import conversions, detections
from wastesort_ros.nodes.base import LATEST
from wastesort_ros.nodes.camera_feed import DEPTH_SKEW, CameraFeed, Stream
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.picking.perception import MIN_DETECTION_SCORE, Perception
from wastesort_ros.picking.placer import Placer
from wastesort_ros.picking.sighting import Sighting
from wastesort_ros.vision import encodings
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.drawing import draw_boxes

STREAM_GONE = 1.0  # s without a message, after which a stream is no longer waited for


class PerceptionNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("perception")

    def connect(self) -> None:
        settings = self.settings
        detector = Detector(settings.model, MIN_DETECTION_SCORE, settings.threads, settings.device)
        self._perception, self._placer = Perception(detector), Placer(self.cell)
        self._waiting: Image | CompressedImage | None = None  # for its depth
        self._last_frame: tuple[type, float] | None = None  # its kind and stamp
        self._frames = self._skipped = 0
        self._health, self._heard_at = CameraHealth(), -np.inf

        self._boxes = self.create_publisher(Detection2DArray, topics.DETECTIONS, 10)
        self._poses = self.create_publisher(Detection3DArray, topics.DETECTIONS_3D, 10)
        self._annotated = self.create_publisher(Image, topics.ANNOTATED, 2)
        self._blind = self.create_publisher(Bool, topics.BLIND, 10)
        self._feed = CameraFeed(self, self.cell)
        self._feed.keep_depth(3, self._on_depth)
        self._colour = Stream(self, topics.COLOUR, self._on_colour)
        self.create_subscription(CompressedImage, topics.COMPRESSED, self._on_colour, LATEST)

    def pause(self) -> None:
        self._waiting = None

    def examine(self) -> dict[str, object]:
        if self._health.is_silent(abs(self.now() - self._heard_at)):
            self.complain(f"no frames on {self.resolve_topic_name(topics.COLOUR)} or its /compressed")
        for stream in filter(None, (self._colour, self._feed.depth_stream)):
            stream.match()
        return {"frames": self._frames, "frames skipped": self._skipped}

    def _on_depth(self) -> None:
        if self._waiting and self._feed.depth_at(self._waiting.header):
            self._process(self._waiting)

    def _on_colour(self, frame: Image | CompressedImage) -> None:
        stamp, depths, self._heard_at = conversions.seconds(frame.header.stamp), self._feed.depths, self.now()
        if not self.is_active or (
            self._last_frame
            and not isinstance(frame, self._last_frame[0])
            and abs(stamp - self._last_frame[1]) < STREAM_GONE
        ):
            return  # a camera may send each frame both raw and compressed; stay with one
        self._last_frame = type(frame), stamp
        depth_age = stamp - conversions.seconds(depths[-1].header.stamp) if depths else np.inf
        if DEPTH_SKEW < depth_age < STREAM_GONE:
            if self._waiting:
                self.complain("depth is missing for some colour frames, or its stamps differ from theirs")
                self._process(self._waiting)
            self._waiting = frame
        else:
            self._process(frame)

    def _process(self, frame: Image | CompressedImage) -> None:
        deliver, self._waiting = self.start_work(), None
        try:
            picture = encodings.message_to_bgr(frame)
        except InputError as problem:
            self._skipped += 1
            self.complain(problem)
            self.get_logger().info(f"frames skipped as unreadable: {self._skipped}", throttle_duration_sec=10)
            return
        header, size = frame.header, (picture.shape[1], picture.shape[0])
        self._frames += 1
        if self._health.thaws(picture):  # other items now lie where the tracks are
            self._perception.tracker.forget()
        seen = self._perception.see(conversions.seconds(header.stamp), picture)
        boxes = [detections.detection_2d(each, header) for each in seen]
        deliver(lambda: self._boxes.publish(Detection2DArray(header=header, detections=boxes)))

        deliver, poses = self.start_work(), None  # the boxes do not wait for the grasp search
        try:
            camera, _ = self._feed.camera(header.frame_id, size)
            depth = self._feed.metres(header, size)
        except InputError as problem:
            self.complain(problem)
        else:
            self._health.add(conversions.seconds(header.stamp), picture, depth, has_items=bool(seen))
            for fault in self._health.faults:
                self.complain(fault)
            seen = self._placer.place(seen, picture, depth, camera)
            poses = [detections.detection_3d(each, header, camera.mount) for each in seen]

        is_blind = self._health.is_blind

        def publish() -> None:
            if poses is not None:
                self._blind.publish(Bool(data=is_blind))
                self._poses.publish(Detection3DArray(header=header, detections=poses))
            if self._annotated.get_subscription_count():
                self._annotated.publish(conversions.image_message(_annotate(picture, seen), header))

        deliver(publish)


def _annotate(picture: np.ndarray, seen: list[Sighting]) -> np.ndarray:
    seen = [each for each in seen if each.xyxy is not None]
    captions = [f"{each.id} {each.label} {each.score:.2f}" for each in seen]
    return draw_boxes(
        picture, np.array([each.xyxy for each in seen]), [each.label for each in seen], captions
    )
