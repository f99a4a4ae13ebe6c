"""Put another planner's rest-to-rest trajectory on the ticks, with a bounded jerk."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicHermiteSpline
from scipy.ndimage import uniform_filter1d

from wastesort_ros.picking.paths.motion import TICK, ticks


def easing(limits: np.ndarray) -> int:
    """Return the ticks over which the acceleration can swing from one limit to the other."""
    return ticks((2 * limits[1] / limits[2]).max())


@dataclass(frozen=True)
class Route:
    times: np.ndarray
    positions: np.ndarray  # (times, joints)
    velocities: np.ndarray

    def least_ticks(self, ease: int) -> int:
        return ticks(self.times[-1]) + ease + 1

    def retimed(self, count: int, ease: int) -> np.ndarray:
        """Return a path that is slowed evenly to take `count` ticks.

        A mean over `ease` ticks bounds the jerk. The samples are then the control points of a cubic B-spline,
        whose positions, velocities and accelerations agree with each other exactly.
        """
        curve = CubicHermiteSpline(self.times, self.positions, self.velocities)
        samples = curve(np.linspace(0, self.times[-1], count - ease))
        padded = np.pad(samples, ((ease + 1, ease + 1), (0, 0)), "edge")
        means = uniform_filter1d(padded, ease, axis=0)[ease // 2 :][: count + 3]
        before, now, after = means[:-2], means[1:-1], means[2:]
        path = np.stack(
            [
                (before + 4 * now + after) / 6,
                (after - before) / (2 * TICK),
                (after - 2 * now + before) / TICK**2,
            ],
            1,
        )
        path[[0, -1], 0], path[[0, -1], 1:] = self.positions[[0, -1]], 0
        return path
