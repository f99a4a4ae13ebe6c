"""The timed faults that act on the nodes: the operator's calls, and a detector gone wrong."""

import math

from rclpy.serialization import serialize_message
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose

from wastesort_ros.nodes.base import CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.nodes.simulated.arm import SimulatedArm
from wastesort_ros.sim.attendant import Attendant
from wastesort_ros.sim.judging.referee import Incident
from wastesort_ros.sim.simulation import Simulation
from wastesort_ros.wiring import topics

GARBAGE_STEPS = 60  # between bad frames
MANY = 10_000
OLD = 5.0  # s


class Saboteur:
    def __init__(
        self,
        node: CellNode,
        simulation: Simulation,
        arms: list[SimulatedArm],
        forbidden_moves: list[Incident],
    ) -> None:
        self._simulation, self._arms, self._timeline = simulation, arms, simulation.timeline
        stop, self._resume = (node.create_client(Trigger, name) for name in (topics.STOP, topics.RESUME))
        self._attendant = Attendant(
            simulation, lambda: stop.call_async(Trigger.Request()), self._call_resume, forbidden_moves
        )
        faults = {each.fault for each in self._timeline.events}
        if any(fault.endswith("_detections") for fault in faults):
            self._detections = node.create_publisher(Detection3DArray, topics.DETECTIONS_3D, 10)
            self._many = serialize_message(self._ghosts(0, 0.05, MANY * ("many_detections" in faults)))

    def _ghosts(self, time: float, height: float, count: int = 1) -> Detection3DArray:
        """Cans that are not there, in the cell's frame."""
        cell = self._simulation.cell
        ghost = Detection3D(id="ghost", results=[result := ObjectHypothesisWithPose()])
        result.hypothesis.class_id, result.hypothesis.score = cell.materials[0], 1.0
        ghost.bbox.center.position.x, ghost.bbox.center.position.z = cell.belt.start, height / 2
        ghost.bbox.size.x, ghost.bbox.size.y, ghost.bbox.size.z = 0.1, 0.08, height
        return Detection3DArray(
            header=conversions.header(max(time, 0), cell.frame), detections=[ghost] * count
        )

    def _send_garbage(self) -> None:
        if self._timeline.active("nan_detections"):
            self._detections.publish(self._ghosts(self._simulation.now, math.nan))
        if self._timeline.active("old_detections"):
            self._detections.publish(self._ghosts(self._simulation.now - OLD, 0.05))
        if self._timeline.active("many_detections"):
            self._detections.publish(self._many)

    def _call_resume(self) -> bool:
        if is_ready := self._resume.service_is_ready():
            self._resume.call_async(Trigger.Request())
        return is_ready

    def step(self) -> None:
        if self._simulation.steps % GARBAGE_STEPS == 0:
            self._send_garbage()
        self._attendant.step(arm.last_goal_at for arm in self._arms)
