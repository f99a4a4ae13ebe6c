"""What one arm can do in its cell, and the moves that are not picks."""

from collections.abc import Callable

import numpy as np

from wastesort_ros.cell import Arm, Bin, Cell
from wastesort_ros.errors import InputError
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.arms import load_arm
from wastesort_ros.picking.arms.articulated import converge
from wastesort_ros.picking.arms.kinematics import Kinematics
from wastesort_ros.picking.paths import clearance
from wastesort_ros.picking.paths.motion import (
    SHARE_OF_LIMITS,
    Motion,
    NoMotion,
    PastLimit,
    at_rest,
    held,
    peak_rates,
    quickest,
)

RIM_MARGIN = 0.025  # m between an item and its bin's walls
MAX_INSET = 0.125  # m from a bin's wall; a larger item brushes the rim and still falls in
ZONE_MARGIN = 0.03  # m that each of two arms keeps from the line between them
LONGEST_THROW = 0.7  # m
HOMING_SHARE = 0.25
OBSTACLE_MARGIN = 0.015  # m; also covers the way between two checked samples
STEM_PITCH = 0.02  # m
MOST_OF_LIMITS = np.array([[0.99], [0.98], [0.88]])  # at the samples; the splines between them take the rest


def aiming_slack(bin: Bin, footprint: Footprint) -> np.ndarray:
    """Return how far from a bin's centre an item may come down, along x and y."""
    return np.maximum(np.divide(bin.size, 2) - np.minimum(footprint.half_extent + RIM_MARGIN, MAX_INSET), 0)


def zone_of(cell: Cell, arm: Arm) -> tuple[float, float]:
    """Arms that share a belt each keep to their own stretch of it, so no timing can bring them together."""
    bases = np.array([-np.inf, *(each.base[0] for each in cell.arms), np.inf])
    lines = (bases[1:] + bases[:-1]) / 2
    index = cell.arms.index(arm)
    return lines[index] + ZONE_MARGIN, lines[index + 1] - ZONE_MARGIN


def within_zone(zone: tuple[float, float], arm: Kinematics, xy: np.ndarray) -> np.ndarray:
    """Return (..., 1): whether the cup can be over each point without a link leaving the arm's stretch."""
    (first, last), margin = zone, arm.chain.radii.max(initial=0)
    return (xy[..., :1] > first + margin) & (xy[..., :1] < last - margin)


class ArmMoves:
    def __init__(self, cell: Cell, spec: Arm, valve_is_known: bool = False) -> None:
        self.cell, self.spec, self.arm = cell, spec, load_arm(spec)
        self.chain, self.zone = self.arm.chain, zone_of(cell, spec)
        self.set_speed(1)
        self.throw_speed = cell.planner.throw_speed * (valve_is_known or spec.cup.calibrated)
        self.top = self.arm.top - 0.003
        self.rest_height = self.top - 0.007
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
        self._obstacles = np.reshape([(each.low, each.high) for each in cell.obstacles], (-1, 2, 3))

        self._nearest = min(spec.bins, key=lambda bin: np.hypot(*(bin.centre - self.arm.base)))
        self.parked = self.reach(np.array(self._nearest.centre))
        middle = self.reach(np.outer(spec.base[0] + np.arange(0, self.arm.span, 0.05), [1, 0]))
        self.over_belt = middle[np.isfinite(middle[:, 0]).argmax()]
        self._check_cell()

    def set_speed(self, speed: float) -> None:
        """Use that share of each limit."""
        self.speed, self.limits = speed, self.arm.limits * SHARE_OF_LIMITS * speed
        self.homing_limits = self.chain.limits * HOMING_SHARE * speed

    def forbid_throws(self) -> None:
        self.throw_speed = 0
        self._check_cell()

    def _check_cell(self) -> None:
        name = repr(self.spec.name)
        if np.isnan(self.parked).any():
            raise InputError(
                f"{name} parks over the centre of its nearest bin, {self._nearest.label!r}, which is out of "
                "its reach: move the bin, or change the arm's `base` or `heading`"
            )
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
        return np.where(within_zone(self.zone, self.arm, xy), self.arm.reach(xy), np.nan)

    def bins_that_fit(self, footprint: Footprint) -> list[Bin]:
        return [bin for bin in self.spec.bins if footprint.size[:2].max() <= max(bin.size)]

    def is_too_tall(self, footprint: Footprint) -> bool:
        """Whether the raised cup would not pass over it."""
        return bool(footprint.size[2] > self.rest_height - clearance.TOP_MARGIN)

    def drop_points(self, bin: Bin, footprint: Footprint) -> np.ndarray:
        """Return (9, 2) swings that hold an item over a bin, NaN for those out of reach."""
        aims = bin.centre + np.mgrid[-1:2, -1:2].reshape(2, -1).T * aiming_slack(bin, footprint)
        return self.reach(aims + footprint.grasp[:2] - footprint.centre)

    def drop_point(self, bin: Bin, footprint: Footprint, near: np.ndarray) -> np.ndarray:
        if np.isnan(points := self.drop_points(bin, footprint)).all():
            raise NoMotion("the bin is out of reach")
        return points[np.nanargmin(np.linalg.norm(self.arm.cup(points) - near, axis=1))]

    def resting(self, swing: np.ndarray, height: float | None = None) -> np.ndarray:
        """Return the state of the arm at rest, by default with its cup raised."""
        return self.with_joints(at_rest(np.append(swing, height or self.rest_height))[None])[0]

    def with_joints(self, path: np.ndarray) -> np.ndarray:
        return np.concatenate([self.arm.joints(path), path], -1)

    def join(self, swing: np.ndarray, lift: np.ndarray) -> np.ndarray:
        """Return the whole arm's path, once it has passed `check`."""
        count = max(len(swing), len(lift))
        self.check(path := self.with_joints(np.concatenate([held(swing, count), held(lift, count)], -1)))
        return path

    def check(self, path: np.ndarray) -> None:
        """Raise NoMotion if a joint passes a limit or a link meets anything."""
        self.check_limits(path[..., :-3])
        self._check_links(path[::-2, 0, :-3])

    def check_limits(self, joints: np.ndarray) -> None:
        chain = self.chain
        within = (joints[:, 0] >= chain.low) & (joints[:, 0] <= chain.high)
        if not (within.all() and (peak_rates(joints) <= chain.limits * MOST_OF_LIMITS).all()):
            raise PastLimit("a joint would pass its limit")

    def _check_obstacles(self, positions: np.ndarray, centres: np.ndarray) -> None:
        """The cup's stem counts as one more row of spheres."""
        radius, heights = self.spec.cup.diameter / 2, np.arange(0, self.chain.stem, STEM_PITCH)
        stem = self.chain.tool(positions)[:, :3, 3] + np.outer(heights, [0, 0, 1])[:, None]
        radii = np.append(self.chain.radii, np.full(len(stem), radius + STEM_PITCH / 4))
        points, (low, high) = np.concatenate([centres, stem])[..., None, :], self._obstacles.swapaxes(0, 1)
        gaps = np.linalg.norm(points - points.clip(low, high), axis=-1).min(1)
        if (struck := (gaps < radii[:, None] + OBSTACLE_MARGIN).any(0)).any():
            raise NoMotion(f"it would strike {self.cell.obstacles[struck.argmax()].name!r}")

    def check_zone(self, centres: np.ndarray) -> None:
        x, radii = centres[..., 0], self.chain.radii[:, None]
        if ((x - radii < self.zone[0]) | (x + radii > self.zone[1])).any():
            raise NoMotion("a link would leave the arm's own stretch of belt")

    def _check_links(self, positions: np.ndarray) -> None:
        centres, radii = self.chain.spheres(positions), self.chain.radii[:, None]
        bottoms = centres[..., 2] - radii
        self.check_zone(centres)
        if len(self._obstacles):
            self._check_obstacles(positions, centres)
        if (low := bottoms < self.clear).any():
            sizes = np.broadcast_to(radii, low.shape)[low][:, None, None]
            near = (
                np.abs(centres[low][:, None, :2] - self._blocks[:, :2]) < self._blocks[:, 2:4] + sizes
            ).all(-1)
            if (near & (bottoms[low][:, None] < self._blocks[:, 5])).any():
                raise NoMotion("a link would strike a bin or what the belt carries")

    def paced(self, pace: float) -> np.ndarray:
        """Return the limits of the coordinates, eased."""
        return self.limits * [[pace**0.5], [pace**2], [pace**2]]

    def raising(self, joints: np.ndarray) -> np.ndarray:
        """From rest anywhere, take the cup up as it is, if it is low and can be raised."""
        pose = self.chain.tool(joints[:1])[0]
        if pose[2, 3] >= self.clear:
            return joints[None]
        above = np.append(pose[:2, 3], self.rest_height)[None]
        (raised,), _, (solved,) = converge(self.chain, joints[:1], above, pose[:3, :3], 12)
        if not solved or (raised != raised.clip(self.chain.low, self.chain.high)).any():
            return joints[None]
        return quickest(joints, raised, self.homing_limits)

    def straight(self, start: np.ndarray, goal: np.ndarray) -> np.ndarray:
        """Return a slow, checked path between two positions of the joints."""
        self._check_links((path := quickest(at_rest(start), goal, self.homing_limits))[:, 0])
        lips = self.chain.tool(path[:, 0])[:, None, :3, 3]
        over = (
            np.abs(lips[..., :2] - self._blocks[:, :2]) < self._blocks[:, 2:4] + self.spec.cup.diameter
        ).all(-1)
        if (over & (lips[..., 2] < self._blocks[:, 5])).any():
            raise NoMotion("the cup would strike a bin or what the belt carries")
        return path

    def home(
        self,
        start: int,
        positions: np.ndarray,
        swing: np.ndarray,
        way: Callable[[np.ndarray, np.ndarray], np.ndarray],
    ) -> Motion:
        """From rest anywhere: up, then by the `way` between two positions to the given swing."""
        goal, up = self.resting(swing), self.raising(at_rest(positions))
        if len(self._obstacles):
            self._check_obstacles(up[:, 0], self.chain.spheres(up[:, 0]))
        across = way(up[-1, 0], goal[0, :-3])
        motion = Motion.of_joints(start, np.concatenate([up[:-1], across]))
        motion.path[-1] = goal
        return motion
