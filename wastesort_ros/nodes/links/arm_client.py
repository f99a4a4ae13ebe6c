"""The planner node's side of one arm's controller and cup."""

from collections.abc import Callable
from functools import partial

import numpy as np
from action_msgs.msg import GoalStatus
from control_msgs.action import FollowJointTrajectory
from geometry_msgs.msg import Point, Pose, PoseStamped
from nav_msgs.msg import Path
from rclpy.action import ActionClient
from rclpy.task import Future
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory

from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.picking.arm_planner import Command
from wastesort_ros.picking.dispatcher import Dispatcher, Schedule
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.planner import Planner
from wastesort_ros.wiring import topics

PATH_STRIDE = 2  # ticks between the points that RViz shows


class ArmClient:
    def __init__(self, node: CellNode, planner: Planner, spec: Arm) -> None:
        self._node, self._planner, self._spec = node, planner, spec
        self.dispatcher = Dispatcher(planner, spec, self._tell_valve)
        self.is_sending, name = False, spec.name
        self._controller = ActionClient(node, FollowJointTrajectory, topics.follow_trajectory(spec))
        self._suction = node.create_publisher(JointTrajectory, f"{name}/{topics.SUCTION_SCHEDULE}", 10)
        self._path = node.create_publisher(Path, f"{name}/{topics.PLANNED_PATH}", 1)
        node.create_subscription(JointState, topics.joint_states(spec), self._on_joints, LATEST)
        node.follow_state(Bool, f"{name}/{topics.HOLDING}", self._on_holding)

    @property
    def has_controller(self) -> bool:
        return self._controller.server_is_ready()

    def _on_holding(self, message: Bool) -> None:
        self.dispatcher.arm.read_holding(self._node.now(), message.data, self._planner.map)

    def _on_joints(self, message: JointState) -> None:
        try:
            self.dispatcher.arm.joints.read(*conversions.joint_state(message, list(self._spec.joints)))
        except InputError as problem:
            self._node.complain(problem)

    def prepare(self, command: Command) -> Callable[[], bool] | None:
        """Return a function that sends the command, unless it is late by then, and says whether it did."""
        motion, schedule = command.motion, self.dispatcher.schedule(command)
        if schedule.start <= 0:  # a stamp of 0 would mean now
            return None
        times = np.arange(len(motion.path)) * TICK
        goal = conversions.trajectory_message(list(self._spec.joints), schedule.start, times, motion.joints)
        self.is_sending = True
        return partial(self._send, command, goal, conversions.schedule_message(*schedule))

    def _tell_valve(self, schedule: Schedule) -> None:
        self._suction.publish(conversions.schedule_message(*schedule))

    def _send(self, command: Command, goal: JointTrajectory, schedule: JointTrajectory) -> bool:
        self.is_sending = False
        if not self.dispatcher.commit(command, self._node.now()):
            return False
        answer = self._controller.send_goal_async(FollowJointTrajectory.Goal(trajectory=goal))
        answer.add_done_callback(partial(self._on_answer, command))
        self._suction.publish(schedule)
        if self._path.get_subscription_count():
            self._show(command)
        return True

    def _show(self, command: Command) -> None:
        moves, motion = self.dispatcher.arm.moves, command.motion
        cups = moves.chain.tool(motion.joints[::PATH_STRIDE, 0])[:, :3, 3].tolist()
        header = conversions.header(motion.start * TICK, moves.cell.frame)
        poses = [PoseStamped(header=header, pose=Pose(position=Point(x=x, y=y, z=z))) for x, y, z in cups]
        self._path.publish(Path(header=header, poses=poses))

    def _on_answer(self, command: Command, answer: Future) -> None:
        if not (goal := answer.result()).accepted:
            self.dispatcher.hear_rejection(command)
        elif self.dispatcher.hear_acceptance(command, goal.cancel_goal_async):
            goal.get_result_async().add_done_callback(partial(self._on_result, command))

    def _on_result(self, command: Command, result: Future) -> None:
        if result.result().status != GoalStatus.STATUS_SUCCEEDED:
            self.dispatcher.hear_abort(command)
