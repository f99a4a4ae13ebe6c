"""The monitor node: the cell for RViz, and the live view and the ledger."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import TransformStamped
from rclpy.subscription import Subscription
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image, JointState
from std_msgs.msg import Header, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import Marker, MarkerArray

from wastesort_ros import extras
from wastesort_ros.belt.camera import Mount
from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError, WastesortError
from wastesort_ros.monitor import glyphs
from wastesort_ros.monitor.bookkeeper import Bookkeeper
from wastesort_ros.monitor.ledger.store import default_path
from wastesort_ros.monitor.ledger.writer import LedgerWriter
from wastesort_ros.monitor.model import CellModel
from wastesort_ros.monitor.peers import WATCHED, Peers
from wastesort_ros.nodes.base import LATCHED_LATEST, LATEST
from wastesort_ros.nodes.links.camera_feed import CameraFeed
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.nodes.messages import conversions, detections, mailbag
from wastesort_ros.nodes.messages.markers import Markers
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.wiring import topics
from wastesort_ros.wiring.parameters import NO_LEDGER
from wastesort_ros.wiring.records import Fate, Portrait

if TYPE_CHECKING:
    from wastesort_ros.nodes.links.page_feed import PageFeed

TF_PERIOD = 0.03  # s, at least
STRUCTURE_EVERY = 5  # reports


def _transform(header: Header, child: str, position: np.ndarray, turn: Rotation) -> TransformStamped:
    message = TransformStamped(header=header, child_frame_id=child)
    conversions.write_pose(message.transform.translation, message.transform.rotation, position, turn)
    return message


class MonitorNode(ManagedNode):
    """It takes joints, detections and pictures only while someone is watching, to spare the cell."""

    def __init__(self) -> None:
        super().__init__("monitor")

    def connect(self) -> None:
        self.model, self._drawing = CellModel(self.cell), Markers(self.cell.frame)
        self._feed = CameraFeed(self, self.cell)
        self._description = self.create_publisher(String, topics.DESCRIPTION, LATCHED_LATEST)
        self._static = self.create_publisher(TFMessage, topics.TF_STATIC, LATCHED_LATEST)
        self._moving = self.create_publisher(TFMessage, topics.TF, 100)
        self._markers = self.create_publisher(MarkerArray, topics.MARKERS, 10)
        self._watching: dict[str, list[Subscription]] = {"joints": [], "items": [], "picture": []}
        self._posed_at = dict.fromkeys(self.model.moving, -np.inf)
        self._examinations = 0
        self._targets, self.peers = set[str](), Peers()
        self.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 10)
        self.ledger = self._open_ledger()
        self.books = Bookkeeper(self.peers, self.ledger, self.cell.materials)
        mailbag.collect(self, Portrait, topics.PORTRAITS, mailbag.PICTURES, self.books.hear_portrait)
        mailbag.collect(self, Fate, topics.FATES, mailbag.BACKLOG, self.books.hear_fate)
        self._page = self._open_page()

    def _open_ledger(self) -> LedgerWriter | None:
        if (name := self.settings.ledger) == NO_LEDGER:
            return None
        path = Path(name).expanduser() if name else default_path(self.get_namespace(), self.is_simulated)
        ledger = LedgerWriter(path, 1e6 * self.settings.picture_budget)

        def close() -> None:
            if lost := ledger.close():
                self.get_logger().error(f"{lost} items are missing from the ledger. It said: {ledger.fault}")

        self.resources.callback(close)
        return ledger

    def _open_page(self) -> "PageFeed | None":
        """The ledger is kept also if the page cannot be served."""
        self._page_fault = ""
        if not self.settings.page:
            return None
        try:
            from wastesort_ros.nodes.links.page_feed import PageFeed

            return PageFeed(self)
        except ModuleNotFoundError as error:
            self._page_fault = f"there is no live view: {extras.advice(error.name) or error}"
        except (WastesortError, OSError) as error:
            self._page_fault = f"there is no live view: {error}"
        return None

    def start(self) -> None:
        cell, camera = self.cell, Mount.of(self.cell.camera)
        fixed = [
            _transform(Header(frame_id=each.parent), each.child, *each.pose()) for each in self.model.fixed
        ]
        fixed.append(_transform(Header(frame_id=cell.frame), cell.camera.frame, camera.position, camera.turn))
        self._description.publish(String(data=self.model.urdf))
        self._static.publish(TFMessage(transforms=fixed))

    def pause(self) -> None:
        for topic in self._watching:
            self._subscribe(topic, False, [])

    def _subscribe(self, output: str, is_wanted: bool, inputs: Iterable[tuple]) -> None:
        """Start or end the subscriptions that one kind of output needs."""
        if is_wanted and not self._watching[output]:
            self._watching[output] = [
                self.create_subscription(*each, raw=each[0] is not JointState) for each in inputs
            ]
        while self._watching[output] and not is_wanted:
            self.destroy_subscription(self._watching[output].pop())

    def examine(self) -> dict[str, object]:
        joints = [
            (JointState, topics.joint_states(arm), partial(self._on_joints, arm), LATEST)
            for arm in self.cell.arms
        ]
        page, is_drawn = self._watched_page, self._markers.get_subscription_count() > 0
        self._subscribe("joints", bool(page or self._moving.get_subscription_count()), joints)
        self._subscribe("picture", bool(page), [(Image, topics.ANNOTATED, page and page.on_picture, LATEST)])
        drawn = [
            (Detection3DArray, topics.DETECTIONS_3D, self._on_detections, LATEST),
            (Detection3DArray, topics.GRASP_TARGETS, self._on_targets, LATEST),
        ]
        self._subscribe("items", bool(page or is_drawn), drawn)
        self._examinations += 1
        if is_drawn and self._examinations % STRUCTURE_EVERY == 0:
            self._draw(self._drawing.group("belt and bins", glyphs.fixed_parts(self.cell), is_lasting=True))
        for name in self.peers.silent:
            self.complain(f"the {name} node is silent")
        for fault in filter(None, (self._page_fault, self.ledger.fault if self.ledger else "")):
            self.complain(fault)
        self.books.tick()
        if self._page:
            self._page.view.refresh()
        return {}

    @property
    def _watched_page(self) -> "PageFeed | None":
        return self._page if self._page and self._page.view.site.is_watched else None

    def _draw(self, markers: list[Marker]) -> None:
        self._markers.publish(MarkerArray(markers=markers))

    def _on_joints(self, arm: Arm, message: JointState) -> None:
        try:
            stamp, positions, _ = conversions.joint_state(message, list(arm.joints))
        except InputError:
            return  # the planner names it
        if 0 <= stamp - self._posed_at[arm.name] < TF_PERIOD:
            return
        self._posed_at[arm.name] = stamp
        if page := self._watched_page:
            page.view.show_joints(arm.name, positions)
        if self._moving.get_subscription_count():
            at = partial(Header, stamp=message.header.stamp)
            transforms = [
                _transform(at(frame_id=joint.parent), joint.child, *joint.pose(position))
                for joint, position in zip(self.model.moving[arm.name], positions, strict=True)
            ]
            self._moving.publish(TFMessage(transforms=transforms))

    def _read(self, data: bytes) -> list[Sighting]:
        with suppress(InputError):
            message = detections.unpack(data, Detection3DArray)
            mount = self._feed.mount(message.header.frame_id)
            return [detections.sighting(each, mount) for each in message.detections]
        return []

    def _on_detections(self, data: bytes) -> None:
        others = [each for each in self._read(data) if each.id not in self._targets]
        if page := self._watched_page:
            page.view.scene.show_items("others", others)
        if self._markers.get_subscription_count():
            self._draw(self._drawing.group("other items in view", glyphs.labelled_items(others)))

    def _on_targets(self, data: bytes) -> None:
        targets = self._read(data)
        self._targets = {each.id for each in targets}
        if page := self._watched_page:
            page.view.scene.show_items("targets", targets)
        if self._markers.get_subscription_count():
            items = self._drawing.group("items to pick", glyphs.labelled_items(targets))
            self._draw(items + self._drawing.group("grasp targets", glyphs.grasps(targets)))

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        for status in message.status:
            name = status.name.rpartition("/")[2]
            if status.hardware_id != self.get_namespace() or name not in (*WATCHED, "monitor"):
                continue
            figures = {each.key: each.value for each in status.values}
            problems = status.message.splitlines() if status.level != status.OK else []
            self.peers.hear(name, conversions.seconds(message.header.stamp), problems, figures)
            if name == "planner" and self._markers.get_subscription_count():
                self._draw(self._drawing.group("counts", glyphs.counts(self.cell, figures)))
