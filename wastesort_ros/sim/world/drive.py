"""The belt's motor."""

import numpy as np
from scipy.interpolate import make_interp_spline

from wastesort_ros.sim.scenario import Scenario

FOREVER = 1e6  # s
RAMP = 0.5  # s that a fault, or a restart, takes to change the speed
BRAKING = 0.2  # s for the belt to stop when it is held

Changes = list[tuple[float, float]]  # s of feeding, and m/s


def _speed(changes: Changes, time: float) -> float:
    return float(np.interp(time, *np.transpose(changes)))


def _scaled(changes: Changes, start: float, end: float, factor: float) -> Changes:
    end = max(end, start + RAMP + 0.01)
    during = {start + RAMP, end, *(time for time, _ in changes if start + RAMP < time < end)}
    outside = {start, end + RAMP, *(time for time, _ in changes if not start <= time <= end + RAMP)}
    return [
        (time, _speed(changes, time) * (factor if time in during else 1)) for time in sorted(during | outside)
    ]


class Drive:
    """Runs at the scenario's speed until feeding starts, and then through its changes and faults."""

    def __init__(self, scenario: Scenario, slips: bool = True) -> None:
        """Without `slips`, it is the pulley that the encoder is on."""
        self._planned: Changes = [(0.0, scenario.belt_speed), *scenario.speed_changes]
        for event in scenario.events:
            size = event.size
            factors = {
                "belt_stop": 0,
                "belt_reverse": -size,
                "belt_surge": size,
                "belt_slip": 1 - size * slips,
            }
            if event.fault in factors:
                self._planned = _scaled(self._planned, event.at, event.end, factors[event.fault])
        self._follow(self._planned)
        self.started, self._is_held = FOREVER, False

    def _follow(self, changes: Changes) -> None:
        self._changes = changes
        self._times, self._speeds = np.transpose([*changes, (FOREVER, changes[-1][1])])
        self._fed = make_interp_spline(self._times, self._speeds, 1).antiderivative()

    def divert(self, now: float, changes: Changes) -> None:
        """From its present speed, run through these instead."""
        past = [each for each in self._changes if each[0] < now - self.started]
        self._follow([*past, (now - self.started, self.speed(now)), *changes])

    def hold(self, now: float, is_held: bool) -> None:
        if is_held != self._is_held and now > self.started:
            self._is_held, time = is_held, now - self.started + (BRAKING if is_held else RAMP)
            onward = [
                (time, _speed(self._planned, time)),
                *(each for each in self._planned if each[0] > time),
            ]
            self.divert(now, [(time, 0)] if is_held else onward)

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
        return float(np.interp(metres, np.maximum.accumulate(self._fed(times)), times))
