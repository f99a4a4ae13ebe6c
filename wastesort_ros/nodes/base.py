"""What the nodes share."""

import signal
import time
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.experimental import EventsExecutor
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy

from wastesort_ros.cell import Cell, load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_CELL

T = TypeVar("T")

# Hears reliable and best-effort publishers alike, and drops what is stale.
LATEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
MAX_COMPLAINTS = 1000


class CellNode(Node):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._complaints: set[str] = set()
        self._unpaid: deque[tuple[float, Callable[[], None]]] = deque()
        self._payment_timer = self.create_timer(0.001, self._pay, autostart=False)

    def run(self) -> None:
        executor = EventsExecutor()
        executor.add_node(self)
        signals: list[int] = []
        # Raised inside a callback, an interrupt would be logged as a crash.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda received, _: signals.append(received))
        while not signals:
            executor.spin_once(timeout_sec=0.2)

    def setting(self, name: str, default: T, description: str) -> T:
        descriptor = ParameterDescriptor(description=description, read_only=True)
        return self.declare_parameter(name, default, descriptor).value

    def load_cell(self) -> Cell:
        return load_cell(self.setting("cell", DEFAULT_CELL, "a shipped cell's name, or a cell file"))

    def now(self) -> float:
        return self.get_clock().now().nanoseconds / 1e9

    def complain(self, problem: InputError | str) -> None:
        """Log each distinct problem once."""
        if (text := str(problem)) not in self._complaints and len(self._complaints) < MAX_COMPLAINTS:
            self._complaints.add(text)
            self.get_logger().warning(text)

    def start_work(self) -> Callable[[Callable[[], None]], None]:
        """Return a function that delivers the work's result.

        On a simulated clock, computing must be paid for: the result waits until that clock has
        advanced by the processor time that the work took.
        """
        began, processor = self.now(), time.process_time()

        def deliver(publish: Callable[[], None]) -> None:
            if not self.get_clock().ros_time_is_active:
                return publish()
            queued_until = self._unpaid[-1][0] if self._unpaid else began
            self._unpaid.append((max(began, queued_until) + time.process_time() - processor, publish))
            return self._payment_timer.reset()

        return deliver

    def _pay(self) -> None:
        now = self.now()
        # Far in the future means that the clock has jumped back.
        while self._unpaid and not now < self._unpaid[0][0] < now + 5:
            self._unpaid.popleft()[1]()
        if not self._unpaid:
            self._payment_timer.cancel()
