"""What one arm can do in its cell, and the moves that are not picks."""

from contextlib import suppress

import numpy as np

from wastesort_ros.cell import Arm, Bin, Cell
from wastesort_ros.errors import InputError
from wastesort_ros.picking import clearance
from wastesort_ros.picking.arms import load_arm
from wastesort_ros.picking.arms.articulated import converge
from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.footprint import Footprint
from wastesort_ros.picking.motion import (
    SHARE_OF_LIMITS,
    Motion,
    NoMotion,
    PastLimit,
    at_rest,
    braking,
    held,
    peak_rates,
    quickest,
)

RIM_MARGIN = 0.025  # m between an item and its bin's walls
MAX_INSET = 0.125  # m from a bin's wall; a larger item brushes the rim and still falls in
ZONE_MARGIN = 0.03  # m that each of two arms keeps from the line between them
LONGEST_THROW = 0.7  # m
HOMING_SHARE = 0.25
MOST_OF_LIMITS = np.array([[0.99], [0.98], [0.88]])  # at the samples; the splines between them take the rest


def aiming_slack(bin: Bin, footprint: Footprint) -> np.ndarray:
    """Return how far from a bin's centre an item may come down, along x and y."""
    return np.maximum(np.divide(bin.size, 2) - np.minimum(footprint.half_extent + RIM_MARGIN, MAX_INSET), 0)


def _zone(cell: Cell, arm: Arm) -> tuple[float, float]:
    """Arms that share a belt each keep to their own stretch of it, so no timing can bring them together."""
    bases = np.array([-np.inf, *(each.base[0] for each in cell.arms), np.inf])
    lines = (bases[1:] + bases[:-1]) / 2
    index = cell.arms.index(arm)
    return lines[index] + ZONE_MARGIN, lines[index + 1] - ZONE_MARGIN


class ArmMoves:
    def __init__(self, cell: Cell, spec: Arm, valve_is_known: bool = False) -> None:
        self.cell, self.spec, self.arm = cell, spec, load_arm(spec)
        self.chain, self.zone = self.arm.chain, _zone(cell, spec)
        self.limits = self.arm.limits * SHARE_OF_LIMITS
        self.throw_speed = cell.planner.throw_speed * (valve_is_known or spec.cup.calibrated)
        self.top = self.arm.top - 0.003
        self._rest_height = self.top - 0.007
        self.clear = max(cell.belt.tallest_item, *(bin.rim for bin in cell.bins)) + clearance.TOP_MARGIN
        self.bins = clearance.bin_boxes(cell.bins)
        belt = cell.belt
        loaded = [
            (belt.start + belt.end) / 2,
            0,
            (belt.end - belt.start) / 2,
            belt.width / 2,
            0,
            belt.tallest_item,
        ]
        self._blocks = np.vstack([self.bins, loaded])

        nearest = min(
            (bin.centre for bin in spec.bins), key=lambda centre: np.hypot(*(centre - self.arm.base))
        )
        self.parked = self.reach(np.array(nearest))
        middle = self.reach(np.outer(spec.base[0] + np.arange(0, self.arm.span, 0.05), [1, 0]))
        self.over_belt = middle[np.isfinite(middle[:, 0]).argmax()]
        self._check_cell()

    def _check_cell(self) -> None:
        name = repr(self.spec.name)
        if np.isnan(self.parked).any():
            raise InputError(f"{name} parks over the centre of its nearest bin, which is out of its reach")
        if np.isnan(self.over_belt).any():
            raise InputError(f"the middle of the cell's belt is out of the reach of {name}")
        if self.clear > self.top:
            raise InputError(f"{name} cannot raise its cup above belt.tallest_item and the bins' rims")
        large = Footprint(np.zeros(2), np.ones(3), 0, np.zeros(3))
        for bin in self.spec.bins:
            if np.hypot(*(bin.centre - self.arm.base)) > self.arm.span + LONGEST_THROW:
                raise InputError(f"the {bin.label!r} bin is out of the arm's reach, even by a throw")
            if not self.throw_speed and np.isnan(self.drop_points(bin, large)).all():
                raise InputError(f"the {bin.label!r} bin is out of the reach of {name}, which may not throw")
        try:
            self.check(self.resting(self.parked)[None])
        except NoMotion as problem:
            raise InputError(f"{name} cannot park over its nearest bin: {problem}") from problem

    def reach(self, xy: np.ndarray) -> np.ndarray:
        """Map (..., 2) points to swings; NaN for those out of reach or too near another arm's stretch."""
        margin = self.chain.radii.max(initial=0)
        inside = (xy[..., :1] > self.zone[0] + margin) & (xy[..., :1] < self.zone[1] - margin)
        return np.where(inside, self.arm.reach(xy), np.nan)

    def can_press(self, footprint: Footprint) -> bool:
        """An item of unknown height is pressed as if it were flat, which only a long-stroke cup survives."""
        return bool(footprint.size[2]) or self.spec.cup.stroke >= self.cell.belt.tallest_item

    def drop_points(self, bin: Bin, footprint: Footprint) -> np.ndarray:
        """Return (9, 2) swings that hold an item over a bin, NaN for those out of reach."""
        aims = bin.centre + np.mgrid[-1:2, -1:2].reshape(2, -1).T * aiming_slack(bin, footprint)
        return self.reach(aims + footprint.grasp[:2] - footprint.centre)

    def drop_point(self, bin: Bin, footprint: Footprint, near: np.ndarray) -> np.ndarray:
        if np.isnan(points := self.drop_points(bin, footprint)).all():
            raise NoMotion("the bin is out of reach")
        return points[np.nanargmin(np.linalg.norm(self.arm.cup(points) - near, axis=1))]

    def resting(self, swing: np.ndarray) -> np.ndarray:
        """Return the state of the arm at rest, with its cup raised."""
        return self._with_joints(at_rest(np.append(swing, self._rest_height))[None])[0]

    def _with_joints(self, path: np.ndarray) -> np.ndarray:
        return np.concatenate([self.arm.joints(path), path], -1)

    def join(self, swing: np.ndarray, lift: np.ndarray) -> np.ndarray:
        """Return the whole arm's path, once it has passed `check`."""
        count = max(len(swing), len(lift))
        self.check(path := self._with_joints(np.concatenate([held(swing, count), held(lift, count)], -1)))
        return path

    def check(self, path: np.ndarray) -> None:
        """Raise NoMotion if a joint passes a limit or a link meets the belt's load, a bin or another arm."""
        chain, joints = self.chain, path[..., :-3]
        within = (joints[:, 0] >= chain.low) & (joints[:, 0] <= chain.high)
        if not (within.all() and (peak_rates(joints) <= chain.limits * MOST_OF_LIMITS).all()):
            raise PastLimit("a joint would pass its limit")
        self._check_links(joints[::-2, 0])

    def _check_links(self, positions: np.ndarray) -> None:
        centres, radii = self.chain.spheres(positions), self.chain.radii[:, None]
        x, bottoms = centres[..., 0], centres[..., 2] - radii
        if ((x - radii < self.zone[0]) | (x + radii > self.zone[1])).any():
            raise NoMotion("a link would leave the arm's own stretch of belt")
        if (low := bottoms < self.clear).any():
            sizes = np.broadcast_to(radii, low.shape)[low][:, None, None]
            near = (
                np.abs(centres[low][:, None, :2] - self._blocks[:, :2]) < self._blocks[:, 2:4] + sizes
            ).all(-1)
            if (near & (bottoms[low][:, None] < self._blocks[:, 5])).any():
                raise NoMotion("a link would strike a bin or what the belt carries")

    def halt(self, start: int, state: np.ndarray) -> Motion:
        """Brake, and raise the cup out of the way of the items that keep coming."""
        if np.isfinite(state).all():
            lift = state[:, LIFT]
            settled = not lift[1:].any() and lift[0, 0] >= self.clear
            for pace in self.arm.paces:
                limits = self.paced(pace)
                with suppress(NoMotion):
                    rise = lift[None] if settled else quickest(lift, np.array([self.top]), limits[:, LIFT])
                    return Motion(start, self.join(braking(state[:, SWING], limits[:, SWING]), rise))
        # Each joint on its own, as hard as it may. The arm then homes before it picks again.
        stopping = braking(state[:, :-3], self.chain.limits * SHARE_OF_LIMITS)
        return self._in_joints(start, np.concatenate([stopping[:-1], self._raise(stopping[-1])]))

    def paced(self, pace: float) -> np.ndarray:
        """Return the limits of the coordinates, eased."""
        return self.limits * [[pace**0.5], [pace**2], [pace**2]]

    @staticmethod
    def _in_joints(start: int, joints: np.ndarray) -> Motion:
        return Motion(start, np.concatenate([joints, np.full((len(joints), 3, 3), np.nan)], -1))

    def _raise(self, joints: np.ndarray) -> np.ndarray:
        """From rest anywhere, take the cup up as it is, if it is low and can be raised."""
        pose = self.chain.tool(joints[:1])[0]
        if pose[2, 3] >= self.clear:
            return joints[None]
        above = np.append(pose[:2, 3], self._rest_height)[None]
        (raised,), _, (solved,) = converge(self.chain, joints[:1], above, pose[:3, :3], 12)
        if not solved or (raised != raised.clip(self.chain.low, self.chain.high)).any():
            return joints[None]
        return quickest(joints, raised, self.chain.limits * HOMING_SHARE)

    def home(self, start: int, state: np.ndarray, swing: np.ndarray) -> Motion:
        """From rest anywhere: up, then slowly to the given swing."""
        goal, up = self.resting(swing), self._raise(state[:, :-3])
        across = quickest(up[-1], goal[0, :-3], self.chain.limits * HOMING_SHARE)
        self._check_links(across[:, 0])
        motion = self._in_joints(start, np.concatenate([up[:-1], across]))
        motion.path[-1] = goal
        return motion
