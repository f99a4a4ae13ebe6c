"""An arm's latest joint states, and whether they follow its trajectory."""

import numpy as np

from wastesort_ros.picking.paths.motion import TICK, Motion, held, ticks

MAX_AGE = 0.25  # s
MAX_ERROR = 0.05  # rad or m, from where the arm should be
MAX_LAG = ticks(0.05)
ASTRAY_FOR = ticks(0.1)  # before the arm is given up
AT_REST = 0.01  # rad/s or m/s


class JointFeedback:
    def __init__(self) -> None:
        self.time, self.positions, self.velocities = -np.inf, np.zeros(0), np.zeros(0)
        self.astray_since: int | None = None

    def read(self, time: float, positions: np.ndarray, velocities: np.ndarray) -> None:
        self.time, self.positions, self.velocities = time, positions, velocities

    def is_fresh(self, now: float) -> bool:
        return abs(now - self.time) < MAX_AGE

    @property
    def is_at_rest(self) -> bool:
        return bool(np.abs(self.velocities).max() < AT_REST)

    def around(self, tick: int) -> np.ndarray:
        """Return the positions at that tick and the next, carried on from the reading."""
        ahead = np.clip(tick * TICK - self.time, -MAX_AGE, MAX_AGE) + np.array([[0], [TICK]])
        return self.positions + ahead * self.velocities

    def has_left(self, motion: Motion, tick: int) -> bool:
        """Whether the arm has for a while been away from everywhere it was told to be in the last moments.

        A protective stop looks like this: by default the controller runs on, and reports success.
        """
        if (since := ticks(self.time) - motion.start) > 0:
            expected = held(motion.joints[:, 0], MAX_LAG + 1, MAX_LAG - 1 - since)
            error = np.abs(self.positions - self.positions.clip(expected.min(0), expected.max(0))).max()
            self.astray_since = (self.astray_since or tick) if error > MAX_ERROR else None
        return self.astray_since is not None and tick >= self.astray_since + ASTRAY_FOR
