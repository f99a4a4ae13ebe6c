"""Plan one pick: meet the item at belt speed, press, lift, and carry it to its bin."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.picking import clearance
from wastesort_ros.picking.belt_map import BeltMap, Target
from wastesort_ros.picking.carry import carry
from wastesort_ros.picking.load import Load
from wastesort_ros.picking.motion import TICK, Motion, NoMotion, held, quickest, ticks, timed
from wastesort_ros.picking.moves import ArmMoves

HORIZON = ticks(2.0)  # how far ahead a meeting may be
FOLLOW = ticks(0.3)  # the item must stay in reach this long after the meeting
PRESS = 0.01  # m by which the bellows are compressed, so that the whole lip touches a curved item
BELT_GAP = 0.001  # m left under the lip
ALIGNED = 0.002  # m from the grasp point, and
IN_STEP = 0.12  # m/s from its speed, before the cup may touch the item


@dataclass(frozen=True)
class Pick:
    """Times are ticks."""

    target: Target
    motion: Motion
    suction_on: int
    lift: int
    suction_off: int
    travel_at_lift: float  # of the belt, as the plan expects it


def plan_pick(moves: ArmMoves, start: int, state: np.ndarray, target: Target, belt_map: BeltMap) -> Pick:
    """Plan from `state` at tick `start`, or raise NoMotion."""
    return _Attempt(moves, start, target, belt_map).plan(state)


class _Attempt:
    """One pick in the making. Ticks count from its start."""

    def __init__(self, moves: ArmMoves, start: int, target: Target, belt_map: BeltMap) -> None:
        self.moves, self.start, self.target = moves, start, target
        self.cell, self.arm = moves.cell, moves.arm
        self.travel, self.velocity = belt_map.belt.travel(start * TICK), np.array([belt_map.belt.speed, 0])
        self.others = [other.footprint for other in belt_map.targets.values() if other is not target]
        self.grasp = target.footprint.grasp
        self.following = self.arm.follow(
            self.grasp[:2] + self._belt_shift(0, HORIZON + 4 * FOLLOW), self.velocity
        )
        self.pressed = max(self.grasp[2] - PRESS, BELT_GAP)

    def _belt_shift(self, first: int, count: int) -> np.ndarray:
        return [self.travel, 0] + np.arange(first, first + count)[:, None] * TICK * self.velocity

    def plan(self, state: np.ndarray) -> Pick:
        swing = self._meet(state[:, :2])
        lift, descent_starts = self._descend(state, swing)
        lifts_at = len(lift) + ticks(self.cell.arm.cup.seal_time)
        carry_swing, carry_lift = self._carry(lifts_at)
        motion = self.moves.join(
            self.start,
            np.concatenate([swing[:lifts_at], carry_swing]),
            np.concatenate([held(lift, lifts_at), carry_lift]),
        )
        suction_off = motion.end - int(self.cell.arm.cup.release_time[0] / TICK)
        travel = self._belt_shift(lifts_at, 1)[0, 0]
        return Pick(
            self.target, motion, self.start + descent_starts, self.start + lifts_at, suction_off, travel
        )

    def _meet(self, swing: np.ndarray) -> np.ndarray:
        """Return the swing that reaches the item soonest, at its speed, and then follows it."""
        limits = self.moves.swing_limits
        usable = (np.abs(self.following[:, 1:]) < 0.8 * limits[:2]).all((1, 2))  # false for NaN too
        lasting = np.lib.stride_tricks.sliding_window_view(usable, FOLLOW)[:HORIZON].all(1)
        near_enough = (np.abs(self.following[:HORIZON, 0] - swing[0]) / limits[0]).max(1) < np.arange(
            HORIZON
        ) * TICK
        for tick in np.flatnonzero(lasting & near_enough).tolist():
            if (path := timed(swing, self.following[tick], limits, tick)) is not None:
                return np.concatenate([path[:-1], self.following[tick:]])
        raise NoMotion("the item passes too soon")

    def _descend(self, state: np.ndarray, swing: np.ndarray) -> tuple[np.ndarray, int]:
        """Return the lift's path onto the item, timed to clear all on the way, and when it starts down."""
        cup = self.arm.cup(swing[:, 0])
        on_belt, radius = cup - self._belt_shift(0, len(cup)), self.cell.arm.cup.diameter / 2
        slip = np.linalg.norm(np.gradient(on_belt, TICK, axis=0), axis=1)
        astray = (np.linalg.norm(on_belt - self.grasp[:2], axis=1) > ALIGNED) | (slip > IN_STEP)
        floor = np.maximum.reduce(
            [
                clearance.over_items(on_belt, radius, self.others, self.cell),
                clearance.over_items(on_belt, radius, [self.target.footprint], self.cell) * astray,
                clearance.over_bins(cup, radius, self.cell) * astray,
            ]
        )
        rise = self.moves.rise(state)
        down = quickest(rise[-1], np.array([self.pressed]), self.moves.lift_limits)
        aligned = int(np.flatnonzero(astray).max(initial=0)) + 1
        earliest = max(len(rise) - 1, aligned - len(down) + 1)
        for begin in range(earliest, earliest + len(down)):
            lift = np.concatenate([held(rise, begin), down])
            if (lift[:, 0, 0] >= floor[: len(lift)]).all():
                return lift, begin
        raise NoMotion("another item is in the way")

    def _carry(self, first: int) -> tuple[np.ndarray, np.ndarray]:
        """Return the swing and the lift to the bin. The swing waits until the item clears its neighbours."""
        moves, footprint, load = self.moves, self.target.footprint, Load.of(self.target, self.cell)
        lift_limits = np.minimum(moves.lift_limits, [[np.inf], [load.upward], [np.inf]])
        height = min(self.pressed + moves.clear + clearance.TOP_MARGIN, moves.top)
        lift = quickest(np.array([[self.pressed], [0], [0]]), np.array([height]), lift_limits)
        radius = float(
            np.linalg.norm(footprint.size[:2]) / 2 + np.linalg.norm(self.grasp[:2] - footprint.centre)
        )
        # While the lift speeds up, it takes most of what the cup can hold.
        is_heavy = load.upward < moves.lift_limits[1, 0]
        wait = int(np.argmax(lift[:, 1, 0])) - 1 if is_heavy else 2
        while wait <= len(lift) and np.isfinite(self.following[first : first + wait + 1]).all():
            leaving = self.following[first + wait]
            upward = lift[min(wait, len(lift) - 1) :, 2, 0]
            away = carry(
                moves, leaving, self.velocity, moves.drop_point(self.target, leaving[0]), load, upward
            )
            swing = np.concatenate([self.following[first : first + wait], away])
            cup = self.arm.cup(swing[:, 0])
            on_belt = cup - self._belt_shift(first, len(cup))
            floor = np.maximum(
                clearance.over_items(on_belt, radius, self.others, self.cell),
                clearance.over_bins(cup, radius, self.cell),
            ).clip(clearance.TOP_MARGIN / 2)
            astray = np.linalg.norm(on_belt - self.grasp[:2], axis=1) > ALIGNED
            too_low = astray & (held(lift, len(swing))[:, 0, 0] - self.pressed < floor)
            if not too_low.any():
                return swing, lift
            wait += max(1, too_low.sum() // 2)
        raise NoMotion("the item cannot be lifted clear")
