"""A SCARA, whose swing is its shoulder and elbow. The elbow bends the positive way at each pick."""

import numpy as np

from wastesort_ros.cell import Arm
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.arms.kinematics import Kinematics

RANGE_MARGIN = 0.03  # rad
MIN_ELBOW = 0.2  # rad; a straighter arm cannot move along its own length


def _links(chain: Chain) -> np.ndarray:
    """Return the shoulder, then the vectors on to the elbow, the wrist and the cup, as complex numbers."""
    axes = [1j * complex(*chain.twists[joint, :2]) for joint in (0, 1, 3)]
    return np.diff([0, *axes, complex(*chain.tool_at_zero[:2, 3])])


class Scara(Kinematics):
    @staticmethod
    def describes(chain: Chain) -> bool:
        """Whether the joints are shoulder, elbow, lift and wrist, all upward, and straight at zero."""
        if chain.turns.tolist() != [True, True, False, True]:
            return False
        _, first, second, aside = _links(chain)
        upward = chain.twists[range(4), [5, 5, 2, 5]]
        return bool(np.allclose([*upward - 1, aside, np.angle(first * second.conjugate())], 0, atol=1e-6))

    def __init__(self, arm: Arm, chain: Chain) -> None:
        super().__init__(arm, chain)
        shoulder, first, second, _ = _links(chain)
        self.base, self.heading = np.array([shoulder.real, shoulder.imag]), float(np.angle(first))
        self.links = float(abs(first)), float(abs(second))
        self._lowest = chain.tool_at_zero[2, 3]  # the lip's height with the lift at zero
        self.limits, self.top, self.span = chain.limits[:, :3], self._lowest + chain.high[2], sum(self.links)
        self._low = np.maximum(chain.low[:2] + RANGE_MARGIN, [-np.inf, MIN_ELBOW])
        self._high = chain.high[:2] - RANGE_MARGIN

    def cup(self, swing: np.ndarray) -> np.ndarray:
        first = self.heading + swing[..., :1]
        point = self.links[0] * np.exp(1j * first) + self.links[1] * np.exp(1j * (first + swing[..., 1:2]))
        return self.base + point.view(float)

    def reach(self, xy: np.ndarray) -> np.ndarray:
        x, y, (first, second) = xy[..., 0] - self.base[0], xy[..., 1] - self.base[1], self.links
        cosine = ((x * x + y * y - first**2 - second**2) / (2 * first * second)).clip(-1, 1)
        elbow = np.arccos(cosine)
        shoulder = np.arctan2(y, x) - np.arctan2(second * np.sin(elbow), first + second * cosine)
        angles = np.stack([(shoulder - self.heading + np.pi) % (2 * np.pi) - np.pi, elbow], -1)
        angles[~((angles > self._low) & (angles < self._high)).all(-1)] = np.nan
        return angles

    def joints(self, path: np.ndarray) -> np.ndarray:
        wrist = -path[..., :2].sum(-1, keepdims=True)  # undoes the swing
        joints = np.concatenate([path, wrist], -1)
        joints[:, 0, 2] -= self._lowest
        return joints
