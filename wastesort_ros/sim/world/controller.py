"""A trajectory controller that keeps the rules of ROS 2 Jazzy's joint_trajectory_controller."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.picking.paths.motion import SHARE_OF_LIMITS, TICK, braking


def _hermite(orders: int) -> np.ndarray:
    """Return the matrix from the first `orders` derivatives at 0 and at 1 to polynomial coefficients."""
    basis = [np.polynomial.Polynomial.basis(power) for power in range(2 * orders)]
    return np.linalg.inv(
        [[term.deriv(order)(end) for term in basis] for end in (0, 1) for order in range(orders)]
    )


HERMITE = {orders: _hermite(orders) for orders in (1, 2, 3)}  # linear, cubic and quintic


@dataclass(frozen=True)
class JointGoal:
    names: list[str]
    stamp: float  # 0 means now
    times: np.ndarray  # from the stamp
    points: np.ndarray  # (times, 1 to 3, joints): positions, then velocities and accelerations if given


class Controller:
    def __init__(self, names: list[str], positions: np.ndarray, lag_steps: int) -> None:
        self._names = names
        self._times, self._points = np.zeros(1), positions[None, None]
        self._delayed = deque([positions] * (lag_steps + 1), maxlen=lag_steps + 1)

    @property
    def ends_at(self) -> float:
        return self._times[-1]

    def check(self, goal: JointGoal, now: float) -> None:
        """Raise the reason for rejecting a goal, if there is one."""
        if sorted(goal.names) != sorted(self._names):
            raise InputError(f"the joints must be {', '.join(self._names)}")
        if not len(goal.times) or not np.isfinite(goal.points).all():
            raise InputError("it has no points, or some are not numbers")
        if (np.diff(goal.times) <= 0).any():
            raise InputError("its times do not increase")
        if goal.points[-1, 1:2].any():
            raise InputError("its last velocity is not zero")
        if goal.stamp and goal.stamp + goal.times[-1] < now:
            raise InputError("it ends in the past")

    def follow(self, goal: JointGoal, now: float, measured: np.ndarray) -> None:
        """Replace the trajectory. Until its first point, the arm heads there from its measured state."""
        times = (goal.stamp or now) + goal.times
        points = goal.points[..., [goal.names.index(name) for name in self._names]]
        if times[0] > now:
            current = np.vstack([measured, np.zeros(len(self._names))])[: points.shape[1]]
            times, points = np.r_[now, times], np.concatenate([current[None], points])
        self._times, self._points = times, points

    def brake(self, now: float, limits: np.ndarray) -> None:
        """Leave the trajectory at its next point, and stop within the limits."""
        after, has_accelerations = int(self._times.searchsorted(now + TICK / 2)), self._points.shape[1] == 3
        if after < len(self._times) and has_accelerations:
            path = braking(self._points[after], limits * SHARE_OF_LIMITS, together=False)
            self._times = np.append(self._times[:after], self._times[after] + np.arange(len(path)) * TICK)
            self._points = np.concatenate([self._points[:after], path])

    def hold(self, positions: np.ndarray) -> None:
        self._times, self._points = np.zeros(1), positions[None, None]

    def setpoint(self, time: float) -> np.ndarray:
        """Call once a step. Return the positions that the drives aim for, which trail the trajectory."""
        after = int(self._times.searchsorted(time, "right"))
        if after == len(self._times):
            self._delayed.append(self._points[-1, 0])
        else:
            orders, span = self._points.shape[1], self._times[after] - self._times[after - 1]
            ends = self._points[after - 1 : after + 1] * span ** np.arange(orders)[:, None]
            powers = ((time - self._times[after - 1]) / span) ** np.arange(2 * orders)
            self._delayed.append(powers @ HERMITE[orders] @ ends.reshape(2 * orders, -1))
        return self._delayed[0]
