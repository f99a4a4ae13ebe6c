"""The perception node: camera frames in, tracked and labelled items out."""

import json

import numpy as np
from rcl_interfaces.msg import SetParametersResult
from rclpy.parameter import Parameter
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Bool, String
from vision_msgs.msg import Detection2DArray, Detection3DArray

from wastesort_ros.belt.camera_health import CameraHealth
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATEST
from wastesort_ros.nodes.links.camera_feed import DEPTH_SKEW, CameraFeed, Stream
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.nodes.messages import conversions, detections, mailbag
from wastesort_ros.perception.model_switch import ModelSwitch
from wastesort_ros.perception.pipeline import MIN_DETECTION_SCORE, Perception
from wastesort_ros.perception.placer import Placer
from wastesort_ros.perception.portraits import Portraitist
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.vision import encodings
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.drawing import draw_boxes
from wastesort_ros.wiring import topics

SWITCH_PERIOD = 0.2  # wall s between looks at a model that is loading
STREAM_GONE = 1.0  # s without a message, after which a stream is no longer waited for


class PerceptionNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("perception")
        self._is_restoring = False
        self.add_on_set_parameters_callback(self._check_change)
        self.add_post_set_parameters_callback(self._apply_change)

    def _make_detector(self, model: str) -> Detector:
        settings = self.settings
        return Detector(model, MIN_DETECTION_SCORE, settings.threads, settings.device, settings.classifier)

    def connect(self) -> None:
        self._models = ModelSwitch(self._make_detector, self.get_parameter("model").value)
        self._perception, self._placer = Perception(self._models.current.detector), Placer(self.cell)
        self._portraitist = Portraitist()
        self.create_timer(SWITCH_PERIOD, self._take_up_model, clock=self.steady_clock)
        self.resources.callback(self._name_the_model_in_use)
        self._waiting: Image | CompressedImage | None = None  # for its depth
        self._last_frame: tuple[type, float] | None = None  # its kind and stamp
        self._frames = self._skipped = 0
        self._health, self._heard_at = CameraHealth(), -np.inf

        self._boxes = self.create_publisher(Detection2DArray, topics.DETECTIONS, 10)
        self._poses = self.create_publisher(Detection3DArray, topics.DETECTIONS_3D, 10)
        self._annotated = self.create_publisher(Image, topics.ANNOTATED, 2)
        self._blind = self.create_publisher(Bool, topics.BLIND, 10)
        self._portraits = self.create_publisher(String, topics.PORTRAITS, mailbag.PICTURES)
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
        if self._models.fault:
            self.complain(self._models.fault)
        if unknown := sorted(set(self.cell.materials) - set(self._models.current.detector.classes)):
            self.complain(f"the model has no class {', '.join(unknown)}, which a bin takes")
        return {
            "frames": self._frames,
            "frames skipped": self._skipped,
            "model": self._models.current.version,
            "classes": json.dumps(self._models.current.detector.classes),
        }

    def _asked_models(self, changes: list[Parameter]) -> list[str]:
        is_switch = self.is_configured and not self._is_restoring
        return [each.value for each in changes if each.name == "model" and is_switch]

    def _check_change(self, changes: list[Parameter]) -> SetParametersResult:
        refusal = "".join(map(self._models.refusal, names) if (names := self._asked_models(changes)) else ())
        return SetParametersResult(successful=not refusal, reason=refusal)

    def _apply_change(self, changes: list[Parameter]) -> None:
        for name in self._asked_models(changes):
            self._models.begin(name)

    def _name_the_model_in_use(self) -> None:
        self._is_restoring = True
        self.set_parameters([Parameter("model", value=self._models.current.name)])
        self._is_restoring = False

    def _take_up_model(self) -> None:
        if not self._models.finish():
            return
        if self._models.fault:
            return self._name_the_model_in_use()
        model = self._models.current
        self._perception.use(model.detector)
        self.get_logger().info(f"the model is now {model.version}")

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

        is_blind, tracks, version = (
            self._health.is_blind,
            self._perception.tracks,
            self._models.current.version,
        )
        portraits = self._portraitist.take(conversions.seconds(header.stamp), picture, tracks, seen, version)

        def publish() -> None:
            if poses is not None:
                self._blind.publish(Bool(data=is_blind))
                self._poses.publish(Detection3DArray(header=header, detections=poses))
            mailbag.post(self._portraits, portraits)
            if self._annotated.get_subscription_count():
                self._annotated.publish(conversions.image_message(_annotate(picture, seen), header))

        deliver(publish)


def _annotate(picture: np.ndarray, seen: list[Sighting]) -> np.ndarray:
    seen = [each for each in seen if each.xyxy is not None]
    captions = [f"{each.id} {each.label} {each.score:.2f}" for each in seen]
    return draw_boxes(
        picture, np.array([each.xyxy for each in seen]), [each.label for each in seen], captions
    )
