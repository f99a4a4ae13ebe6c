"""Count collisions and limit violations from what an arm was measured to do."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from wastesort_ros import structure
from wastesort_ros.cell import Arm, Bin, Cell
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.sim.world import sdf
from wastesort_ros.sim.world.bodies import BodyState
from wastesort_ros.sim.world.suction import Touch

TOLERANCE = 1.01  # for differencing sampled motion
MAX_LANDING_SLIP = 0.2  # m/s sideways; a faster touch is a swipe, even at the item that was aimed for
TARGET_MEMORY = 0.2  # s; an item that tears off and brushes the cup is still its target
RESTING_SPEED = 0.1  # m/s, vertical
RESTING_SPIN = 2.0  # rad/s
PRESSING = 0.02  # s for which a cup stays down, unlike one that turns back
QUANTITIES = ("position", "velocity", "acceleration", "jerk")
STEM = 0.15  # m above the lip, over which the cup's outline counts as the arm's


@dataclass(frozen=True)
class Incident:
    time: float
    what: str


class Tally:
    """Counts a condition once for as long as it lasts."""

    def __init__(self) -> None:
        self.incidents: list[Incident] = []
        self._ongoing: set[str] = set()

    def update(self, time: float, conditions: set[str]) -> None:
        self.incidents += [Incident(round(time, 3), what) for what in sorted(conditions - self._ongoing)]
        self._ongoing = conditions


class Referee:
    """Watches one arm."""

    def __init__(self, cell: Cell, bins: list[Bin], arm: Arm, chain: Chain) -> None:
        self.collisions, self.link_collisions, self.violations = Tally(), Tally(), Tally()
        self._arm, self._cup = chain, arm.cup
        self._rates = np.zeros((3, len(self._arm.names)))
        self.target: int | None = None
        self._touched_at = 0.0
        self.stale_moves, self._tallest, self._pressing_since = Tally(), cell.belt.tallest_item, np.inf
        blocks = structure.all_blocks(cell, bins)
        self._names = np.array([block.name for block in blocks])
        self._low = np.array([block.low for block in blocks])
        self._high = np.array([block.high for block in blocks])

    def watch_joints(self, now: float, positions: np.ndarray, velocities: np.ndarray) -> None:
        """Call in every step."""
        acceleration = (velocities - self._rates[0]) / sdf.STEP
        self._rates = np.array([velocities, acceleration, (acceleration - self._rates[1]) / sdf.STEP])
        outside = (positions < self._arm.low - 1e-6) | (positions > self._arm.high + 1e-6)
        broken = np.vstack([outside, np.abs(self._rates) > TOLERANCE * self._arm.limits])
        self.violations.update(now, {f"{self._arm.names[j]} {QUANTITIES[q]}" for q, j in np.argwhere(broken)})

    def _gaps(self, points: np.ndarray) -> np.ndarray:
        """Return (points, blocks, 3): how far outside each block each point is."""
        return np.maximum(np.maximum(self._low - points[:, None], points[:, None] - self._high), 0)

    def watch_links(self, now: float, spheres: np.ndarray, others: dict[str, np.ndarray]) -> None:
        """Rows are x, y, z and radius. `others` names the other arms' spheres and the items' corners."""
        centres, radii = spheres[:, :3], spheres[:, 3:]
        struck = set(self._names[((self._gaps(centres) ** 2).sum(2) < radii**2).any(0)].tolist())
        struck |= {
            name for name, each in others.items() if (cdist(centres, each[:, :3]) < radii + each[:, 3]).any()
        }
        self.link_collisions.update(now, struck)

    def _crushes(self, cup: BodyState, touch: Touch) -> bool:
        """Whether the cup presses its target past the stroke; one that tumbles in the air is not pressed."""
        is_still = (
            abs(touch.state.velocity[2]) < RESTING_SPEED and np.linalg.norm(touch.state.spin) < RESTING_SPIN
        )
        return bool(is_still and touch.heights.max() > cup.position[2] + self._cup.stroke)

    def watch_contacts(self, now: float, cup: BodyState, touches: list[Touch], suction: bool) -> None:
        """The target is the item that the cup's centre lands on, in step with it and with suction on."""
        if all(touch.item.id != self.target for touch in touches):
            landings = [
                touch
                for touch in touches
                if suction
                and np.isfinite(touch.heights[0])
                and np.hypot(*touch.slip(cup)[:2]) < MAX_LANDING_SLIP
            ]
            if landings:
                self.target = max(landings, key=lambda touch: touch.heights[0]).item.id
            elif now > self._touched_at + TARGET_MEMORY:
                self.target = None
        if any(touch.item.id == self.target for touch in touches):
            self._touched_at = now
        struck = {
            f"item {touch.item.id}"
            for touch in touches
            if touch.item.id != self.target or self._crushes(cup, touch)
        }
        height, gaps = cup.position[2], self._gaps(cup.position[None])[0]
        level = (self._high[:, 2] > height) & (self._low[:, 2] < height + STEM)
        struck.update(
            self._names[level & (np.hypot(gaps[:, 0], gaps[:, 1]) < self._cup.diameter / 2)].tolist()
        )
        self.collisions.update(now, struck)
        is_idle = suction and not touches and height < self._tallest and abs(cup.velocity[2]) < RESTING_SPEED
        self._pressing_since = min(self._pressing_since, now) if is_idle else np.inf
        self.stale_moves.update(
            now, {"the cup pressed on nothing"} if now > self._pressing_since + PRESSING else set()
        )
