"""The planner node: tracked items in, grasp targets and arm motion out."""

from functools import partial

import numpy as np
from action_msgs.msg import GoalStatus
from control_msgs.action import FollowJointTrajectory
from rclpy.action import ActionClient
from rclpy.task import Future
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Header
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory
from vision_msgs.msg import Detection3DArray

from wastesort_ros import topics
from wastesort_ros.belt.camera import Mount
from wastesort_ros.errors import InputError
from wastesort_ros.nodes import conversions
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.picking.motion import TICK
from wastesort_ros.picking.perception import Sighting
from wastesort_ros.picking.planner import Command, Planner

STEP_PERIOD = 0.02  # s


class PlannerNode(CellNode):
    def __init__(self) -> None:
        super().__init__("planner")
        self._cell = cell = self.load_cell()
        self._planner = Planner(cell)
        self._mounts = {cell.camera.frame: Mount(cell.camera), cell.frame: None}
        self._latest: Command | None = None
        self._is_sending = False
        self._last_step = 0.0

        arm = cell.arm.name
        self._controller = ActionClient(self, FollowJointTrajectory, f"{arm}/{topics.FOLLOW_TRAJECTORY}")
        self._suction = self.create_publisher(JointTrajectory, f"{arm}/{topics.SUCTION_SCHEDULE}", 10)
        self._targets = self.create_publisher(Detection3DArray, topics.GRASP_TARGETS, 10)
        self.create_subscription(JointState, topics.ENCODER, self._on_encoder, LATEST)
        self.create_subscription(JointState, f"{arm}/{topics.JOINT_STATES}", self._on_joints, LATEST)
        self.create_subscription(Bool, f"{arm}/{topics.HOLDING}", self._on_holding, LATEST)
        self.create_subscription(Detection3DArray, topics.DETECTIONS_3D, self._on_detections, 10)
        self.create_service(Trigger, "stop", partial(self._on_operator, True))
        self.create_service(Trigger, "resume", partial(self._on_operator, False))
        self.create_timer(STEP_PERIOD, self._step)
        self.create_timer(1.0, self._explain)

    def _explain(self) -> None:
        for reason in self._planner.hindrances(self.now()):
            self.complain(f"items ride past: {reason}")
        if self._planner.map.wanted() and not self._controller.server_is_ready():
            self.complain(
                f"items ride past: no controller at {self._cell.arm.name}/{topics.FOLLOW_TRAJECTORY}"
            )

    def _on_operator(self, stop: bool, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._planner.stopped = stop
        self._step()
        response.success, response.message = True, "stopped" if stop else "sorting"
        return response

    def _on_holding(self, message: Bool) -> None:
        self._planner.holding = message.data

    def _on_encoder(self, message: JointState) -> None:
        if message.position:
            self._planner.map.read_encoder(conversions.seconds(message.header.stamp), message.position[0])

    def _on_joints(self, message: JointState) -> None:
        names = self._planner.moves.arm.names
        try:
            order = [message.name.index(name) for name in names]
            positions, velocities = np.asarray_chkfinite([message.position, message.velocity])[:, order]
        except (ValueError, IndexError):
            return self.complain(f"joint states need a position and a velocity for {', '.join(names)}")
        return self._planner.read_joints(conversions.seconds(message.header.stamp), positions, velocities)

    def _on_detections(self, message: Detection3DArray) -> None:
        if (frame := message.header.frame_id) not in self._mounts:
            known = " and ".join(map(repr, self._mounts))
            return self.complain(f"detections are in frame {frame!r}, but the cell file has only {known}")
        sightings = []
        for detection in message.detections:
            try:
                sightings.append(conversions.sighting(detection, self._mounts[frame]))
            except InputError as problem:
                self.complain(problem)
        time, belt_map = conversions.seconds(message.header.stamp), self._planner.map
        belt_map.observe(time, sightings)

        header, travel = (
            Header(stamp=message.header.stamp, frame_id=self._cell.frame),
            belt_map.belt.travel(time),
        )
        targets = [
            Sighting(each.id, each.label, each.score, None, each.footprint_at(travel), each.error)
            for each in self._planner.targets()
        ]
        detections = [conversions.detection_3d(each, header, None) for each in targets]
        return self._targets.publish(Detection3DArray(header=header, detections=detections))

    def _step(self) -> None:
        deliver, now = self.start_work(), self.now()
        if now < self._last_step:
            self._planner.reset()
        self._last_step = now
        if (
            self._is_sending
            or not self._controller.server_is_ready()
            or not (command := self._planner.step(now))
        ):
            return
        # The arm trails its trajectory, so that starts early.
        motion, start = command.motion, command.motion.start * TICK - self._cell.arm.lag
        if start <= 0:  # a stamp of 0 would mean now
            return
        goal = conversions.trajectory_message(
            self._planner.moves.arm.names, start, np.arange(len(motion.path)) * TICK, motion.path
        )
        ticks, states = np.array(command.suction, float).T
        schedule = conversions.trajectory_message(
            ["suction"], start, (ticks - motion.start) * TICK, states[:, None, None]
        )
        self._is_sending = True
        deliver(partial(self._send, command, goal, schedule))

    def _send(self, command: Command, goal: JointTrajectory, schedule: JointTrajectory) -> None:
        self._is_sending = False
        if self._planner.commit(command, self.now()):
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
            self.get_logger().error(f"the controller {how} a trajectory; stopped until `resume` is called")
            self._planner.lose_arm()
            self._planner.stopped = True
