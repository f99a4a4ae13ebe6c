"""What the planner needs of an arm.

Picks are planned in three coordinates: two of `swing`, which place the cup over the belt, and the `lift`,
which is the height of its lip. The cup always points down and never turns.
"""

from abc import ABC, abstractmethod

import numpy as np

from wastesort_ros.cell import Arm
from wastesort_ros.picking.arms.chain import Chain

SWING, LIFT = slice(-3, -1), slice(-1, None)  # of a state, which ends with the three coordinates
DIFFERENCE = 2e-4  # s


def derivatives(samples: np.ndarray) -> np.ndarray:
    """Map (3, n, k) values, DIFFERENCE apart, to (n, 3, k) states."""
    before, now, after = samples
    return np.stack([now, (after - before) / (2 * DIFFERENCE), (after - 2 * now + before) / DIFFERENCE**2], 1)


def nearby(positions: np.ndarray, velocities: np.ndarray, accelerations: np.ndarray | float) -> np.ndarray:
    """Return the positions DIFFERENCE earlier, now, and DIFFERENCE later."""
    steps = np.array([-DIFFERENCE, 0, DIFFERENCE])[:, None, None]
    return positions + steps * velocities + steps**2 / 2 * accelerations


class Kinematics(ABC):
    limits: np.ndarray  # (3, 3): the velocity, acceleration and jerk of each coordinate
    top: float  # the highest lift
    paces: tuple[float, ...] = (1,)  # shares of those limits to try, until the joints keep to theirs
    span: float  # from the base to the furthest that the cup gets

    def __init__(self, arm: Arm, chain: Chain) -> None:
        self.chain, self.base, self.heading = chain, np.array(arm.base), arm.heading

    @abstractmethod
    def cup(self, swing: np.ndarray) -> np.ndarray:
        """Map (..., 2) swings to points in the cell."""

    @abstractmethod
    def reach(self, xy: np.ndarray) -> np.ndarray:
        """Map (..., 2) points to swings, NaN where out of reach."""

    @abstractmethod
    def joints(self, path: np.ndarray) -> np.ndarray:
        """Map (n, 3, 3) states of the coordinates to (n, 3, joints), NaN where there are none."""

    def follow(
        self, xy: np.ndarray, velocity: np.ndarray, acceleration: np.ndarray | float = 0
    ) -> np.ndarray:
        """Return the (n, 3, 2) states of the swing that keep the cup over n moving points."""
        return derivatives(self.reach(nearby(xy, velocity, acceleration)))
