"""The belt's motor."""

import numpy as np
from scipy.interpolate import make_interp_spline

from wastesort_ros.sim.scenario import Scenario

FOREVER = 1e6  # s


class Drive:
    """Runs at the scenario's speed until feeding starts, and then through its changes."""

    def __init__(self, scenario: Scenario) -> None:
        self.changes: list[tuple[float, float]] = []
        self.extend([(0.0, scenario.belt_speed), *scenario.speed_changes])
        self.started = FOREVER

    def extend(self, changes: list[tuple[float, float]]) -> None:
        """Add later (s of feeding, m/s) pairs."""
        self.changes += changes
        self._times, self._speeds = np.transpose([*self.changes, (FOREVER, changes[-1][1])])
        self._fed = make_interp_spline(self._times, self._speeds, 1).antiderivative()

    def speed(self, now: float) -> float:
        return float(np.interp(now - self.started, self._times, self._speeds))

    def fed(self, now: float) -> float:
        """Return the metres run since feeding started."""
        return float(self._fed(now - self.started)) if now > self.started else 0.0

    def travel(self, now: float) -> float:
        return self._speeds[0] * min(now, self.started) + self.fed(now)

    def time_to_run(self, metres: float) -> float:
        """Return the time from the start of feeding."""
        times = np.append(np.arange(0, self._times[-2] + 0.1, 0.1), FOREVER)
        return float(np.interp(metres, self._fed(times), times))
