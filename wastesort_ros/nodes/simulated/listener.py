"""Listen to the other nodes for the report. Their messages wait on disk, unread, until the run is over."""

import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.qos import qos_profile_sensor_data
from vision_msgs.msg import Detection3DArray

from wastesort_ros.belt.camera import Mount
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import CellNode
from wastesort_ros.nodes.messages import conversions, detections
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.sim.judging.score import Report
from wastesort_ros.sim.judging.witness import Witness
from wastesort_ros.sim.simulation import Simulation
from wastesort_ros.wiring import topics

SENDERS = {topics.DETECTIONS_3D: "perception", topics.GRASP_TARGETS: "planner"}


class Listener:
    def __init__(self, node: CellNode, simulation: Simulation, spool: IO[bytes]) -> None:
        self._simulation, self._spool = simulation, spool
        self.witness = Witness(simulation)
        self.heard_at: dict[str, float] = {}  # by node, in simulated s
        for topic in SENDERS:
            node.create_subscription(
                Detection3DArray, topic, partial(self._on_frame, topic), qos_profile_sensor_data, raw=True
            )
        node.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._on_diagnostics, 10)

    def _on_frame(self, topic: str, data: bytes) -> None:
        """In the serialised message, the header's stamp is at byte 4 and its frame's name at byte 16."""
        simulation, frame = self._simulation, self._simulation.cell.camera.frame
        if topic == topics.DETECTIONS_3D and data[16 : 16 + len(frame.encode())] != frame.encode():
            return  # a scenario's garbage
        self.heard_at[SENDERS[topic]] = simulation.now
        if simulation.started:
            seconds, nanoseconds = struct.unpack_from("<iI", data, 4)
            self.witness.hear_frame(topic, seconds + nanoseconds / 1e9)
            self._spool.write(struct.pack("<?I", topic == topics.GRASP_TARGETS, len(data)) + data)

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        for status in message.status if self._simulation.started else ():
            memory = [float(each.value) for each in status.values if each.key == "memory MB"]
            self.witness.hear_status(status.name.rpartition("/")[2], status.message, memory)

    def _messages(self, on_progress: Callable[[], None]) -> Iterator[tuple[bool, Detection3DArray]]:
        self._spool.seek(0)
        while head := self._spool.read(5):
            are_targets, length = struct.unpack("<?I", head)
            yield are_targets, detections.unpack(self._spool.read(length), Detection3DArray)
            on_progress()

    def report(self, on_progress: Callable[[], None]) -> Report:
        camera = self._simulation.cell.camera
        mount, seen, listed = Mount.of(camera), list[tuple[float, Sighting]](), set[str]()
        self.witness.finish()
        for are_targets, message in self._messages(on_progress):
            exposed = conversions.seconds(message.header.stamp) - camera.delay
            listed.update(each.id for each in message.detections if are_targets)
            with suppress(InputError):
                seen += [
                    (exposed, detections.sighting(each, mount))
                    for each in message.detections
                    if not are_targets
                ]
        return self.witness.report(seen, listed)
