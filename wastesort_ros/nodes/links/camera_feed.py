"""What a node knows of the camera besides its colour frames: its lens, its pose and its depth."""

from collections import deque
from collections.abc import Callable

import numpy as np
from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from wastesort_ros.belt.camera import Mount, Pinhole
from wastesort_ros.belt.frames import Frames
from wastesort_ros.belt.lens import Lens
from wastesort_ros.cell import Cell
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATCHED, LATEST, CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.vision import encodings
from wastesort_ros.wiring import topics

DEPTH_SKEW = 0.005  # s between the stamps of a colour frame and its depth


class Stream:
    """A subscription to images. Best effort loses a frame with any one fragment, so it matches the camera."""

    def __init__(self, node: CellNode, topic: str, callback: Callable[[Image], None]) -> None:
        self._node, self._subscription = node, self._subscribe(node, topic, callback, LATEST)

    @staticmethod
    def _subscribe(node: CellNode, topic: str, callback: Callable, qos: QoSProfile) -> Subscription:
        # With no warnings of a mismatch: rclpy crashes if one is still queued when `match` replaces this.
        quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
        return node.create_subscription(Image, topic, callback, qos, event_callbacks=quiet)

    def match(self) -> None:
        node, old = self._node, self._subscription
        offered = {each.qos_profile.reliability for each in node.get_publishers_info_by_topic(old.topic_name)}
        is_reliable = offered == {ReliabilityPolicy.RELIABLE}
        if (
            best := QoSProfile(depth=1) if is_reliable else LATEST
        ).reliability != old.qos_profile.reliability:
            self._subscription = self._subscribe(node, old.topic, old.callback, best)
            node.destroy_subscription(old)


class CameraFeed:
    def __init__(self, node: CellNode, cell: Cell) -> None:
        self._node, self.frames = node, Frames(cell)
        self._depth_scale = cell.camera.depth_scale
        self.info: CameraInfo | None = None
        self.depths = deque[Image](maxlen=1)
        self.depth_stream: Stream | None = None
        self._moving_frames: Subscription | None = None
        node.follow_state(CameraInfo, topics.CAMERA_INFO, self._on_info)
        node.create_subscription(TFMessage, topics.TF_STATIC, self._on_transforms, LATCHED)

    def keep_depth(self, frames: int, on_depth: Callable[[], None] = lambda: None) -> None:
        def receive(depth: Image) -> None:
            self.depths.append(depth)
            on_depth()

        if not self.depth_stream:
            self.depths, self.depth_stream = deque(maxlen=frames), Stream(self._node, topics.DEPTH, receive)

    def _on_info(self, info: CameraInfo) -> None:
        self.info = info

    def _on_transforms(self, message: TFMessage) -> None:
        for each in message.transforms:
            pose = (
                conversions.vector(each.transform.translation),
                conversions.quaternion(each.transform.rotation),
            )
            self.frames.add(each.header.frame_id, each.child_frame_id, *pose)

    def mount(self, frame: str) -> Mount:
        try:
            return self.frames.mount(frame)
        except InputError:
            if not self._moving_frames:  # only now, since an arm's driver fills that topic
                everything = QoSProfile(depth=100, reliability=ReliabilityPolicy.BEST_EFFORT)
                self._moving_frames = self._node.create_subscription(
                    TFMessage, topics.TF, self._on_transforms, everything
                )
            raise

    def optics(self, size: tuple[int, int] | None = None) -> tuple[np.ndarray, Lens | None]:
        """Return the matrix and the lens. `size` is a picture's width and height, which must fit them."""
        if (info := self.info) is None:
            raise InputError(f"no 3D poses until {self._node.resolve_topic_name(topics.CAMERA_INFO)} arrives")
        optics = conversions.optics(info)
        if size and size != (info.width, info.height):
            raise InputError(
                f"camera_info is for {info.width}x{info.height}, but the frame is {size[0]}x{size[1]}"
            )
        return optics

    def camera(self, frame: str, size: tuple[int, int] | None = None) -> tuple[Pinhole, tuple[int, int]]:
        """Also return its pictures' width and height."""
        optics = self.optics(size)
        assert self.info
        return Pinhole(self.mount(frame).looking_down(frame), *optics), (self.info.width, self.info.height)

    def depth_at(self, header: Header) -> Image | None:
        stamp = conversions.seconds(header.stamp)
        matches = (d for d in self.depths if abs(conversions.seconds(d.header.stamp) - stamp) <= DEPTH_SKEW)
        return next(matches, None)

    def metres(self, header: Header, size: tuple[int, int]) -> np.ndarray | None:
        """Return the depth that goes with a colour frame, if there is any."""
        if (depth := self.depth_at(header)) is None:
            return None
        found = f"{depth.width}x{depth.height} in frame {depth.header.frame_id!r}"
        if found != (needed := f"{size[0]}x{size[1]} in frame {header.frame_id!r}"):
            raise InputError(f"depth is {found} but colour is {needed}: align depth to colour")
        return encodings.to_metres(depth, self._depth_scale)
