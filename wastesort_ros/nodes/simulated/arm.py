"""The simulated arm's controller and cup, on the topics that hardware would use."""

from typing import TypeAlias

from control_msgs.action import FollowJointTrajectory
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.task import Future
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory

from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.sim.simulation import Simulation
from wastesort_ros.sim.world.controller import JointGoal
from wastesort_ros.sim.world.robot import Robot
from wastesort_ros.wiring import topics

Result: TypeAlias = FollowJointTrajectory.Result


def _joint_goal(message: JointTrajectory) -> JointGoal:
    return JointGoal(
        list(message.joint_names),
        conversions.seconds(message.header.stamp),
        *conversions.trajectory_arrays(message),
    )


class SimulatedArm:
    def __init__(self, node: CellNode, simulation: Simulation, robot: Robot) -> None:
        self._node, self._simulation, self._robot, name = node, simulation, robot, robot.spec.name
        self._timeline = simulation.timeline
        self._active: ServerGoalHandle | None = None
        self._endings: dict[bytes, Future] = {}
        self._was_holding = False
        self._unanswered: list[Future] = []
        self.last_goal_at = -1.0
        self._joints = node.create_publisher(JointState, topics.joint_states(robot.spec), 1)
        self._holding = node.create_publisher(Bool, f"{name}/{topics.HOLDING}", 1)
        node.create_subscription(JointTrajectory, f"{name}/{topics.SUCTION_SCHEDULE}", self._on_schedule, 10)
        self._server = ActionServer(
            node,
            FollowJointTrajectory,
            topics.follow_trajectory(robot.spec),
            self._await_ending,
            goal_callback=self._on_goal,
            handle_accepted_callback=self._on_accepted,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            result_timeout=10,
        )

    @property
    def has_had_a_goal(self) -> bool:
        return self.last_goal_at >= 0

    @property
    def has_news(self) -> bool:
        return self._robot.cup.has_vacuum != self._was_holding

    def _on_schedule(self, message: JointTrajectory) -> None:
        try:
            self._robot.cup.schedule(
                conversions.schedule_events(message, self._simulation.now - self._robot.spec.lag)
            )
        except InputError as problem:
            self._node.complain(f"suction schedule ignored: {problem}")

    async def _on_goal(self, request: FollowJointTrajectory.Goal) -> GoalResponse:
        if self._timeline.strikes("controller_silent"):
            self._unanswered.append(answer := Future())
            return await answer
        if self._timeline.strikes("controller_rejects"):
            return GoalResponse.REJECT
        try:
            self._robot.controller.check(_joint_goal(request.trajectory), self._simulation.now)
        except InputError as problem:
            self._node.get_logger().warning(f"trajectory rejected: {problem}")
            return GoalResponse.REJECT
        return GoalResponse.ACCEPT

    def _on_accepted(self, handle: ServerGoalHandle) -> None:
        if self._active:
            self._end("abort", Result(error_code=Result.INVALID_GOAL, error_string="replaced by a new goal"))
        self.last_goal_at = now = self._simulation.now
        if not self._timeline.active("controller_aborts"):
            self._robot.controller.follow(_joint_goal(handle.request.trajectory), now, self._robot.joints)
        self._active = handle
        self._endings[bytes(handle.goal_id.uuid)] = Future()
        handle.execute()

    async def _await_ending(self, handle: ServerGoalHandle) -> Result:
        how, result = await self._endings[key := bytes(handle.goal_id.uuid)]
        del self._endings[key]
        getattr(handle, how)()
        return result

    def _end(self, how: str, result: Result) -> None:
        assert self._active
        self._endings[bytes(self._active.goal_id.uuid)].set_result((how, result))
        self._active = None

    def step(self, publish_states: bool) -> None:
        now, robot = self._simulation.now, self._robot
        if self._active and self._active.is_cancel_requested:
            robot.controller.hold(robot.joints[0])
            self._end("canceled", Result())
        elif self._active and self._timeline.strikes("controller_aborts"):
            robot.controller.brake(now, robot.moves.chain.limits)
            self._end("abort", Result(error_code=Result.PATH_TOLERANCE_VIOLATED))
        elif self._active and now >= robot.controller.ends_at:
            self._end("succeed", Result())
        while self._unanswered and not self._timeline.active("controller_silent"):
            self._unanswered.pop().set_result(GoalResponse.REJECT)
        holding = robot.cup.has_vacuum
        if publish_states or self.has_news:
            self._holding.publish(Bool(data=holding))
        self._was_holding = holding
        if publish_states and not self._timeline.active("joints_stale"):
            positions, velocities = robot.joints.tolist()
            names = list(robot.spec.joints)
            self._joints.publish(
                JointState(
                    header=conversions.header(now),
                    name=names,
                    position=positions,
                    velocity=velocities,
                )
            )
