"""The planner node: tracked items in, grasp targets and arm motion out."""

from functools import partial

from sensor_msgs.msg import JointState
from std_msgs.msg import Header
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection3DArray

from wastesort_ros import topics
from wastesort_ros.belt.camera import Mount
from wastesort_ros.errors import InputError
from wastesort_ros.nodes import conversions
from wastesort_ros.nodes.arm_client import ArmClient
from wastesort_ros.nodes.base import LATEST, CellNode
from wastesort_ros.picking.perception import Sighting
from wastesort_ros.picking.planner import Planner

STEP_PERIOD = 0.02  # s


class PlannerNode(CellNode):
    def __init__(self) -> None:
        super().__init__("planner")
        self._cell = cell = self.load_cell()
        simulated = self.setting("simulated_valves", False, "the valves' delay is the cell file's, exactly")
        self._planner = Planner(cell, simulated)
        self._mounts = {cell.camera.frame: Mount(cell.camera), cell.frame: None}
        self._arms = {arm.name: ArmClient(self, self._planner, arm) for arm in cell.arms}
        self._last_step = 0.0

        self._targets = self.create_publisher(Detection3DArray, topics.GRASP_TARGETS, 10)
        self.create_subscription(JointState, topics.ENCODER, self._on_encoder, LATEST)
        self.create_subscription(Detection3DArray, topics.DETECTIONS_3D, self._on_detections, 10)
        self.create_service(Trigger, "stop", partial(self._on_operator, True))
        self.create_service(Trigger, "resume", partial(self._on_operator, False))
        self.create_timer(STEP_PERIOD, self._step)
        self.create_timer(1.0, self._explain)

    def _explain(self) -> None:
        for reason in self._planner.hindrances(self.now()):
            self.complain(f"items ride past: {reason}")
        for name, arm in self._arms.items():
            if not arm.has_controller and self._planner.map.wanted():
                self.complain(f"items ride past: no controller at {name}/{topics.FOLLOW_TRAJECTORY}")

    def _on_operator(self, stop: bool, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._planner.stopped = stop
        self._step()
        response.success, response.message = True, "stopped" if stop else "sorting"
        return response

    def _on_encoder(self, message: JointState) -> None:
        if message.position:
            self._planner.map.read_encoder(conversions.seconds(message.header.stamp), message.position[0])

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
            Sighting(each.id, each.label, each.score, None, each.footprint.moved(travel), each.error)
            for each in self._planner.targets()
        ]
        detections = [conversions.detection_3d(each, header, None) for each in targets]
        return self._targets.publish(Detection3DArray(header=header, detections=detections))

    def _step(self) -> None:
        deliver, now = self.start_work(), self.now()
        if now < self._last_step:
            self._planner.reset()
        self._last_step = now
        ready = [name for name, arm in self._arms.items() if arm.has_controller and not arm.is_sending]
        for name, command in self._planner.step(now, ready).items():
            if send := self._arms[name].prepare(command):
                deliver(send)
