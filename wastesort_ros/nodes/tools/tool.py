"""What the commands that join a running cell share."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import rclpy
from rclpy.exceptions import InvalidNamespaceException
from rclpy.experimental import EventsExecutor
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions

from wastesort_ros.errors import CellError, InputError
from wastesort_ros.nodes.base import CellNode

DISCOVERY = 7.0  # wall s; DDS announces itself every 3, and a busy node may miss one
STRAGGLERS = 1.0


class ToolNode(CellNode):
    """It is driven by its caller, who spins it while waiting."""

    def __init__(self, name: str, namespace: str) -> None:
        super().__init__(name, namespace)
        self._executor = EventsExecutor()
        self._executor.add_node(self)
        self.while_waiting: Callable[[], None] = lambda: None

    def wait(self, condition: Callable[[], object], seconds: float) -> bool:
        """Return whether the condition came true within that many seconds of the wall clock."""
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                return False
            self._executor.spin_once(timeout_sec=0.02)
            self.while_waiting()
        return True

    def require(self, condition: Callable[[], object], seconds: float, otherwise: str) -> None:
        if not self.wait(condition, seconds):
            raise CellError(otherwise)

    def discover(self, topics: Iterable[str]) -> None:
        """Wait for the publishers of these topics to be found, if they exist."""
        names = list(topics)
        self.wait(lambda: all(map(self.count_publishers, names)), DISCOVERY)
        self.wait(lambda: False, STRAGGLERS)

    def follow_any_clock(self, patience: float = 0) -> None:
        if self.wait(lambda: self.count_publishers("/clock"), patience):
            self.set_parameters([Parameter("use_sim_time", value=True)])


@contextmanager
def tool_node(name: str, namespace: str) -> Iterator[ToolNode]:
    rclpy.init(
        args=["--ros-args", "--disable-external-lib-logs"], signal_handler_options=SignalHandlerOptions.NO
    )
    try:
        try:
            node = ToolNode(name, namespace)
        except InvalidNamespaceException as error:
            raise InputError(f"--namespace: {error}") from error
        try:
            yield node
        finally:
            node.destroy_node()
    finally:
        rclpy.try_shutdown()
