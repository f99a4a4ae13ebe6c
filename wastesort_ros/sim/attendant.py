"""The person who calls `stop` and `resume` in a scenario's faults, and sees that the arms keep still."""

import math
from collections.abc import Callable, Iterable

from wastesort_ros.sim.events import FAULTS, Event
from wastesort_ros.sim.judging.referee import Incident
from wastesort_ros.sim.simulation import Simulation

GRACE = 0.4  # s for which goals may still come, to bring the arm to rest


class Attendant:
    """`resume` returns whether the planner was there to be called."""

    def __init__(
        self,
        simulation: Simulation,
        stop: Callable[[], object],
        resume: Callable[[], bool],
        forbidden_moves: list[Incident],
    ) -> None:
        self._simulation, self._timeline = simulation, simulation.timeline
        self._stop, self._resume, self._forbidden_moves = stop, resume, forbidden_moves
        self._stopped_at = math.inf
        self._to_resume = [each for each in self._timeline.events if FAULTS[each.fault].stops]

    def _stop_in_mid_swing(self, event: Event) -> None:
        if swinging := [robot for robot in self._simulation.robots if robot.is_in_mid_swing]:
            self._stop()
            self._timeline.begin(event)
            self._stopped_at = self._simulation.now
            swinging[0].time_braking(self._stopped_at)

    def _watch_for_goals(self, last_goals: Iterable[float]) -> None:
        """An arm that is stopped, or whose joint states are stale, must be sent nowhere."""
        now, stale = self._simulation.now, self._timeline.active("joints_stale")
        since = min(self._stopped_at, now - self._timeline.now + stale.at if stale else math.inf)
        if any(since + GRACE < came_at == now for came_at in last_goals):
            self._forbidden_moves.append(
                Incident(round(now, 3), "a goal came when the arm had to stand still")
            )

    def step(self, last_goals: Iterable[float]) -> None:
        """Call in every step, with the time of each arm's latest goal."""
        timeline = self._timeline
        if (stop := timeline.active("stop")) and not timeline.has_begun(stop):
            self._stop_in_mid_swing(stop)
        self._watch_for_goals(last_goals)
        for event in [each for each in self._to_resume if timeline.now > each.end]:
            if self._resume():
                self._to_resume.remove(event)
                self._stopped_at = math.inf
