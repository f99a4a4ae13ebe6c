"""The sim node: Gazebo plays the camera, belt, arms and cups."""

import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from geometry_msgs.msg import TransformStamped
from rclpy.experimental import EventsExecutor
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.serialization import deserialize_message
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, JointState
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection3DArray

from wastesort_ros import topics
from wastesort_ros.belt.camera import Mount
from wastesort_ros.errors import CellError, InputError
from wastesort_ros.nodes import conversions
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.nodes.sim_arm import SimulatedArm
from wastesort_ros.picking.perception import Sighting
from wastesort_ros.sim.recorder import Recorder
from wastesort_ros.sim.scenario import load_scenario
from wastesort_ros.sim.simulation import Simulation
from wastesort_ros.vision import encodings

# In physics steps.
CLOCK_PERIOD = 2
STATE_PERIOD = 5
BATCH = 50

CALLBACKS_PER_STEP = 3  # with fewer, a goal could queue behind other messages until it is late
MAX_SILENCE = 5.0  # simulated s without an answer to the camera's frames
MAX_START = 120.0  # wall s


class SimNode(CellNode):
    def __init__(self) -> None:
        super().__init__("sim")
        name = self.setting("scenario", "demo", "a shipped scenario's name, or a scenario file")
        self._scenario, self._cell = load_scenario(name)
        self._out = Path(self.setting("out", f"runs/{Path(name).stem}", "the folder for the reports"))
        self._gui = self.setting("gui", False, "open Gazebo's window")
        self._progress = self.setting("progress", "", "a file to keep the run's progress in, as JSON")
        self._answers: dict[str, float] = {}  # when each node was last heard, in simulated s
        self._sightings: list[bytes] = []  # read after the run, to see how well the cup was aimed

        self._clock_publisher = self.create_publisher(Clock, "/clock", 1)
        self._colour = self.create_publisher(Image, topics.COLOUR, 2)
        self._depth = self.create_publisher(Image, topics.DEPTH, 2)
        self._info = self.create_publisher(CameraInfo, topics.CAMERA_INFO, 2)
        self._encoder = self.create_publisher(JointState, topics.ENCODER, 1)
        self._publish_mount()

    def _publish_mount(self) -> None:
        camera = self._cell.camera
        mount = TransformStamped(header=conversions.header(0, self._cell.frame), child_frame_id=camera.frame)
        pose = Mount(camera)
        conversions.write_pose(
            mount.transform.translation, mount.transform.rotation, pose.position, pose.turn
        )
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self.create_publisher(TFMessage, "/tf_static", latched).publish(TFMessage(transforms=[mount]))

    def run(self) -> None:
        """Run the scenario once the other nodes answer, and write the reports."""
        with ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wastesort-")))
            self._simulation = simulation = Simulation(
                self._scenario, self._cell, scratch, self._on_step, self._gui
            )
            stack.callback(simulation.gazebo.close)
            self._recorder = stack.enter_context(closing(Recorder(scratch, self._cell.camera.rate)))
            self._arms = [SimulatedArm(self, simulation, robot) for robot in simulation.robots]
            self.create_subscription(
                Detection3DArray, topics.DETECTIONS_3D, self._sightings.append, 10, raw=True
            )
            self.create_subscription(Image, topics.ANNOTATED, self._on_annotated, LATEST)
            self.create_subscription(
                Detection3DArray, topics.GRASP_TARGETS, lambda _: self._heard("planner"), LATEST, raw=True
            )
            self._executor = EventsExecutor()
            self._executor.add_node(self)
            if self._gui:
                stack.callback(simulation.gazebo.open_window().terminate)

            began = time.monotonic()
            while not simulation.is_finished:
                simulation.gazebo.run(BATCH)
                self._supervise(time.monotonic() - began)
                if self._progress:
                    (partial := Path(f"{self._progress}.part")).write_text(json.dumps(simulation.progress()))
                    partial.replace(self._progress)
            self._recorder.publish(simulation.report(self._seen()), self._scenario, self._out)

    def _seen(self) -> Iterator[tuple[float, Sighting]]:
        mount = Mount(self._cell.camera)
        for message in (deserialize_message(each, Detection3DArray) for each in self._sightings):
            for detection in message.detections:
                with suppress(InputError):
                    yield conversions.seconds(message.header.stamp), conversions.sighting(detection, mount)

    def _supervise(self, waited: float) -> None:
        simulation = self._simulation
        silent = [
            node
            for node in ("perception", "planner")
            if simulation.now - self._answers.get(node, -MAX_SILENCE) >= MAX_SILENCE
        ]
        if not silent and all(arm.has_had_a_goal for arm in self._arms):
            simulation.start_feeding()
        elif simulation.started or waited > MAX_START:
            raise CellError(f"the {silent[0] if silent else 'planner'} node does not answer")

    def _heard(self, node: str) -> None:
        self._answers[node] = self._simulation.now

    def _on_annotated(self, message: Image) -> None:
        self._heard("perception")
        self._recorder.camera_view = encodings.to_bgr(message)

    def _on_step(self) -> None:
        simulation = self._simulation
        if simulation.steps % CLOCK_PERIOD == 0:
            self._clock_publisher.publish(Clock(clock=conversions.header(simulation.now).stamp))
        for _ in range(CALLBACKS_PER_STEP):
            self._executor.spin_once(timeout_sec=0)
        publish_states = simulation.steps % STATE_PERIOD == 0
        for arm in self._arms:
            arm.step(publish_states)
        if publish_states and self._scenario.sensors.encoder:
            self._encoder.publish(
                JointState(
                    header=conversions.header(simulation.now), name=["belt"], position=[simulation.encoder]
                )
            )
        if shot := simulation.camera.take(simulation.now, simulation.drive.speed(simulation.now)):
            header = conversions.header(shot.time, self._cell.camera.frame)
            self._info.publish(
                conversions.camera_info(
                    simulation.camera.pinhole.matrix, self._cell.camera.resolution, header
                )
            )
            if shot.depth is not None:
                self._depth.publish(conversions.image_message(shot.depth, header))
            self._colour.publish(conversions.image_message(shot.colour, header))
        while simulation.overview:
            frame = simulation.overview.popleft()
            if simulation.started:
                self._recorder.add(frame.pixels, simulation.progress())
