"""The perception node: camera frames in, tracked and labelled items out."""

from collections import deque

import numpy as np
from rclpy.clock import Clock, ClockType
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros import topics
from wastesort_ros.belt.camera import Mount, Pinhole
from wastesort_ros.errors import InputError
from wastesort_ros.nodes import conversions
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.picking.perception import MIN_DETECTION_SCORE, Perception, Sighting
from wastesort_ros.shipped import DEFAULT_MODEL
from wastesort_ros.vision import encodings
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.drawing import draw_boxes

DEPTH_SKEW = 0.005  # s between the stamps of a colour frame and its depth
STREAM_GONE = 1.0  # s without a message, after which a stream is no longer waited for
SILENCE_CHECKS = 5  # of one a second


class PerceptionNode(CellNode):
    def __init__(self) -> None:
        super().__init__("perception")
        cell = self.load_cell()
        model = self.setting("model", DEFAULT_MODEL, "a shipped model's name, or a model folder")
        threads = self.setting("threads", 1, "processor threads for the model; 0 for all")
        device = self.setting("device", "cpu", "where the model runs: cpu, cuda or cuda:N")
        self._perception, self._mount = (
            Perception(Detector(model, MIN_DETECTION_SCORE, threads, device), cell),
            Mount(cell.camera),
        )
        self._info: CameraInfo | None = None
        self._depths: deque[Image] = deque(maxlen=3)
        self._waiting: Image | CompressedImage | None = None  # for its depth
        self._last_frame: tuple[type, float] | None = None  # its kind and stamp
        self._checks = self._skipped = 0

        self._boxes = self.create_publisher(Detection2DArray, topics.DETECTIONS, 10)
        self._poses = self.create_publisher(Detection3DArray, topics.DETECTIONS_3D, 10)
        self._annotated = self.create_publisher(Image, topics.ANNOTATED, 2)
        self.create_subscription(CameraInfo, topics.CAMERA_INFO, self._on_info, LATEST)
        self._streams = [
            self.create_subscription(Image, topics.DEPTH, self._on_depth, LATEST),
            self.create_subscription(Image, topics.COLOUR, self._on_colour, LATEST),
        ]
        self.create_subscription(CompressedImage, topics.COMPRESSED, self._on_colour, LATEST)
        self.create_timer(1.0, self._check_camera, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def _check_camera(self) -> None:
        self._checks += 1
        if self._checks == SILENCE_CHECKS and self._last_frame is None:
            self.complain(f"no frames yet on {self.resolve_topic_name(topics.COLOUR)} or its /compressed")
        # Best effort loses a whole frame with any one fragment, so match a camera that offers more.
        for index, stream in enumerate(self._streams):
            offered = {
                each.qos_profile.reliability for each in self.get_publishers_info_by_topic(stream.topic_name)
            }
            best = (
                ReliabilityPolicy.RELIABLE
                if offered == {ReliabilityPolicy.RELIABLE}
                else ReliabilityPolicy.BEST_EFFORT
            )
            if best != stream.qos_profile.reliability:
                self._streams[index] = self.create_subscription(
                    Image, stream.topic, stream.callback, QoSProfile(depth=1, reliability=best)
                )
                self.destroy_subscription(stream)

    def _on_info(self, info: CameraInfo) -> None:
        self._info = info

    def _on_depth(self, depth: Image) -> None:
        self._depths.append(depth)
        if self._waiting and self._depth_for(self._waiting):
            self._process(self._waiting)

    def _on_colour(self, frame: Image | CompressedImage) -> None:
        stamp = conversions.seconds(frame.header.stamp)
        if (
            self._last_frame
            and not isinstance(frame, self._last_frame[0])
            and abs(stamp - self._last_frame[1]) < STREAM_GONE
        ):
            return  # a camera may send each frame both raw and compressed; stay with one
        self._last_frame = type(frame), stamp
        depth_age = stamp - conversions.seconds(self._depths[-1].header.stamp) if self._depths else np.inf
        if DEPTH_SKEW < depth_age < STREAM_GONE:
            if self._waiting:
                self.complain("depth is missing for some colour frames, or its stamps differ from theirs")
                self._process(self._waiting)
            self._waiting = frame
        else:
            self._process(frame)

    def _depth_for(self, frame: Image | CompressedImage) -> Image | None:
        stamp = conversions.seconds(frame.header.stamp)
        return next(
            (
                each
                for each in self._depths
                if abs(conversions.seconds(each.header.stamp) - stamp) <= DEPTH_SKEW
            ),
            None,
        )

    def _geometry(
        self, frame: Image | CompressedImage, picture: np.ndarray
    ) -> tuple[np.ndarray | None, Pinhole]:
        if self._info is None:
            raise InputError(f"no 3D poses until {self.resolve_topic_name(topics.CAMERA_INFO)} arrives")
        camera = Pinhole(self._mount, conversions.camera_matrix(self._info, picture))
        if (depth := self._depth_for(frame)) is None:
            return None, camera
        found, needed = (
            f"{w}x{h} in frame {each.header.frame_id!r}"
            for each, h, w in ((depth, depth.height, depth.width), (frame, *picture.shape[:2]))
        )
        if found != needed:
            raise InputError(f"depth is {found} but colour is {needed}: align depth to colour")
        return encodings.to_metres(depth), camera

    def _process(self, frame: Image | CompressedImage) -> None:
        deliver, self._waiting = self.start_work(), None
        try:
            picture = encodings.message_to_bgr(frame)
        except InputError as problem:
            self._skipped += 1
            self.complain(problem)
            self.get_logger().info(f"frames skipped as unreadable: {self._skipped}", throttle_duration_sec=10)
            return
        header = frame.header
        seen = self._perception.see(conversions.seconds(header.stamp), picture)
        boxes = [conversions.detection_2d(each, header) for each in seen]
        deliver(lambda: self._boxes.publish(Detection2DArray(header=header, detections=boxes)))

        deliver, poses = self.start_work(), None  # the boxes do not wait for the grasp search
        try:
            depth, camera = self._geometry(frame, picture)
        except InputError as problem:
            self.complain(problem)
        else:
            seen = self._perception.place(seen, picture, depth, camera)
            poses = [conversions.detection_3d(each, header, self._mount) for each in seen]

        def publish() -> None:
            if poses is not None:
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
