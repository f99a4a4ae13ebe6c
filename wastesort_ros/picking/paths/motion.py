"""Jerk-limited joint motion, sampled on one grid of ticks so that any two motions can be joined.

A state is (3, joints): position, velocity and acceleration. A path is (ticks, 3, joints).
"""

import math
from dataclasses import dataclass

import numpy as np
from ruckig import ControlInterface, InputParameter, Ruckig, RuckigError, Synchronization, Trajectory

TICK = 0.01  # s

# Of the velocity, acceleration and jerk limits. The controller's splines overshoot the samples' jerk.
SHARE_OF_LIMITS = np.array([[0.98], [0.97], [0.86]])


class NoMotion(Exception):
    """No safe motion does what was asked."""


class PastLimit(NoMotion):
    """A slower motion might."""


def ticks(seconds: float) -> int:
    return math.ceil(seconds / TICK - 1e-6)


def at_rest(positions: np.ndarray) -> np.ndarray:
    return np.stack([positions, np.zeros_like(positions), np.zeros_like(positions)])


def _solve(
    start: np.ndarray,
    goal: np.ndarray | None,
    limits: np.ndarray,
    seconds: float | None = None,
    downward: float | None = None,
    together: bool = True,
) -> Trajectory:
    problem = InputParameter(joints := start.shape[1])
    problem.current_position, problem.current_velocity, problem.current_acceleration = start.tolist()
    problem.max_velocity, problem.max_acceleration, problem.max_jerk = limits.tolist()
    problem.minimum_duration = seconds
    problem.synchronization = Synchronization.Time if together else Synchronization.No
    if downward:
        problem.min_acceleration = [-downward] * joints
    if goal is None:
        problem.control_interface = ControlInterface.Velocity
    else:
        problem.target_position, problem.target_velocity, problem.target_acceleration = goal.tolist()
    try:
        Ruckig(joints).calculate(problem, solution := Trajectory(joints))
    except RuckigError as error:
        raise NoMotion(str(error)) from error
    return solution


def _sample(solution: Trajectory) -> np.ndarray:
    return np.array([solution.at_time(tick * TICK) for tick in range(ticks(solution.duration) + 1)])


def quickest(
    start: np.ndarray, positions: np.ndarray, limits: np.ndarray, downward: float | None = None
) -> np.ndarray:
    """Return the quickest path to rest at `positions`. `downward` bounds the negative acceleration."""
    path = _sample(_solve(start, at_rest(positions), limits, downward=downward))
    path[-1] = at_rest(positions)
    return path


def braking(start: np.ndarray, limits: np.ndarray, together: bool = True) -> np.ndarray:
    """Unless they stop `together`, each joint stops as soon as it can, so that a lift sinks no further."""
    path = _sample(_solve(start, None, limits, together=together))
    path[-1, 1:] = 0
    return path


def timed(start: np.ndarray, goal: np.ndarray, limits: np.ndarray, count: int) -> np.ndarray | None:
    """Return a path that is in the goal state after exactly `count` ticks, if there is one."""
    solution = _solve(start, goal, limits, count * TICK)
    return _sample(solution) if abs(solution.duration - count * TICK) < 1e-9 else None


def rest_to_rest(change: np.ndarray, limits: np.ndarray) -> np.ndarray:
    """Estimate the times for (..., coordinates) changes."""
    distance, (speed, acceleration, jerk) = np.abs(change), limits
    peak = np.minimum(speed, np.sqrt(distance * acceleration)) + 1e-9
    return (distance / peak + peak / acceleration + acceleration / jerk).max(-1)


def peak_rates(path: np.ndarray) -> np.ndarray:
    """Return the (3, joints) largest speed, acceleration and jerk, after the first state."""
    return np.abs([path[1:, 1], path[1:, 2], np.diff(path[:, 2], axis=0) / TICK]).max(1, initial=0)


def held(path: np.ndarray, count: int, delay: int = 0) -> np.ndarray:
    """Return `count` ticks of a path that waits `delay` ticks at its start and then stays at its end."""
    return path.take(np.arange(-delay, count - delay), 0, mode="clip")


@dataclass(frozen=True)
class Motion:
    """A path with its place in time. It ends at rest and stays there.

    Its columns are the joints, then the three coordinates of the cup, which are NaN where only the
    joints were planned.
    """

    start: int  # ticks since the clock's zero
    path: np.ndarray

    @classmethod
    def of_joints(cls, start: int, joints: np.ndarray) -> "Motion":
        return cls(start, np.concatenate([joints, np.full((len(joints), 3, 3), np.nan)], -1))

    @property
    def end(self) -> int:
        return self.start + len(self.path) - 1

    @property
    def joints(self) -> np.ndarray:
        return self.path[..., :-3]

    def state(self, tick: int) -> np.ndarray:
        return self.path[min(max(tick - self.start, 0), len(self.path) - 1)]

    def since(self, tick: int) -> "Motion":
        return Motion(tick, self.path[min(tick - self.start, len(self.path) - 1) :])

    def then(self, following: "Motion", since: int) -> "Motion":
        """Return this motion from tick `since` until `following` takes over."""
        before = held(self.path, following.start - since, self.start - since)
        return Motion(since, np.concatenate([before, following.path]))
