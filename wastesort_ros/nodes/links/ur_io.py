"""The digital pins of a Universal Robots controller, through its driver's io_and_status_controller."""

from functools import partial

from rclpy.task import Future
from std_msgs.msg import Bool

from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.base import LATCHED_LATEST, LATEST, CellNode
from wastesort_ros.wiring import topics

try:
    from ur_msgs.msg import IOStates
    from ur_msgs.srv import SetIO
except ModuleNotFoundError as error:
    raise InputError("`ur_pins` needs ur_msgs: sudo apt install ros-jazzy-ur-msgs") from error

RETRY = 0.25  # s
REPEAT = 0.1  # s; the driver reports at up to 500 Hz


class UrIo:
    def __init__(self, node: CellNode, arm: Arm) -> None:
        pins = arm.ur_pins
        assert pins
        self._node, self._valve_pin = node, pins.valve
        self._client = node.create_client(SetIO, topics.of_driver(arm, "io_and_status_controller/set_io"))
        # A broken wire reads low, which must mean an open guard and low air.
        inputs = [
            (pins.holding, True, f"{arm.name}/{topics.HOLDING}"),
            (pins.guard_closed, False, topics.STOP_INPUTS["guard_open"]),
            (pins.air_ok, False, topics.STOP_INPUTS["air_low"]),
        ]
        self._inputs = [
            (pin, level, node.create_publisher(Bool, topic, LATCHED_LATEST))
            for pin, level, topic in inputs
            if pin is not None
        ]
        self._unconfirmed: bool | None = None  # what the valve was told, until the driver has done it
        node.create_timer(RETRY, self._try_again, clock=node.steady_clock)
        self._last: tuple[float, set[int]] = -REPEAT, set()
        states = topics.of_driver(arm, "io_and_status_controller/io_states")
        node.create_subscription(IOStates, states, self._on_states, LATEST)

    def _on_states(self, message: IOStates) -> None:
        now, high = self._node.now(), {each.pin for each in message.digital_in_states if each.state}
        if high != self._last[1] or abs(now - self._last[0]) >= REPEAT:
            self._last = now, high
            for pin, level, publisher in self._inputs:
                publisher.publish(Bool(data=(pin in high) == level))

    def set_valve(self, on: bool) -> None:
        self._unconfirmed = on
        if not self._client.service_is_ready():
            return self._node.complain(f"the valve cannot be switched: no service {self._client.srv_name}")
        request = SetIO.Request(fun=SetIO.Request.FUN_SET_DIGITAL_OUT, pin=self._valve_pin, state=float(on))
        return self._client.call_async(request).add_done_callback(partial(self._on_answer, on))

    def _on_answer(self, on: bool, answer: Future) -> None:
        if not answer.result().success:
            self._node.complain(f"the driver could not set digital output {self._valve_pin}")
        elif on == self._unconfirmed:
            self._unconfirmed = None

    def _try_again(self) -> None:
        if self._unconfirmed is not None:
            self.set_valve(self._unconfirmed)
