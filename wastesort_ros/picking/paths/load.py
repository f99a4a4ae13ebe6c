"""How hard the arm may accelerate before an item tears off the cup."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.cell import Cell, Cup
from wastesort_ros.picking.paths.clearance import item_height
from wastesort_ros.picking.paths.motion import TICK, held
from wastesort_ros.picking.targets.target import Target

GRAVITY = 9.81
USED_SHARE = 0.84  # of what the cup holds
LIFTING_SHARE = 0.65  # of the peel moment; the rest is left for the swing
AIM_ERROR = 0.009  # m between the cup and the centre of mass, at best
MIN_ACCELERATION = 2.0  # m/s²


def _accelerations(places: np.ndarray) -> np.ndarray:
    return np.diff(places, 2, axis=0) / TICK**2


@dataclass(frozen=True)
class Load:
    """With a the sideways and b the upward acceleration: pull = m (g + b) and shear = m a.

    The peel has the parts m a drop and m (g + b) offset. They add as if at right angles, since the
    offset's direction is not known and the mass is the most that its class is taken to have.
    """

    cup: Cup
    mass: float
    drop: float  # of the centre of mass below the cup
    offset: float  # of the centre of mass beside the cup

    @classmethod
    def of(cls, target: Target, cell: Cell, cup: Cup) -> "Load":
        footprint = target.body
        # A bottle's centre of mass is about a tenth of its length from its middle, and the grasp follows it.
        aside = np.linalg.norm(footprint.grasp[:2] - footprint.centre) - 0.12 * footprint.size[:2].max()
        return cls(
            cup,
            max(cell.masses.get(label, 0) for label in target.plausible),
            item_height(footprint, cell) / 2,
            AIM_ERROR + max(0, float(aside)),
        )

    @property
    def upward(self) -> float:
        """The most that the lift may accelerate."""
        most = min(self.cup.pull, LIFTING_SHARE * self.cup.peel / self.offset) * USED_SHARE / self.mass
        return max(MIN_ACCELERATION, most - GRAVITY)

    def sideways(self, upward: np.ndarray | float) -> np.ndarray:
        """Return the most that the swing may accelerate, while the lift does so by `upward`."""
        peel, hanging = USED_SHARE * self.cup.peel / self.mass, (GRAVITY + upward) * self.offset
        peel_left = np.sqrt(np.maximum(peel**2 - hanging**2, 0))
        most = np.minimum(USED_SHARE * self.cup.shear / self.mass, peel_left / self.drop)
        return np.maximum(most, MIN_ACCELERATION)

    def _strain(self, sideways: np.ndarray, upward: np.ndarray) -> float:
        """Return the largest share of the cup's sideways hold that these accelerations take."""
        return float((sideways / self.sideways(upward)).max(initial=0))

    def strain_of_swing(self, places: np.ndarray, upward: np.ndarray) -> float:
        """For an upright cup at (ticks, 2) places. `upward` is from a lift that the cup is known to bear."""
        sideways = np.linalg.norm(_accelerations(places), axis=1)
        return self._strain(sideways, held(upward, len(places))[1:-1])

    def bears(self, poses: np.ndarray, share: float = 1) -> bool:
        """Whether the item stays on through the cup's (ticks, 4, 4) poses, tilted or not."""
        pull = _accelerations(poses[:, :3, 3]) + np.array([0, 0, GRAVITY])
        along = np.einsum("ni,ni->n", pull, poses[1:-1, :3, 2]) * np.sign(poses[0, 2, 2])
        sideways, upward = np.sqrt(np.maximum((pull**2).sum(1) - along**2, 0)), along - GRAVITY
        return bool((upward < share * self.upward).all()) and self._strain(sideways, upward) < share
