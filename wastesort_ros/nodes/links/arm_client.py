"""The planner node's side of one arm's controller and cup."""

from collections.abc import Callable
from functools import partial

import numpy as np
from action_msgs.msg import GoalStatus
from control_msgs.action import FollowJointTrajectory
from geometry_msgs.msg import Point, Pose, PoseStamped
from nav_msgs.msg import Path
from rclpy.action import ActionClient
from rclpy.action.client import ClientGoalHandle
from rclpy.task import Future
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory

from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.picking.arm_planner import ArmPlanner, Command
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.planner import Planner
from wastesort_ros.wiring import topics

PATH_STRIDE = 2  # ticks between the points that RViz shows
MAX_WAIT = 0.5  # s for the controller to accept or reject a goal


class ArmClient:
    def __init__(self, node: CellNode, planner: Planner, spec: Arm) -> None:
        self._node, self._planner, self._spec = node, planner, spec
        self._latest: Command | None = None
        self._unanswered_since: float | None = None
        self._accepted_schedule = conversions.schedule_message(0, [])
        self._goal: ClientGoalHandle | None = None
        self.is_sending, name = False, spec.name
        self._controller = ActionClient(node, FollowJointTrajectory, topics.follow_trajectory(spec))
        self._suction = node.create_publisher(JointTrajectory, f"{name}/{topics.SUCTION_SCHEDULE}", 10)
        self._path = node.create_publisher(Path, f"{name}/{topics.PLANNED_PATH}", 1)
        node.create_subscription(JointState, topics.joint_states(spec), self._on_joints, LATEST)
        node.follow_state(Bool, f"{name}/{topics.HOLDING}", self._on_holding)

    @property
    def _arm(self) -> ArmPlanner:
        return self._planner.arms[self._spec.name]

    @property
    def has_controller(self) -> bool:
        return self._controller.server_is_ready()

    def _on_holding(self, message: Bool) -> None:
        self._arm.read_holding(self._node.now(), message.data, self._planner.map)

    def _on_joints(self, message: JointState) -> None:
        try:
            self._arm.joints.read(*conversions.joint_state(message, list(self._spec.joints)))
        except InputError as problem:
            self._node.complain(problem)

    def prepare(self, command: Command) -> Callable[[], bool] | None:
        """Return a function that sends the command, unless it is late by then, and says whether it did."""
        # The arm trails its trajectory, so that starts early.
        motion, start = command.motion, command.motion.start * TICK - self._spec.lag
        if start <= 0:  # a stamp of 0 would mean now
            return None
        times = np.arange(len(motion.path)) * TICK
        goal = conversions.trajectory_message(list(self._spec.joints), start, times, motion.joints)
        events = [((tick - motion.start) * TICK, on) for tick, on in command.suction]
        schedule = conversions.schedule_message(start, events)
        self.is_sending = True
        return partial(self._send, command, goal, schedule)

    def _send(self, command: Command, goal: JointTrajectory, schedule: JointTrajectory) -> bool:
        self.is_sending = False
        is_unwanted = self._planner.stop_causes and (command.pick or command.homes)
        if is_unwanted or not self._arm.commit(command, self._node.now()):
            return False
        self._latest, self._unanswered_since = command, self._unanswered_since or self._node.now()
        answer = self._controller.send_goal_async(FollowJointTrajectory.Goal(trajectory=goal))
        answer.add_done_callback(partial(self._on_answer, command, schedule))
        self._suction.publish(schedule)
        if self._path.get_subscription_count():
            self._show(command)
        return True

    def _show(self, command: Command) -> None:
        moves, motion = self._arm.moves, command.motion
        cups = moves.chain.tool(motion.joints[::PATH_STRIDE, 0])[:, :3, 3].tolist()
        header = conversions.header(motion.start * TICK, moves.cell.frame)
        poses = [PoseStamped(header=header, pose=Pose(position=Point(x=x, y=y, z=z))) for x, y, z in cups]
        self._path.publish(Path(header=header, poses=poses))

    def _on_answer(self, command: Command, schedule: JointTrajectory, answer: Future) -> None:
        goal, self._unanswered_since = answer.result(), None
        if not goal.accepted:
            self._give_up(command, "rejected a trajectory")
        elif self._latest is None:  # it was given up, and must not run late
            goal.cancel_goal_async()
        else:
            self._goal, self._accepted_schedule = goal, schedule
            goal.get_result_async().add_done_callback(partial(self._on_result, command))

    def _on_result(self, command: Command, result: Future) -> None:
        if result.result().status != GoalStatus.STATUS_SUCCEEDED:
            self._give_up(command, "aborted a trajectory", is_aborted=True)

    def _give_up(self, command: Command | None, what: str, is_aborted: bool = False) -> None:
        if command and command is self._latest:  # an older goal ends aborted whenever a newer one replaces it
            self._latest = None
            self._planner.stop(f"the controller of {self._spec.name} {what}")
            self._arm.lose_track(is_aborted)
            # Unless it was aborted, the controller goes on with the goal before.
            if is_aborted or command.homes:
                self._freeze_valve()
            else:
                self._suction.publish(self._accepted_schedule)

    def _freeze_valve(self) -> None:
        """What was scheduled would let go of an item in the wrong place. An empty cup must catch none."""
        self._accepted_schedule = conversions.schedule_message(0, [] if self._arm.holding else [(0, False)])
        self._suction.publish(self._accepted_schedule)

    def cancel_if_adrift(self) -> None:
        """With no trajectory to brake from, an abrupt stop is better than none."""
        if self._arm.is_adrift and self._goal:
            self._cancel()

    def _cancel(self) -> None:
        self._freeze_valve()
        if self._goal:
            self._goal.cancel_goal_async()
        self._latest = self._goal = None

    def supervise(self, now: float) -> None:
        if self._unanswered_since and (self._arm.is_lost or abs(now - self._unanswered_since) > MAX_WAIT):
            self._unanswered_since, self._arm.is_lost = None, False
            self._give_up(self._latest, "does not answer")
        if self._arm.is_lost:  # otherwise it would leap after its trajectory once it is free to move
            self._arm.is_lost = False
            self._cancel()
