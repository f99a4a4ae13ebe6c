"""Take a sealed item from the belt to a bin, lifting it no further than its neighbours need."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.paths import throw
from wastesort_ros.picking.paths.carry import carry
from wastesort_ros.picking.paths.clearance import TOP_MARGIN, Obstacles
from wastesort_ros.picking.paths.load import Load
from wastesort_ros.picking.paths.motion import (
    TICK,
    NoMotion,
    PastLimit,
    braking,
    held,
    peak_rates,
    rest_to_rest,
)
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.throw import Flight

RAISES = (0.1, 0.2)  # m, as far as the arm allows
WAITS = np.array([0.03, 0.1, 0.2, 0.32, 0.5, 0.7, 1])  # shares of the lift's time, before the swing starts
MAX_THROWS = 5  # that fly clear, tried in one plan
UNDOING_COST = 1.5  # times the push's own time at full acceleration: to stop, and to come back
DESCENT_COST = 0.2  # the share of the way back down that the next swing does not hide
STILL = 0.004  # m; an item that has moved less than this along the belt is still in its own place
BRUSH = 0.002  # m by which an item must be off the belt before it moves further


@dataclass(frozen=True)
class Delivery:
    """Ticks count from the start of the lift. The path is checked, and ends at rest."""

    path: np.ndarray
    free: int  # from when the arm may do something else
    flight: Flight


class Deliveries:
    """The ways to deliver one item. `footprint` and `others` are where they lie as the lift begins."""

    def __init__(
        self,
        moves: ArmMoves,
        limits: np.ndarray,
        footprint: Footprint,
        others: np.ndarray,
        speed: float,
        load: Load,
        pressed: float,
    ) -> None:
        self.moves, self.limits, self.footprint, self.load = moves, limits, footprint, load
        self.velocity, self.pressed = np.array([speed, 0]), pressed
        self._offset = footprint.centre - footprint.grasp[:2]
        half = footprint.size[:2] / 2
        columns: list[tuple[float, ...]] = [
            (*arm.base, moves.chain.column, moves.chain.column, 0, np.inf) for arm in moves.cell.arms
        ]
        # The item does not pass over or under an obstacle that is as low as the cup's top.
        columns += [
            (*np.add(each.low, each.high)[:2] / 2, *np.subtract(each.high, each.low)[:2] / 2, 0, np.inf)
            for each in moves.cell.obstacles
            if each.low[2] < moves.top and each.high[2] > 0
        ]
        self._items = Obstacles(others, half, footprint.yaw)
        self._columns = Obstacles(np.array(columns), half, footprint.yaw)
        self._bins = Obstacles(moves.bins, half, footprint.yaw)

    def _lift(self, raised: float) -> np.ndarray:
        height = min(max(self.pressed + raised, self.moves.clear), self.moves.top)
        return throw.lifting(self.moves, self.load, self.limits[:, LIFT], self.pressed, height)

    def _too_low(self, grasps: np.ndarray, heights: np.ndarray, carried: int) -> np.ndarray:
        """Return the ticks at which the item would strike something. It is on the cup for the first few."""
        centres = grasps + self._offset
        on_belt = centres - np.arange(len(centres))[:, None] * TICK * self.velocity
        floor = np.maximum(self._items.under(on_belt) + TOP_MARGIN, self._columns.under(centres))
        floor[:carried] = np.maximum(
            floor[:carried], np.maximum(self._bins.under(centres[:carried]), 0) + BRUSH
        )
        return (np.hypot(*(on_belt - on_belt[0]).T) > STILL) & (heights - self.pressed < floor)

    def quickest(self, bin: Bin) -> Delivery:
        for lift, found, index in islice(self._throws(bin), MAX_THROWS if self.moves.throw_speed else 0):
            with suppress(PastLimit):
                return self._throw(lift, found, index)
        return self._carried(bin)

    def _throws(self, bin: Bin) -> Iterator[tuple[np.ndarray, throw.Throws, int]]:
        """Yield lifts and throws that fly clear, the quickest first."""
        moves, start, options = self.moves, self.footprint.grasp[:2], []
        lifts = {round(lift[-1, 0, 0], 2): lift for lift in map(self._lift, RAISES)}
        for lift in lifts.values():
            found = throw.plan_throws(
                moves,
                self.limits[:, SWING],
                start[None],
                self.velocity[0],
                self.footprint,
                bin,
                self.load,
                lift,
                WAITS,
            )
            # The arm must undo its push, and come down again.
            undoing = np.abs(found.changes[0]) / (moves.arm.span * self.limits[1, 0] / 2) / TICK
            cost = (
                found.releases
                + UNDOING_COST * undoing
                + DESCENT_COST * rest_to_rest(lift[-1, 0], self.limits[:, LIFT]) / TICK
            )
            cost = np.where(found.possible[0], cost, np.inf).reshape(len(WAITS), -1)
            for row, best in enumerate(cost.argmin(1)):
                if np.isfinite(cost[row, best]):
                    options.append((cost[row, best], lift, found, row * cost.shape[1] + best))
        for _, lift, found, index in sorted(options, key=lambda option: option[0]):
            if self._flies_clear(bin, lift, found, index):
                yield lift, found, index
                # A slower push keeps to limits that the estimate at the start of it has missed.
                slower = index + 2
                is_like = index % len(throw.PUSHES) < slower % len(throw.PUSHES)
                if is_like and found.possible[0, slower] and self._flies_clear(bin, lift, found, slower):
                    yield lift, found, slower

    def _pushed(self, found: throw.Throws, index: int, count: int) -> np.ndarray:
        """Return the (count, 3, 2) states of the cup, as if it never slowed down."""
        change = found.changes[0, index]
        profile = throw.push_profile(found.waits[index], found.pushes[index], count)
        states = profile[..., None] * [change.real, change.imag]
        states[:, 0] += self.footprint.grasp[:2] + np.arange(count)[:, None] * TICK * self.velocity
        states[:, 1] += self.velocity
        return states

    def _flight(self, release: int, cup: np.ndarray, lift: np.ndarray) -> Flight:
        return Flight(self.footprint, release, *np.concatenate([cup[:2], held(lift, release + 1)[-1, :2]], 1))

    def _flies_clear(self, bin: Bin, lift: np.ndarray, found: throw.Throws, index: int) -> bool:
        release = found.releases[index]
        height, rising, _ = (heights := held(lift, release + 1)[..., 0])[-1]
        count = release + int(throw.fall_time(height - self.pressed - bin.rim, rising) / TICK)
        cup = self._pushed(found, index, count + 1)
        flying = self._flight(release, cup[release], lift).at(np.arange(release, count + 1))[:, 2]
        heights = np.concatenate([heights[:-1, 0], flying])
        rims = self._bins.under(cup[release:, 0] + self._offset)
        clips_a_bin = ((rims > bin.rim) & (flying - self.pressed < rims)).any()
        return not (clips_a_bin or self._too_low(cup[:, 0], heights, release).any())

    def _throw(self, lift: np.ndarray, found: throw.Throws, index: int) -> Delivery:
        release, limits = int(found.releases[index]), self.limits[:, SWING]
        free = release + throw.coasting_ticks(self.moves)
        cup = self._pushed(found, index, free + 1)
        swing = self.moves.arm.follow(*cup.transpose(1, 0, 2))
        if not (peak_rates(swing) <= limits).all():  # false for NaN too
            raise PastLimit("the swing cannot keep up")
        swing = np.concatenate([swing[:-1], braking(swing[-1], limits)])
        return Delivery(self.moves.join(swing, lift), free, self._flight(release, cup[release], lift))

    def _carried(self, bin: Bin) -> Delivery:
        """Let go at rest over the bin. The swing waits until the item clears its neighbours."""
        moves, start = self.moves, self.footprint.grasp[:2]
        goal, lift = moves.drop_point(bin, self.footprint, start), self._lift(moves.clear + TOP_MARGIN)
        following = moves.arm.follow(
            start + np.arange(len(lift) + 1)[:, None] * TICK * self.velocity, self.velocity
        )
        # While the lift speeds up, it takes most of what the cup can hold.
        wait = int(np.argmax(lift[:, 1, 0])) - 1 if self.load.upward < self.limits[1, -1] else 2
        while wait <= len(lift) and np.isfinite(following[: wait + 1]).all():
            upward = lift[min(wait, len(lift) - 1) :, 2, 0]
            away = carry(
                moves, self.limits[:, SWING], following[wait], self.velocity, goal, self.load, upward
            )
            swing = np.concatenate([following[:wait], away])
            too_low = self._too_low(moves.arm.cup(swing[:, 0]), held(lift, len(swing))[:, 0, 0], len(swing))
            if not too_low.any():
                release = max(len(swing), len(lift)) - 1 + throw.coasting_ticks(moves)
                cup = np.stack([moves.arm.cup(goal), np.zeros(2)])
                return Delivery(
                    moves.join(swing, lift),
                    release + throw.coasting_ticks(moves),
                    self._flight(release, cup, lift),
                )
            wait += max(1, too_low.sum() // 2)
        raise NoMotion("the item cannot be lifted clear")
