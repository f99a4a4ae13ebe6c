"""The valve node: each arm's suction schedule in, a digital output out."""

from collections.abc import Callable

from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory

from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATCHED_LATEST
from wastesort_ros.nodes.managed import ManagedNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.picking.valve import Valve
from wastesort_ros.wiring import topics

RESOLUTION = 0.001  # s


class ArmValve:
    def __init__(self, node: ManagedNode, arm: Arm) -> None:
        self._node, self._lag, self._valve = node, arm.lag, Valve()
        self._output = node.create_publisher(Bool, f"{arm.name}/{topics.VALVE}", LATCHED_LATEST)
        self._set_pin: Callable[[bool], None] = lambda _: None
        if arm.ur_pins:
            from wastesort_ros.nodes.links.ur_io import UrIo

            self._set_pin = UrIo(node, arm).set_valve
        self._timer = node.create_timer(RESOLUTION, self._switch, autostart=False)
        node.create_subscription(
            JointTrajectory, f"{arm.name}/{topics.SUCTION_SCHEDULE}", self._on_schedule, 10
        )

    def _on_schedule(self, message: JointTrajectory) -> None:
        if not self._node.is_active:
            return
        try:
            self._valve.schedule(conversions.schedule_events(message, self._now()))
        except InputError as problem:
            self._node.complain(f"suction schedule ignored: {problem}")
        self._timer.reset()
        self._switch()

    def _now(self) -> float:
        """On the trajectory's clock, which the arm trails."""
        return self._node.now() - self._lag

    def _switch(self) -> None:
        if self._valve.switch(self._now()):
            self._write()
        if not self._valve.pending:
            self._timer.cancel()

    def _write(self) -> None:
        self._set_pin(self._valve.on)
        self._output.publish(Bool(data=self._valve.on))

    def freeze(self) -> None:
        """To let go now could throw an item."""
        self._valve.schedule([])

    def close(self) -> None:
        self._valve = Valve()
        self._write()


class ValveNode(ManagedNode):
    def __init__(self) -> None:
        super().__init__("valve")

    def connect(self) -> None:
        self._valves = [ArmValve(self, arm) for arm in self.cell.arms]

    def start(self) -> None:
        for valve in self._valves:
            valve.close()

    def pause(self) -> None:
        for valve in self._valves:
            valve.freeze()
