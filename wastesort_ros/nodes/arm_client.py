"""The planner node's side of one arm's controller and cup."""

from collections.abc import Callable
from functools import partial

import numpy as np
from action_msgs.msg import GoalStatus
from control_msgs.action import FollowJointTrajectory
from rclpy.action import ActionClient
from rclpy.task import Future
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory

from wastesort_ros import topics
from wastesort_ros.cell import Arm
from wastesort_ros.nodes import conversions
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.picking.arm_planner import ArmPlanner, Command
from wastesort_ros.picking.motion import TICK
from wastesort_ros.picking.planner import Planner


class ArmClient:
    def __init__(self, node: CellNode, planner: Planner, spec: Arm) -> None:
        self._node, self._planner, self._spec, name = node, planner, spec, spec.name
        self._latest: Command | None = None
        self.is_sending = False
        self._controller = ActionClient(node, FollowJointTrajectory, f"{name}/{topics.FOLLOW_TRAJECTORY}")
        self._suction = node.create_publisher(JointTrajectory, f"{name}/{topics.SUCTION_SCHEDULE}", 10)
        node.create_subscription(JointState, f"{name}/{topics.JOINT_STATES}", self._on_joints, LATEST)
        node.create_subscription(Bool, f"{name}/{topics.HOLDING}", self._on_holding, LATEST)

    @property
    def _arm(self) -> ArmPlanner:
        return self._planner.arms[self._spec.name]

    @property
    def has_controller(self) -> bool:
        return self._controller.server_is_ready()

    def _on_holding(self, message: Bool) -> None:
        self._arm.holding = message.data

    def _on_joints(self, message: JointState) -> None:
        names = self._spec.joints
        try:
            order = [message.name.index(name) for name in names]
            positions, velocities = np.asarray_chkfinite([message.position, message.velocity])[:, order]
        except (ValueError, IndexError):
            return self._node.complain(f"joint states need a position and a velocity for {', '.join(names)}")
        return self._arm.read_joints(conversions.seconds(message.header.stamp), positions, velocities)

    def prepare(self, command: Command) -> Callable[[], None] | None:
        """Return a function that sends the command."""
        # The arm trails its trajectory, so that starts early.
        motion, start = command.motion, command.motion.start * TICK - self._spec.lag
        if start <= 0:  # a stamp of 0 would mean now
            return None
        times = np.arange(len(motion.path)) * TICK
        goal = conversions.trajectory_message(list(self._spec.joints), start, times, motion.joints)
        ticks, states = np.array(command.suction, float).T
        schedule = conversions.trajectory_message(
            ["suction"], start, (ticks - motion.start) * TICK, states[:, None, None]
        )
        self.is_sending = True
        return partial(self._send, command, goal, schedule)

    def _send(self, command: Command, goal: JointTrajectory, schedule: JointTrajectory) -> None:
        self.is_sending = False
        if self._arm.commit(command, self._node.now()):
            self._latest = command
            answer = self._controller.send_goal_async(FollowJointTrajectory.Goal(trajectory=goal))
            answer.add_done_callback(partial(self._on_answer, command))
            self._suction.publish(schedule)

    def _on_answer(self, command: Command, answer: Future) -> None:
        if answer.result().accepted:
            answer.result().get_result_async().add_done_callback(partial(self._on_result, command))
        else:
            self._give_up(command, "rejected")

    def _on_result(self, command: Command, result: Future) -> None:
        if result.result().status != GoalStatus.STATUS_SUCCEEDED:
            self._give_up(command, "aborted")

    def _give_up(self, command: Command, how: str) -> None:
        if command is self._latest:  # an older goal ends aborted whenever a newer one replaces it
            self._node.get_logger().error(
                f"the controller of {self._spec.name} {how} a trajectory; stopped until `resume` is called"
            )
            self._arm.lose_track()
            self._planner.stopped = True
