"""What the arm can do in its cell, and the moves that are not picks."""

import numpy as np

from wastesort_ros.cell import Cell
from wastesort_ros.errors import InputError
from wastesort_ros.picking import clearance
from wastesort_ros.picking.belt_map import Target
from wastesort_ros.picking.motion import SHARE_OF_LIMITS, TICK, Motion, NoMotion, braking, held, quickest
from wastesort_ros.picking.scara import LIFT, Scara

MAX_INSET = 0.115  # m from a bin's wall; a larger item brushes the rim and still falls in
HOMING_SHARE = 0.25


class ArmMoves:
    def __init__(self, cell: Cell) -> None:
        self.cell, self.arm = cell, Scara(cell.arm)
        limits = self.arm.limits * SHARE_OF_LIMITS
        self.swing_limits, self.lift_limits = limits[:, :2], limits[:, LIFT : LIFT + 1]
        self.top = self.arm.high[LIFT] - 0.003
        self.clear = max(cell.belt.tallest_item, *(bin.rim for bin in cell.arm.bins)) + clearance.TOP_MARGIN
        if np.isnan(self.arm.parked).any():
            raise InputError("the arm parks over the centre of its nearest bin, which is out of its reach")
        self.over_belt = self.arm.reach(np.array([cell.arm.base[0], 0]))
        if np.isnan(self.over_belt).any():
            raise InputError("the middle of the cell's belt is out of the arm's reach")
        if self.clear > self.top:
            raise InputError(
                "the cell's lift cannot raise the cup above belt.tallest_item and the bins' rims"
            )
        for bin in cell.arm.bins:
            if np.isnan(self.drop_points(bin.label, np.full(2, np.inf))).all():
                raise InputError(f"the cell's {bin.label!r} bin is out of the arm's reach")

    def can_press(self, target: Target) -> bool:
        """An item of unknown height is pressed as if it were flat, which only a long-stroke cup survives."""
        return bool(target.footprint.size[2]) or self.cell.arm.cup.stroke >= self.cell.belt.tallest_item

    def drop_points(self, label: str, half_size: np.ndarray, offset: np.ndarray | float = 0) -> np.ndarray:
        """Return (9, 2) swing angles that hold an item over its bin, NaN for those out of reach."""
        bin = self.cell.bins[label]
        slack = (np.divide(bin.size, 2) - np.minimum(half_size + 0.025, MAX_INSET)).clip(0)
        return self.arm.reach(bin.centre + np.mgrid[-1:2, -1:2].reshape(2, -1).T * slack + offset)

    def drop_point(self, target: Target, swing: np.ndarray) -> np.ndarray:
        footprint = target.footprint
        cos, sin = abs(np.cos(footprint.yaw)), abs(np.sin(footprint.yaw))
        half_size = np.array([[cos, sin], [sin, cos]]) @ footprint.size[:2] / 2
        points = self.drop_points(target.label, half_size, footprint.grasp[:2] - footprint.centre)
        if np.isnan(points).all():
            raise NoMotion("the bin is out of reach")
        return points[np.nanargmin(np.linalg.norm(self.arm.cup(points) - self.arm.cup(swing), axis=1))]

    def join(self, start: int, swing: np.ndarray, lift: np.ndarray) -> Motion:
        count = max(len(swing), len(lift))
        return self._checked(Motion(start, self.arm.assemble(held(swing, count), held(lift, count))))

    def _checked(self, motion: Motion) -> Motion:
        path, arm = motion.path, self.arm
        rates = np.abs([path[1:, 1], path[1:, 2], np.diff(path[:, 2], axis=0) / TICK]).max(1, initial=0)
        if not (((path[:, 0] >= arm.low) & (path[:, 0] <= arm.high)).all() and (rates <= arm.limits).all()):
            raise NoMotion("a joint would pass its limit")
        return motion

    def rise(self, state: np.ndarray) -> np.ndarray:
        """Return the lift's path to rest above anything that the belt may carry."""
        lift = state[:, LIFT : LIFT + 1]
        settled = not lift[1:].any() and lift[0, 0] >= self.clear
        return lift[None] if settled else quickest(lift, np.array([self.top]), self.lift_limits)

    def halt(self, start: int, state: np.ndarray) -> Motion:
        """Brake, and raise the cup out of the way of the items that keep coming."""
        swing, lift = braking(state[:, :2], self.swing_limits), self.rise(state)
        count = max(len(swing), len(lift))
        path = self.arm.assemble(held(swing, count), held(lift, count))
        path[:, 0, -1] += state[0, -1] - path[0, 0, -1]  # while homing, the wrist is not yet in line
        return Motion(start, path)

    def home(self, start: int, state: np.ndarray, swing: np.ndarray) -> Motion:
        """From rest anywhere: up, then slowly to the given swing angles."""
        parked = self.arm.assemble(swing, self.arm.parked[LIFT : LIFT + 1])
        limits = self.arm.limits * HOMING_SHARE
        up = quickest(state, np.where(np.arange(4) == LIFT, parked, state[0]), limits)
        return Motion(start, np.concatenate([up[:-1], quickest(up[-1], parked, limits)]))
