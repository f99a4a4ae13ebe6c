"""A lifecycle node of the cell, with diagnostics."""

import signal
import time
from contextlib import ExitStack
from typing import Any

import psutil
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.experimental import EventsExecutor
from rclpy.lifecycle import LifecycleNodeMixin, TransitionCallbackReturn

from wastesort_ros.cell import Cell, load_cell
from wastesort_ros.errors import WastesortError
from wastesort_ros.nodes.base import CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.wiring import parameters, topics

REPORT_PERIOD = 0.2  # wall s
SETTLING = 5.0  # wall s for the other nodes to start, before their absence is logged
LAST_WORDS = 0.15  # wall s for a halt to get out before the node ends
SUCCESS = TransitionCallbackReturn.SUCCESS


class ManagedNode(LifecycleNodeMixin, CellNode):
    """Configuring reads the cell file and calls `connect`. Callbacks then act only while `is_active`."""

    cell: Cell

    def __init__(self, name: str) -> None:
        CellNode.__init__(self, name)
        LifecycleNodeMixin.__init__(self)
        self.settings: Any = self.declare(parameters.OF_NODE[name])
        self.is_active = self.is_configured = False
        self._own_process = psutil.Process()
        self.resources = ExitStack()  # closed on cleanup
        self._failure: Exception | None = None
        self._diagnostics = self.create_publisher(DiagnosticArray, topics.DIAGNOSTICS, 10)
        self.create_timer(REPORT_PERIOD, self._report, clock=self.steady_clock)
        self._lasting = [entity for entities, _ in self._entities() for entity in entities]

    def connect(self) -> None:
        """Load what the node needs, and create its publishers, subscriptions, services and timers."""
        raise NotImplementedError

    def start(self) -> None:
        """Called on activation."""

    def pause(self) -> None:
        """Called on deactivation."""

    def examine(self) -> dict[str, object]:
        """Complain of what is wrong now, and return figures for the diagnostics."""
        return {}

    def run(self) -> None:
        executor = EventsExecutor()
        executor.add_node(self)
        signals: list[int] = []
        if self.settings.autostart:
            self.trigger_configure()
            if self._failure:
                raise self._failure
            self.trigger_activate()
        # Raised inside a callback, an interrupt would be logged as a crash.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda received, _: signals.append(received))
        while not signals:
            executor.spin_once(timeout_sec=0.2)
        self.on_deactivate(None)
        deadline = time.monotonic() + LAST_WORDS
        while time.monotonic() < deadline:
            executor.spin_once(timeout_sec=0.02)
        self.resources.close()

    def _entities(self) -> list[tuple[list, Any]]:
        return [
            (list(self.timers), self.destroy_timer),
            (list(self.subscriptions), self.destroy_subscription),
            (list(self.services), self.destroy_service),
            (list(self.clients), self.destroy_client),
            (list(self.publishers), self.destroy_publisher),
            ([each for each in self.waitables if hasattr(each, "send_goal")], lambda each: each.destroy()),
        ]

    def on_configure(self, _: object) -> TransitionCallbackReturn:
        self._failure = None
        try:
            self.cell = load_cell(self.settings.cell)
            self.connect()
        except Exception as failure:  # rclpy would swallow it
            self._failure = failure
            if not (self.settings.autostart and isinstance(failure, WastesortError)):
                self.get_logger().error(f"cannot configure: {failure}")
            self.on_cleanup(None)
            return TransitionCallbackReturn.FAILURE
        self.is_configured = True
        return SUCCESS

    def on_activate(self, _: object) -> TransitionCallbackReturn:
        self.is_active, self._activated_at = True, time.monotonic()
        self._settled_at = self._activated_at + SETTLING
        self.start()
        return SUCCESS

    def on_deactivate(self, _: object) -> TransitionCallbackReturn:
        if self.is_active:
            self.is_active = False
            self.pause()
        return SUCCESS

    def on_cleanup(self, _: object) -> TransitionCallbackReturn:
        self.is_configured = False
        self._unpaid.clear()
        self._maybe_latched.clear()
        for entities, destroy in self._entities():
            for entity in entities:
                if entity not in self._lasting:
                    destroy(entity)
        self.resources.close()
        return SUCCESS

    def on_shutdown(self, state: object) -> TransitionCallbackReturn:
        return self.on_deactivate(state) if self.is_active else self.on_cleanup(state)

    def _report(self) -> None:
        figures, now = dict[str, object](), time.monotonic()
        if self.is_active:
            if self.is_simulated and not self.now():
                self.is_settling, self._settled_at = now < self._activated_at + 3 * SETTLING, now + SETTLING
                self.complain("use_sim_time is set, but /clock is silent")
            self.is_settling = now < self._settled_at
            figures, self.is_settling = self.examine(), False
        problems = self.complaints() if self.is_active else [str(self._failure or "not active")]
        figures["memory MB"] = round(self._own_process.memory_info().rss / 1e6, 1)
        status = DiagnosticStatus(
            level=DiagnosticStatus.WARN if problems else DiagnosticStatus.OK,
            name=self.get_fully_qualified_name(),
            hardware_id=self.get_namespace(),
            message="\n".join(problems) or "ok",
            values=[KeyValue(key=key, value=str(value)) for key, value in figures.items()],
        )
        self._diagnostics.publish(DiagnosticArray(header=conversions.header(self.now()), status=[status]))
