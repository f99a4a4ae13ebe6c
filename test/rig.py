"""A belt, an arm and a cup on the topics that hardware has, for a planner in another process."""

import time
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import psutil
from diagnostic_msgs.msg import DiagnosticArray
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_srvs.srv import Trigger
from vision_msgs.msg import (
    Detection2D,
    Detection2DArray,
    Detection3D,
    Detection3DArray,
    ObjectHypothesisWithPose,
)

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.nodes.simulated.arm import SimulatedArm
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.valve import Valve
from wastesort_ros.sim.judging.referee import Referee
from wastesort_ros.sim.timeline import Timeline
from wastesort_ros.sim.world.controller import Controller
from wastesort_ros.sim.world.sdf import STEP
from wastesort_ros.wiring import topics

FRAME_STEPS = 25
SIZE = (640, 480)


@dataclass
class Box:
    label: str
    x: float  # at zero travel
    y: float
    size: tuple = (0.12, 0.06, 0.05)
    miss: float | None = None  # m by which the cup was off its middle when it sealed
    dropped_at: np.ndarray | None = None


class Cup(Valve):
    grip = None

    @property
    def has_vacuum(self):
        return self.grip is not None


class Rig:
    """With `on_wall_clock` it keeps up with the system's time, and otherwise it publishes /clock."""

    def __init__(self, node, executor, cell, detector="3d", on_wall_clock=False, planner=None):
        self.planner = planner  # its process
        self.node, self.executor, self.cell, self.detector = node, executor, cell, detector
        self.on_wall_clock, self.now, self.steps = on_wall_clock, time.time() if on_wall_clock else 0.0, 0
        self.speed, self.travel, self.boxes, self.trace = 0.3, 0.0, [], []
        self.has_ids = self.has_encoder = self.has_depth = True
        self.is_frozen, self.stamp_offset = False, 0.0
        self.frame, self.camera = (
            cell.camera.frame,
            Pinhole(Mount.of(cell.camera), nominal_matrix(cell.camera, *SIZE)),
        )
        self.each_step, self.timeline = lambda: None, Timeline([])

        spec = cell.arms[0]
        moves = ArmMoves(cell, spec, True)
        self.chain, self.parked = moves.chain, moves.resting(moves.parked)[0, :-3]
        self.referee = Referee(cell, cell.bins, spec, self.chain)
        self.robot = SimpleNamespace(spec=spec, cup=Cup())
        self.place_arm(self.parked)
        self.arm = SimulatedArm(node, self, self.robot)
        kinds = {
            "/clock": None if on_wall_clock else Clock,
            topics.ENCODER: JointState,
            topics.CAMERA_INFO: detector and CameraInfo,
            topics.DEPTH: Image if detector == "2d" else None,
            topics.DETECTIONS: Detection2DArray if detector == "2d" else None,
            topics.DETECTIONS_3D: Detection3DArray if detector == "3d" else None,
        }
        self.publishers = {
            topic: node.create_publisher(kind, topic, 5) for topic, kind in kinds.items() if kind
        }
        self.targets, self.status = [], None
        node.create_subscription(Detection3DArray, topics.GRASP_TARGETS, self.targets.append, 10)
        node.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 10)

    def _on_diagnostics(self, message):
        if message.status[0].name == self.node.resolve_topic_name("planner"):
            self.status = message.status[0]

    def says(self, text):
        return self.status is not None and text in self.status.message

    def place_arm(self, positions):
        self.robot.joints = np.array([positions, 0 * positions])
        self.robot.controller = Controller(self.chain.names, positions, round(self.robot.spec.lag / STEP))

    @property
    def is_moving(self):
        return bool(np.abs(self.robot.joints[1]).max() > 1e-6)

    def feed(self, label, y=0.05, behind=0.0, **size):
        """Lay a box just upstream of the camera's view."""
        self.boxes.append(
            box := Box(label, self.cell.camera.position[0] - 0.3 - behind - self.travel, y, **size)
        )
        return box

    def bin_of(self, box):
        inside = (
            bin.label
            for bin in self.cell.bins
            if box.dropped_at is not None and (np.abs(box.dropped_at - bin.centre) < 0.15).all()
        )
        return next(inside, None)

    def call(self, service, request=None, kind=Trigger):
        client = self.node.create_client(kind, service)
        self.until(client.service_is_ready)
        answer = client.call_async(request or kind.Request())
        self.until(answer.done)
        self.node.destroy_client(client)
        return answer.result()

    def start(self):
        """Return once the planner hears everything."""
        self.until(
            lambda: (
                self.status
                and len(self.status.values) > 1
                and not (self.says("silent") or self.says("no contr"))
            )
        )
        if self.detector:
            self.until(lambda: self.targets)
        return self

    def until(self, condition, rate=1.0, patience=60):
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, f"it never came true; {self._state()}"
            self._step(rate)

    def _state(self):
        ports = sorted(each.laddr.port for each in psutil.Process().net_connections("udp"))
        sight = f"in sight are {self.node.get_node_names()}, from the UDP ports {ports}"
        return f"the planner says: {self.status}\n{sight}\n{self.planner.describe() if self.planner else ''}"

    def run(self, seconds, rate=1.0):
        end = self.steps + round(seconds / STEP)
        self.until(lambda: self.steps >= end, rate)

    def pause(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.executor.spin_once(timeout_sec=0.01)

    def _step(self, rate):
        began, robot = time.monotonic(), self.robot
        position = robot.controller.setpoint(self.now + STEP)
        position = robot.joints[0] if self.is_frozen else position
        robot.joints = np.array([position, (position - robot.joints[0]) / STEP])
        self.now, self.steps, self.travel = self.now + STEP, self.steps + 1, self.travel + self.speed * STEP
        self.referee.watch_joints(self.now, *robot.joints)
        self._suck(cup := self.chain.tool(position[None])[0, :3, 3])
        self.trace.append([self.travel, *cup, robot.cup.on, *robot.joints[1]])
        if not self.on_wall_clock:
            self.publishers["/clock"].publish(Clock(clock=conversions.header(self.now).stamp))
        self.arm.step(self.steps % 5 == 0)
        if self.has_encoder and self.steps % 5 == 0:
            reading = JointState(header=conversions.header(self.now), position=[self.travel])
            self.publishers[topics.ENCODER].publish(reading)
        if self.detector and self.steps % FRAME_STEPS == 0:
            self._detect(conversions.header(self.now + self.stamp_offset, self.frame))
        self.each_step()
        for _ in range(3):
            self.executor.spin_once(timeout_sec=0)
        left = self.now + STEP - time.time() if self.on_wall_clock else began + STEP / rate - time.monotonic()
        time.sleep(max(left, 0))

    def _suck(self, at):
        cup = self.robot.cup
        cup.switch(self.now - self.robot.spec.lag)
        if cup.grip and not cup.on:
            cup.grip.dropped_at, cup.grip = at[:2], None
        for box in self.boxes if cup.on and not cup.grip else ():
            apart = np.hypot(at[0] - self.travel - box.x, at[1] - box.y)
            if box.miss is None and apart < box.size[1] / 2 and at[2] < box.size[2]:
                box.miss, cup.grip = apart, box

    def _detect(self, header):
        """As another detector would: plain boxes, cut off at the edge of the view, with no covariance."""
        self.publishers[topics.CAMERA_INFO].publish(conversions.camera_info(self.camera.matrix, SIZE, header))
        flat, solid, height = [], [], self.camera.mount.position[2]
        depth = np.full(SIZE[::-1], round(height * 1000), np.uint16)
        for number, box in enumerate(self.boxes):
            centre, half = np.array([box.x + self.travel, box.y, box.size[2]]), np.append(box.size[:2], 0) / 2
            pixels = self.camera.project(np.array([centre - half, centre + half])).clip(0, SIZE)
            low, high = pixels.min(0), pixels.max(0)
            if (high - low).min() < 10:
                continue
            (left, top), (right, bottom) = np.rint([low, high]).astype(int)
            depth[top:bottom, left:right] = round((height - box.size[2]) * 1000) * self.has_depth
            result, name = ObjectHypothesisWithPose(), str(number) * self.has_ids
            result.hypothesis.class_id, result.hypothesis.score = box.label, 0.95
            flat.append(found := Detection2D(id=name, results=[result]))
            found.bbox.center.position.x, found.bbox.center.position.y = (low + high) / 2
            found.bbox.size_x, found.bbox.size_y = high - low

            mount = self.camera.mount
            corners = mount.to_optical(self.camera.at_depth(pixels, np.full(2, height - box.size[2])))
            solid.append(found := Detection3D(id=name, results=[result]))
            middle, size = found.bbox.center.position, found.bbox.size
            middle.x, middle.y, middle.z = corners.mean(0) + np.array([0, 0, box.size[2] / 2])
            size.x, size.y, size.z = *np.ptp(corners, axis=0)[:2], box.size[2]
            result.pose.pose = found.bbox.center
        if self.detector == "2d":
            self.publishers[topics.DEPTH].publish(conversions.image_message(depth, header))
            self.pause(0.003)  # the time that a detector takes
            self.publishers[topics.DETECTIONS].publish(Detection2DArray(header=header, detections=flat))
        else:
            self.publishers[topics.DETECTIONS_3D].publish(Detection3DArray(header=header, detections=solid))
