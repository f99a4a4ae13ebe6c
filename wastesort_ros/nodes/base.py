"""What the nodes share."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor
from rclpy.clock import Clock, ClockType, JumpThreshold
from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from wastesort_ros.errors import InputError
from wastesort_ros.wiring import parameters
from wastesort_ros.wiring.complaints import Complaints

P = TypeVar("P", bound=parameters.Parameters)

# Hears reliable and best-effort publishers alike, and drops what is stale.
LATEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
LATCHED = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
LATCHED_LATEST = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
LATCH_SEARCH = 0.25  # wall s


def _descriptor(name: str, schema: dict[str, Any]) -> ParameterDescriptor:
    descriptor = ParameterDescriptor(
        description=schema["description"],
        read_only=name not in parameters.CHANGEABLE,
        additional_constraints=" or ".join(schema.get("enum", ())),
    )
    if schema["type"] == "integer":
        descriptor.integer_range = [IntegerRange(from_value=schema["minimum"], to_value=schema["maximum"])]
    elif schema["type"] == "number":
        low, high = float(schema["minimum"]), float(schema["maximum"])
        descriptor.floating_point_range = [FloatingPointRange(from_value=low, to_value=high)]
    return descriptor


class CellNode(Node):
    def __init__(self, name: str, namespace: str | None = None) -> None:
        super().__init__(name, namespace=namespace)
        self._complaints = Complaints(self.get_logger().warning)
        self.is_settling = False  # while true, complaints are not logged
        self._unpaid: deque[tuple[float, Callable[[], None]]] = deque()
        any_step = JumpThreshold(min_forward=Duration(nanoseconds=1), min_backward=Duration(nanoseconds=-1))
        self._on_clock = self.get_clock().create_jump_callback(any_step, post_callback=self._pay)
        self._maybe_latched: dict[str, Callable[[], object]] = {}
        self.steady_clock = Clock(clock_type=ClockType.STEADY_TIME)  # runs also while /clock does not
        self.create_timer(LATCH_SEARCH, self._hear_latched, clock=self.steady_clock)

    def declare(self, kind: type[P]) -> P:
        given = {name: each.value for name, each in self._parameter_overrides.items()}
        checked, foreign = parameters.check(kind, self.get_name(), given)
        for name in foreign:
            self.get_logger().warning(f"the parameter {name!r} is another node's, and does nothing here")
        for name, schema in kind.model_json_schema()["properties"].items():
            self.declare_parameter(
                name, getattr(checked, name), _descriptor(name, schema), ignore_override=True
            )
        return checked

    def now(self) -> float:
        return self.get_clock().now().nanoseconds / 1e9

    @property
    def is_simulated(self) -> bool:
        return self.get_clock().ros_time_is_active

    def follow_state(self, kind: type, topic: str, callback: Callable[..., None]) -> None:
        """Subscribe to a topic that may be repeated, or sent once and latched. No one QoS hears both."""
        name = self.create_subscription(kind, topic, callback, LATEST).topic_name
        self._maybe_latched[name] = partial(self.create_subscription, kind, topic, callback, LATCHED_LATEST)

    def _hear_latched(self) -> None:
        """Asked of a publisher that does not latch, this QoS would put a warning in that one's log."""
        for name in list(self._maybe_latched):
            offers = self.get_publishers_info_by_topic(name)
            if any(each.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL for each in offers):
                self._maybe_latched.pop(name)()

    def complain(self, problem: InputError | str) -> None:
        """Keep a problem for the diagnostics, and log it once for as long as it goes on."""
        self._complaints.add(str(problem), is_quiet=self.is_settling)

    def complaints(self) -> list[str]:
        """Return those that still hold."""
        return self._complaints.current()

    def start_work(self) -> Callable[[Callable[[], None]], None]:
        """Return a function that delivers the work's result.

        On a simulated clock, computing must be paid for: the result waits until that clock has
        advanced by the processor time that the work took.
        """
        began, processor = self.now(), time.process_time()

        def deliver(publish: Callable[[], None]) -> None:
            if not self.is_simulated:
                publish()
                return
            queued_until = self._unpaid[-1][0] if self._unpaid else began
            self._unpaid.append((max(began, queued_until) + time.process_time() - processor, publish))

        return deliver

    def _pay(self, _: object) -> None:
        now = self.now()
        # Far in the future means that the clock has jumped back.
        while self._unpaid and not now < self._unpaid[0][0] < now + 5:
            self._unpaid.popleft()[1]()
