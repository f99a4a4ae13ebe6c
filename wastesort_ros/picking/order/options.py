"""Quick estimates of what picking an item would take, for each place along the belt."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.paths import throw
from wastesort_ros.picking.paths.load import Load
from wastesort_ros.picking.paths.motion import TICK, rest_to_rest
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.targets.target import Target

SPACING = 0.02  # m between the places
PRESS_DEPTH = 0.012  # m that the cup still has to sink on meeting an item
WAITS = np.array([0.12, 0.4])  # shares of the lift's time, before the swing starts
PARTING = 0.06  # s for the cup to get clear of an item that it has thrown
SPEED_CHANGE = 0.05  # m/s of the belt, after which an estimate is made again

# The columns of a table.
MEETING, MEETING_RATE, RELEASE, RELEASE_RATE = (slice(first, first + 2) for first in range(0, 8, 2))
DURATION, LIFT_BUSY, BIN = 8, 9, 10


@dataclass(frozen=True)
class Option:
    """A row for each place: the swing's state on meeting the item and on letting it go, the time between
    the two (infinite where it cannot be done), the least time until the next meeting, and the bin."""

    footprint: Footprint
    bins: list[Bin]
    speed: float
    first_x: float
    table: np.ndarray
    last_x: float  # of a possible meeting; -inf if there is none

    def fits(self, target: Target, bins: list[Bin], speed: float) -> bool:
        return self.footprint is target.body and self.bins == bins and abs(self.speed - speed) < SPEED_CHANGE

    def rows(self, x: np.ndarray) -> np.ndarray:
        """The first and last rows are out of reach, and stand for everything beyond."""
        return self.table.take(((x - self.first_x) / SPACING + 0.5).astype(int), 0, mode="clip")


def _carried(moves: ArmMoves, starts: np.ndarray, footprint: Footprint, bin: Bin, load: Load) -> np.ndarray:
    """Return (n, 5): the swing's state at the release, and the time from the lift's start."""
    rows, drops = np.zeros((len(starts), 5)), moves.drop_points(bin, footprint)
    distances = np.nan_to_num(np.linalg.norm(moves.arm.cup(drops) - starts[:, None], axis=-1), nan=np.inf)
    rows[:, :2] = drops[distances.argmin(1)]
    gently = 2.2 * np.sqrt(distances.min(1) / load.sideways(0))
    rows[:, 4] = (
        np.maximum(rest_to_rest(rows[:, :2] - moves.reach(starts), moves.limits[:, SWING]), gently) + 0.08
    )
    return rows


def _thrown(
    moves: ArmMoves,
    starts: np.ndarray,
    speed: float,
    footprint: Footprint,
    bin: Bin,
    load: Load,
    lift: np.ndarray,
) -> np.ndarray:
    limits, velocity = moves.limits[:, SWING], np.array([speed, 0])
    found = throw.plan_throws(moves, limits, starts, speed, footprint, bin, load, lift, WAITS)
    best = np.where(found.possible, found.releases, np.inf).argmin(1)
    change = found.changes[np.arange(len(best)), best][:, None].view(float)
    free = (found.releases[best] + throw.coasting_ticks(moves)) * TICK
    pushed = free - (found.waits[best] + found.pushes[best] / 2) * TICK
    places = starts + free[:, None] * velocity + pushed[:, None] * change
    states = moves.arm.follow(places, change + velocity)
    swing, rate = states[:, 0], states[:, 1]
    stops_at = swing + rate * (np.abs(rate) / limits[1] + limits[1] / limits[2]) / 2
    room = np.isfinite(moves.reach(moves.arm.cup((swing + stops_at) / 2))).all(1)
    possible = found.possible.any(1) & room & (np.abs(states[:, 1:]) < limits[:2] * [[1], [0.6]]).all((1, 2))
    return np.c_[swing, rate, np.where(possible, free, np.inf)]


def estimate(moves: ArmMoves, target: Target, bins: list[Bin], speed: float) -> Option:
    footprint, arm, limits = target.body, moves.arm, moves.limits
    xs = np.arange(-arm.span - SPACING, arm.span + 2 * SPACING, SPACING) + arm.base[0]
    points, velocity = np.c_[xs, np.full_like(xs, footprint.grasp[1])], np.array([speed, 0])
    pressing = np.sqrt(2 * PRESS_DEPTH / limits[1, -1]) + moves.spec.cup.seal_time - TICK
    starts, meetings = points + pressing * velocity, arm.follow(points, velocity)
    usable = (np.abs(meetings[:, 1:]) < 0.8 * limits[:2, SWING]).all((1, 2))
    usable &= np.isfinite(moves.reach(points) + moves.reach(starts + 0.06 * velocity)).all(1)
    table = np.zeros((len(xs), BIN + 1), np.float32)
    table[:, DURATION] = np.inf
    if usable.any():
        load, pressed = Load.of(target, moves.cell, moves.spec.cup), footprint.grasp[2]
        height = moves.top if moves.throw_speed else min(pressed + moves.clear, moves.top)
        lift = throw.lifting(moves, load, limits[:, LIFT], min(pressed, height), height)
        ways = [
            (number, _carried(moves, starts[usable], footprint, bin, load)) for number, bin in enumerate(bins)
        ]
        if moves.throw_speed:
            ways += [
                (n, _thrown(moves, starts[usable], speed, footprint, bin, load, lift))
                for n, bin in enumerate(bins)
            ]
        numbers, rows = map(np.array, zip(*ways, strict=True))
        rows[np.isnan(rows).any(-1)] = 0, 0, 0, 0, np.inf
        quickest = rows[..., 4].argmin(0)
        best = rows[quickest, np.arange(len(quickest))]
        # The cup must leave the item and come down again, however near the next item is.
        busy = (
            np.clip(len(lift) * TICK - best[:, 4], 0, PARTING)
            + rest_to_rest(np.array([height - 0.03]), limits[:, LIFT])
            - pressing / 2
        )
        best[:, 4] += pressing
        table[usable] = np.c_[meetings[usable, :2].reshape(-1, 4), best, busy, numbers[quickest]]
    return Option(
        footprint, bins, speed, xs[0], table, xs[np.isfinite(table[:, DURATION])].max(initial=-np.inf)
    )
