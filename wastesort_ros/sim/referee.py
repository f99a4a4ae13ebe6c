"""Count collisions and limit violations from what the arm was measured to do."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.picking.scara import LIFT, Scara
from wastesort_ros.sim import sdf, structure
from wastesort_ros.sim.bodies import BodyState
from wastesort_ros.sim.suction import Touch

TOLERANCE = 1.01  # for differencing sampled motion
MAX_LANDING_SLIP = 0.2  # m/s sideways; a faster touch is a swipe, even at the item that was aimed for
TARGET_MEMORY = 0.2  # s; an item that tears off and brushes the cup is still its target
RESTING_SPEED = 0.1  # m/s, vertical
RESTING_SPIN = 2.0  # rad/s
QUANTITIES = ("position", "velocity", "acceleration", "jerk")
LINK_DEPTH = 0.12  # m from the underside of the upper arm to the top of the forearm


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
    def __init__(self, cell: Cell, bins: list[Bin]) -> None:
        self.collisions, self.violations = Tally(), Tally()
        self._arm, self._cup = Scara(cell.arm), cell.arm.cup
        self._base, self._underside = np.array(cell.arm.base), sdf.arm_underside(cell)
        self._rates = np.zeros((3, len(self._arm.names)))
        self._target: int | None = None
        self._target_touched = 0.0
        blocks = [
            block
            for block in (structure.belt_block(cell), *structure.fixed_blocks(cell, bins))
            if np.linalg.norm(self._base.clip(block.low[:2], block.high[:2]) - self._base)
            < sum(cell.arm.links) + sdf.LINK_RADIUS
        ]
        self._highest = max(block.high[2] for block in blocks)
        self._names = np.array([block.name for block in blocks])
        self._low, self._high = (
            np.array([block.low for block in blocks]),
            np.array([block.high for block in blocks]),
        )

    def watch_joints(self, now: float, positions: np.ndarray, velocities: np.ndarray) -> None:
        """Call in every step."""
        acceleration = (velocities - self._rates[0]) / sdf.STEP
        self._rates = np.array([velocities, acceleration, (acceleration - self._rates[1]) / sdf.STEP])
        outside = (positions < self._arm.low - 1e-6) | (positions > self._arm.high + 1e-6)
        broken = np.vstack([outside, np.abs(self._rates) > TOLERANCE * self._arm.limits])
        self.violations.update(now, {f"{self._arm.names[j]} {QUANTITIES[q]}" for q, j in np.argwhere(broken)})

    def _struck(self, points: np.ndarray, radius: float, bottom: float, top: float) -> list[str]:
        """Name the blocks that upright cylinders at (n, 2) points cut into."""
        if not (level := (self._high[:, 2] > bottom) & (self._low[:, 2] < top)).any():
            return []
        gap = np.maximum(
            self._low[level, :2] - points[:, None], points[:, None] - self._high[level, :2]
        ).clip(0)
        return self._names[level][((gap**2).sum(2) < radius**2).any(0)].tolist()

    def _crushes(self, cup: BodyState, touch: Touch) -> bool:
        """Whether the cup presses its target past the stroke; one that tumbles in the air is not pressed."""
        is_still = (
            abs(touch.state.velocity[2]) < RESTING_SPEED and np.linalg.norm(touch.state.spin) < RESTING_SPIN
        )
        return bool(is_still and touch.heights.max() > cup.position[2] + self._cup.stroke)

    def watch_contacts(
        self, now: float, joints: np.ndarray, cup: BodyState, touches: list[Touch], suction: bool
    ) -> None:
        """The target is the item that the cup's centre lands on, in step with it and with suction on."""
        if all(touch.item.id != self._target for touch in touches):
            landings = [
                touch
                for touch in touches
                if suction
                and np.isfinite(touch.heights[0])
                and np.hypot(*touch.slip(cup)[:2]) < MAX_LANDING_SLIP
            ]
            if landings:
                self._target = max(landings, key=lambda touch: touch.heights[0]).item.id
            elif now > self._target_touched + TARGET_MEMORY:
                self._target = None
        if any(touch.item.id == self._target for touch in touches):
            self._target_touched = now
        struck = {
            f"item {touch.item.id}"
            for touch in touches
            if touch.item.id != self._target or self._crushes(cup, touch)
        }
        if joints[LIFT] < self._highest:
            struck.update(
                self._struck(cup.position[None, :2], self._cup.diameter / 2, joints[LIFT], self._underside)
            )
        if self._underside < self._highest:
            corners = np.array([self._base, *self._arm.elbow_and_cup(joints)])
            along_links = np.linspace(corners[:-1], corners[1:], 8).reshape(-1, 2)
            struck.update(
                self._struck(along_links, sdf.LINK_RADIUS, self._underside, self._underside + LINK_DEPTH)
            )
        self.collisions.update(now, struck)
