"""Lead a person through the calibration, and record it from the cell's topics."""

import math
import os
import select
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from time import monotonic

import numpy as np
from control_msgs.action import FollowJointTrajectory
from rclpy.action import ActionClient
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CompressedImage, Image, JointState
from std_msgs.msg import Bool, String
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from wastesort_ros.cell import Arm, Cell
from wastesort_ros.commissioning import board, delays
from wastesort_ros.commissioning.fit import Record, View
from wastesort_ros.commissioning.procedure import Ask, Procedure
from wastesort_ros.commissioning.steps import Step
from wastesort_ros.errors import CellError, InputError
from wastesort_ros.nodes.base import LATCHED, LATEST
from wastesort_ros.nodes.links.camera_feed import CameraFeed, Stream
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.nodes.tools.tool import ToolNode, tool_node
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.safety.feedback import AT_REST
from wastesort_ros.picking.safety.interlocks import Interlocks
from wastesort_ros.vision import encodings
from wastesort_ros.wiring import bringup, processes, topics

PATIENCE = 10.0  # wall s for a topic to be heard
SIM_PATIENCE = 300.0
LEAD = 0.3  # s from sending a trajectory or schedule until it starts
MAX_JOINT_AGE = 0.5  # s


class ArmProbe:
    def __init__(self, node: ToolNode, arm: Arm) -> None:
        self._node, self._arm, self._chain = node, arm, Chain(arm)
        self._joints: list[tuple[float, np.ndarray, np.ndarray]] = []
        self._changes: list[tuple[float, bool]] = []
        self._controller = ActionClient(node, FollowJointTrajectory, topics.follow_trajectory(arm))
        self._suction = node.create_publisher(JointTrajectory, f"{arm.name}/{topics.SUCTION_SCHEDULE}", 10)
        node.create_subscription(
            JointState, topics.joint_states(arm), self._on_joints, qos_profile_sensor_data
        )
        node.follow_state(Bool, f"{arm.name}/{topics.HOLDING}", self._on_holding)

    def _on_joints(self, message: JointState) -> None:
        self._joints.append(conversions.joint_state(message, self._chain.names))
        del self._joints[:-5000]

    def _on_holding(self, message: Bool) -> None:
        if not self._changes or self._changes[-1][1] != message.data:
            self._changes.append((self._node.now(), message.data))

    def positions(self) -> np.ndarray:
        """Wait until the arm is at rest."""
        node, asked_at = self._node, self._node.now()

        def is_at_rest() -> bool:
            return bool(
                self._joints
                and self._joints[-1][0] > asked_at
                and np.abs(self._joints[-1][2]).max() < AT_REST
            )

        node.require(
            is_at_rest, PATIENCE, f"{topics.joint_states(self._arm)} is silent, or the arm is not at rest"
        )
        if (lead := self._joints[-1][0] - node.now()) > MAX_JOINT_AGE:
            raise CellError(f"the joint states are stamped {lead:.1f} s ahead: synchronise the clocks")
        return self._joints[-1][1]

    def cup(self) -> np.ndarray:
        return self._chain.tool(self.positions()[None])[0, :3, 3]

    def _sit_out(self, until: float) -> None:
        self._node.require(lambda: self._node.now() > until, SIM_PATIENCE, "the clock has stopped")

    def time_valve(self) -> tuple[float, tuple[float, float]]:
        self._node.require(self._suction.get_subscription_count, PATIENCE, "no valve node hears the schedule")
        start, events = self._node.now() + LEAD, delays.valve_events()
        self._suction.publish(conversions.schedule_message(start - self._arm.lag, events))
        self._sit_out(start + events[-1][0] + delays.HALF_CYCLE)
        return delays.valve_delays(start, self._changes)

    def time_controller(self) -> float:
        node, action = self._node, topics.follow_trajectory(self._arm)
        node.require(self._controller.server_is_ready, PATIENCE, f"no controller at {action}")
        path, start = delays.wiggle(self._chain, self.positions()), node.now() + LEAD
        trajectory = conversions.trajectory_message(
            self._chain.names, start, np.arange(len(path)) * TICK, path
        )
        self._controller.send_goal_async(FollowJointTrajectory.Goal(trajectory=trajectory))
        self._sit_out(start + len(path) * TICK + delays.MAX_LAG)
        samples = [(time, positions[-1]) for time, positions, _ in self._joints if time > start]
        return delays.controller_lag(start, path, *np.reshape(samples, (-1, 2)).T)


class Recording:
    """Fills a Record from the cell's topics."""

    def __init__(self, node: ToolNode, cell: Cell, thickness: float) -> None:
        self._node, self._cell, self.record = node, cell, Record(thickness)
        self._feed = CameraFeed(node, cell)
        self._probes = {arm.name: ArmProbe(node, arm) for arm in cell.arms}
        self._feed.keep_depth(5)
        self._frame: Image | CompressedImage | None = None
        self._interlocks = Interlocks(cell.inputs)
        self._procedure = Procedure(self.record, self._interlocks)
        for name, topic in topics.STOP_INPUTS.items():
            node.follow_state(Bool, topic, partial(self._on_input, name))
        self._colour = Stream(node, topics.COLOUR, self._on_colour)
        node.create_subscription(CompressedImage, topics.COMPRESSED, self._on_colour, LATEST)
        node.create_subscription(JointState, topics.ENCODER, self._on_encoder, qos_profile_sensor_data)

    def _on_input(self, name: str, message: Bool) -> None:
        self._interlocks.read(name, monotonic(), message.data)

    def _on_encoder(self, message: JointState) -> None:
        if message.position and math.isfinite(message.position[0]):
            self.record.encoder.append((conversions.seconds(message.header.stamp), message.position[0]))

    def _on_colour(self, newer: Image | CompressedImage) -> None:
        """Look at the frame before, whose depth has arrived by now."""
        frame, self._frame, info = self._frame, newer, self._feed.info
        if not (self._procedure.is_looking and frame and info) or frame.header.stamp == newer.header.stamp:
            return
        try:
            picture = encodings.message_to_bgr(frame)
        except InputError as problem:
            return self._node.complain(problem)
        if found := board.find(picture):
            self.record.frame, size = frame.header.frame_id, (picture.shape[1], picture.shape[0])
            self.record.matrix, lens = self._feed.optics(size)
            depth = self._feed.metres(frame.header, size)
            reported = None if depth is None else depth / self._cell.camera.depth_scale
            self.record.views.append(View.of(conversions.seconds(frame.header.stamp), *found, lens, reported))

    def _get_ready(self, patience: float) -> None:
        node = self._node
        node.require(lambda: self._frame, patience, f"no frames on {node.resolve_topic_name(topics.COLOUR)}")
        node.require(lambda: self._feed.info, PATIENCE, f"{topics.CAMERA_INFO} is silent")
        node.require(
            lambda: self.record.encoder, PATIENCE, f"calibration needs an encoder on {topics.ENCODER}"
        )
        for probe in self._probes.values():
            probe.positions()
        for stream in filter(None, (self._colour, self._feed.depth_stream)):
            stream.match()
        if node.count_publishers(topics.GRASP_TARGETS):
            stop = node.create_client(Trigger, topics.STOP)
            node.require(stop.service_is_ready, PATIENCE, "the planner does not offer `stop`")
            node.require(
                stop.call_async(Trigger.Request()).done, PATIENCE, "the planner does not answer `stop`"
            )

    def run(self, ask: Ask, patience: float = PATIENCE) -> Record:
        self._get_ready(patience)
        self._procedure.run(self._probes, ask)
        return self.record


def _ask_at_the_terminal(node: ToolNode, step: Step) -> None:
    def was_typed() -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])

    while sys.stdin.isatty() and was_typed():  # a second press of Enter must not answer this step
        os.read(sys.stdin.fileno(), 1024)
    print(f"\n{step.text}\nThen press Enter.", file=sys.stderr, flush=True)
    node.wait(was_typed, math.inf)
    if not os.read(sys.stdin.fileno(), 1024):
        raise InputError("calibrate needs a person at the terminal, or --sim")


def record_cell(cell: Cell, namespace: str, thickness: float) -> Record:
    with tool_node("calibrate", namespace) as node:
        node.discover(
            [topics.GRASP_TARGETS, topics.CAMERA_INFO, topics.ENCODER, *map(topics.joint_states, cell.arms)]
        )
        node.follow_any_clock()
        return Recording(node, cell, thickness).run(partial(_ask_at_the_terminal, node))


def record_simulation(scenario_file: Callable[[Path], str], cell: Cell, thickness: float) -> Record:
    """`scenario_file` writes one into the folder that it is given."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wastesort-")))
        os.environ.update(environment := stack.enter_context(bringup.private_domain()))
        nodes: dict[str, bringup.Parameters] = {
            "sim": {"scenario": scenario_file(scratch), "commissioning": True}
        }
        peers = stack.enter_context(processes.running(nodes, environment, scratch, scratch))
        node, done = stack.enter_context(tool_node("calibrate", "")), list[String]()
        node.while_waiting = partial(processes.check_alive, peers)
        node.follow_any_clock(SIM_PATIENCE)
        steps = node.create_publisher(String, topics.STEP, LATCHED)
        node.create_subscription(String, topics.STEP_DONE, done.append, LATCHED)

        def ask(step: Step) -> None:
            print(step.text, file=sys.stderr, flush=True)
            steps.publish(message := String(data=str(step)))
            node.require(lambda: message in done, SIM_PATIENCE, "the simulation has stalled")

        return Recording(node, cell, thickness).run(ask, SIM_PATIENCE)
