"""A SCARA, whose swing is its shoulder and elbow. Seen from above, the elbow bends left at each pick."""

import numpy as np

from wastesort_ros.cell import Arm
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.arms.kinematics import Kinematics

RANGE_MARGIN = 0.03  # rad
ROUNDING = 5e-5  # m or rad; as from writing pi as 3.1416
MIN_ELBOW = 0.2  # rad; a straighter arm cannot move along its own length


def _roles(chain: Chain) -> list[int]:
    """Return the places of the shoulder, elbow, lift and wrist. Makers put the last two either way round."""
    return [0, 1, 3, 2] if chain.turns[2] else [0, 1, 2, 3]


def _upward(chain: Chain) -> np.ndarray:
    """Return the upward part of each of those joints' axes: 1 or -1 in a SCARA."""
    return chain.twists[_roles(chain), [5, 5, 2, 5]]


def _links(chain: Chain) -> np.ndarray:
    """Return the shoulder, then the vectors on to the elbow, the wrist and the cup, as complex numbers."""
    twists, signs = chain.twists[_roles(chain)], np.sign(_upward(chain))
    axes = [1j * signs[joint] * complex(*twists[joint, :2]) for joint in (0, 1, 3)]
    return np.diff([0, *axes, complex(*chain.tool_at_zero[:2, 3])])


class Scara(Kinematics):
    @staticmethod
    def describes(arm: Arm, chain: Chain) -> bool:
        """Whether the joints are shoulder, elbow, lift and wrist, all upright, and straight at zero."""
        if len(chain.turns) != 4 or chain.turns[_roles(chain)].tolist() != [True, True, False, True]:
            return False
        if arm.posture and (chain.turns[2] or _upward(chain).min() < 0):
            return False  # the posture chooses its branch, which may be the other one
        _, first, second, aside = _links(chain)
        askew = [aside, np.angle(first * second.conjugate())]
        return bool(np.allclose(abs(_upward(chain)), 1, 0, 1e-6) and np.allclose(askew, 0, atol=ROUNDING))

    def __init__(self, arm: Arm, chain: Chain) -> None:
        super().__init__(arm, chain)
        shoulder, first, second, _ = _links(chain)
        self.base, self.heading = np.array([shoulder.real, shoulder.imag]), float(np.angle(first))
        self.links = float(abs(first)), float(abs(second))
        self._roles, self._signs = _roles(chain), np.sign(_upward(chain))
        low, high = np.sort(np.array([chain.low, chain.high])[:, self._roles] * self._signs, axis=0)
        self._height_at_zero = chain.tool_at_zero[2, 3]  # of the lip
        self.limits, self.top = chain.limits[:, self._roles[:3]], self._height_at_zero + high[2]
        self.span = sum(self.links)
        self._low = np.maximum(low[:2] + RANGE_MARGIN, [-np.inf, MIN_ELBOW])
        self._high = high[:2] - RANGE_MARGIN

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
        joints[:, 0, 2] -= self._height_at_zero
        return (joints * self._signs)[..., self._roles]  # swapping the last two is its own inverse
