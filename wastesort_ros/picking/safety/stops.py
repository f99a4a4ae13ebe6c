"""The stops that come from outside the planner: the operator's, the inputs' and the lifecycle's."""

import time
from collections.abc import Callable

from wastesort_ros.picking.planner import Planner
from wastesort_ros.picking.safety.interlocks import Interlocks
from wastesort_ros.picking.safety.latch import Latch

INACTIVE = "the planner was started or reactivated"


class Stops:
    """The planner begins stopped. `halt_arms` has the arms act on a new stop at once."""

    def __init__(
        self, planner: Planner, interlocks: Interlocks, latch: Latch, halt_arms: Callable[[], None]
    ) -> None:
        self._planner, self._interlocks, self._latch, self._halt_arms = planner, interlocks, latch, halt_arms
        planner.stop(INACTIVE)
        if latch.is_set:
            planner.stop("it was stopped before its restart")

    def stop(self, cause: str) -> None:
        self._planner.stop(cause)
        self._halt_arms()

    def activate(self, start_stopped: bool) -> None:
        """Any other cause of a stop stays."""
        self._planner.map.clear()
        if not start_stopped:
            self._planner.stop_causes.pop(INACTIVE, None)

    def deactivate(self) -> None:
        self.stop(INACTIVE)

    def read_input(self, name: str, is_tripped: bool) -> None:
        self._interlocks.read(name, time.monotonic(), is_tripped)
        self.mind_inputs()

    def mind_inputs(self) -> None:
        """Call in every step, since an input may have fallen silent."""
        for reason in self._interlocks.reasons(time.monotonic()):
            if reason not in self._planner.stop_causes:
                self.stop(reason)

    def resume(self, is_active: bool) -> list[str]:
        """Return the reasons why it may not, if there are any."""
        refusals = self._interlocks.reasons(time.monotonic()) if is_active else ["it is not active"]
        if not refusals:
            self._planner.resume()
        return refusals

    def save(self) -> None:
        """Note for a restart whether it is stopped. Raises OSError if that cannot be written."""
        self._latch.set(bool(self._planner.stop_causes.keys() - {INACTIVE}))
