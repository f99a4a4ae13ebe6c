"""SCARA kinematics. Joints are shoulder, elbow, lift and wrist; the elbow always bends the positive way."""

import numpy as np

from wastesort_ros.cell import Arm

SHOULDER, ELBOW, LIFT, WRIST = range(4)
RANGE_MARGIN = 0.03  # rad
MIN_ELBOW = 0.2  # rad; a straighter arm cannot move along its own length


class Scara:
    def __init__(self, arm: Arm) -> None:
        self._base, self._heading, self.links = np.array(arm.base), arm.heading, arm.links
        self.names = list(arm.joints)
        self.low, self.high = np.transpose([joint.range for joint in arm.joints.values()])
        # (3, joints): velocity, acceleration and jerk.
        self.limits = np.transpose(
            [
                (j.velocity, j.acceleration, j.acceleration / arm.acceleration_rise)
                for j in arm.joints.values()
            ]
        )
        # With the cup raised and clear of the belt: over the nearest bin.
        nearest = min((bin.centre for bin in arm.bins), key=lambda centre: np.hypot(*(centre - self._base)))
        self.parked = self.assemble(self.reach(np.array(nearest)), self.high[LIFT : LIFT + 1] - 0.01)

    def elbow_and_cup(self, joints: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Map (..., 2 or more) joint positions to two (..., 2) points in the cell."""
        angles = self._heading + np.cumsum(joints[..., :2], -1)
        links = np.stack([np.cos(angles), np.sin(angles)], -1) * np.array(self.links)[:, None]
        elbow = self._base + links[..., 0, :]
        return elbow, elbow + links[..., 1, :]

    def cup(self, joints: np.ndarray) -> np.ndarray:
        return self.elbow_and_cup(joints)[1]

    def reach(self, xy: np.ndarray) -> np.ndarray:
        """Map (..., 2) cup positions to (..., 2) shoulder and elbow angles, NaN where out of reach."""
        (x, y), (first, second) = np.moveaxis(xy - self._base, -1, 0), self.links
        elbow = np.arccos(np.clip((x * x + y * y - first**2 - second**2) / (2 * first * second), -1, 1))
        shoulder = (
            np.arctan2(y, x)
            - np.arctan2(second * np.sin(elbow), first + second * np.cos(elbow))
            - self._heading
        )
        angles = np.stack([(shoulder + np.pi) % (2 * np.pi) - np.pi, elbow], -1)
        inside = ((angles > self.low[:2] + RANGE_MARGIN) & (angles < self.high[:2] - RANGE_MARGIN)).all(-1)
        return np.where((inside & (elbow > MIN_ELBOW))[..., None], angles, np.nan)

    def follow(
        self, xy: np.ndarray, velocity: np.ndarray, acceleration: np.ndarray | float = 0
    ) -> np.ndarray:
        """Return (n, 3, 2) angles, rates and accelerations that keep the cup over n moving points."""
        h = 2e-4
        steps = np.array([-h, 0, h])[:, None, None]
        before, now, after = self.reach(xy + steps * velocity + steps**2 / 2 * acceleration)
        return np.stack([now, (after - before) / (2 * h), (after - 2 * now + before) / h**2], 1)

    @staticmethod
    def assemble(swing: np.ndarray, lift: np.ndarray) -> np.ndarray:
        """Join (..., 2) and (..., 1) into (..., 4). The wrist undoes the swing, so the cup never turns."""
        return np.concatenate([swing, lift, -swing.sum(-1, keepdims=True)], -1)
