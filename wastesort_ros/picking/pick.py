"""Plan one pick: meet the item at belt speed, press, and deliver it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.belt_map import BeltMap, Target
from wastesort_ros.picking.clearance import TOP_MARGIN, Obstacles, item_boxes
from wastesort_ros.picking.delivery import Deliveries, Delivery
from wastesort_ros.picking.load import Load
from wastesort_ros.picking.motion import TICK, Motion, NoMotion, PastLimit, held, quickest, ticks, timed
from wastesort_ros.picking.moves import ArmMoves
from wastesort_ros.picking.throw import Flight

EARLIER, LATER = 4, 40  # ticks either side of the expected meeting, at which one is tried
FOLLOW = 50  # ticks for which the cup may have to stay over the item before it lifts
NEIGHBOURHOOD = 2.0  # m along the belt
PRESS = 0.009  # m by which the bellows are compressed, so that the whole lip touches a curved item
MIN_PRESS = 0.003
BELT_GAP = 0.001  # m left under the lip
ALIGNED = 0.002  # m from the grasp point, and
IN_STEP = 0.18  # m/s from its speed, before the cup may touch the item
STEADY = 0.08  # m/s; slower than this against the item, the seal builds
SEAL_MARGIN = 0.008  # s
PARTING = 15  # ticks for which a thrown item is still just under the cup


@dataclass(eq=False)
class Pick:
    """Times are ticks."""

    target: Target
    bin: Bin
    motion: Motion
    suction_on: int
    lift: int
    suction_off: int
    free: int  # from when the next pick may take over
    travel_at_lift: float  # of the belt, as the plan expects it
    flight: Flight
    sealed: bool = False


@dataclass(frozen=True)
class Departure:
    """Where the arm will be when a new pick takes over."""

    tick: int
    motion: Motion  # what it would otherwise go on doing
    flight: Flight | None  # of the item before


def plan_pick(
    moves: ArmMoves, departure: Departure, target: Target, bin: Bin, meeting: float, belt_map: BeltMap
) -> Pick:
    """Plan a pick that meets the item at about the time `meeting`, or raise NoMotion."""
    for pace in moves.arm.paces[:-1]:
        with suppress(PastLimit):
            return _Attempt(moves, pace, departure, target, belt_map).plan(bin, meeting)
    return _Attempt(moves, moves.arm.paces[-1], departure, target, belt_map).plan(bin, meeting)


class _Attempt:
    """One pick in the making. Ticks count from its start, and items are where they lie at that time."""

    def __init__(
        self, moves: ArmMoves, pace: float, departure: Departure, target: Target, belt_map: BeltMap
    ) -> None:
        self.moves, self.limits, self.departure, self.target = moves, moves.paced(pace), departure, target
        self.start, self.cup = departure.tick, np.full(2, moves.spec.cup.diameter / 2)
        self.travel, self.velocity = belt_map.belt.travel(self.start * TICK), np.array([belt_map.belt.speed, 0])
        self.footprint = target.footprint.moved(self.travel)
        self.others = belt_map.obstacles(target, NEIGHBOURHOOD) + [self.travel, 0, 0, 0, 0, 0]
        self.obstacles = Obstacles(self.others, self.cup)

    def _belt_shift(self, first: int, count: int) -> np.ndarray:
        return np.arange(first, first + count)[:, None] * TICK * self.velocity

    def plan(self, bin: Bin, meeting: float) -> Pick:
        moves, pressed = self.moves, self._pressed_height()
        swing, met = self._meet(ticks(meeting) - self.start)
        lift, descent, lifts_at = self._descend(swing, met, pressed)
        shift = self._belt_shift(lifts_at, 1)[0, 0]
        deliveries = Deliveries(
            moves,
            self.limits,
            self.footprint.moved(shift),
            self.others + [shift, 0, 0, 0, 0, 0],
            Load.of(self.target, moves.cell, moves.spec.cup),
            self.velocity[0],
            pressed,
        )
        problem = NoMotion("the item cannot be delivered")
        for delivery in self._ways(deliveries, bin):
            try:
                motion = moves.join(
                    self.start,
                    np.concatenate([swing[:lifts_at], delivery.swing]),
                    np.concatenate([held(lift, lifts_at), delivery.lift]),
                )
            except PastLimit as error:
                if len(moves.arm.paces) > 1:
                    raise
                problem = error
                continue
            lifted = self.start + lifts_at
            flight = replace(delivery.flight, release=lifted + delivery.flight.release)
            suction_off = flight.release - round(np.mean(moves.spec.cup.release_time) / TICK)
            suction_on = self.start + max(descent, 3)  # the item before must have let go
            free = lifted + delivery.free
            return Pick(self.target, bin, motion, suction_on, lifted, suction_off, free, self.travel + shift, flight)
        raise problem

    def _ways(self, deliveries: Deliveries, bin: Bin) -> Iterator[Delivery]:
        if self.moves.throw_speed:
            yield from deliveries.throws(bin)
        yield deliveries.carried(bin)

    def _pressed_height(self) -> float:
        """The lip must not come down on what the item lies on."""
        grasp = self.footprint.grasp
        beneath = max(self.obstacles.under(grasp[None, :2])[0] + BELT_GAP, 0)
        if beneath > max(grasp[2] - MIN_PRESS, 0):
            raise NoMotion("another item is in the way")
        return max(grasp[2] - PRESS, beneath + BELT_GAP)

    def _meet(self, expected: int) -> tuple[np.ndarray, int]:
        """Return the swing that reaches the item soonest, at its speed, and then follows it."""
        limits, first = self.limits[:, SWING], max(expected - EARLIER, 1)
        later = LATER * round(self.moves.limits[0, 0] / limits[0, 0] * 2 - 1 + 0.4)
        points = self.footprint.grasp[:2] + self._belt_shift(first, EARLIER + later + FOLLOW)
        following = self.moves.arm.follow(points, self.velocity)
        usable = (np.abs(following[:, 1:]) < 0.9 * limits[:2]).all((1, 2))  # false for NaN too
        state = self.departure.motion.state(self.start)[:, SWING]
        for index in np.flatnonzero(usable[: EARLIER + later]).tolist():
            if (path := timed(state, following[index], limits, first + index)) is not None:
                lasting = int(np.append(usable[index:], False).argmin())
                return np.concatenate([path[:-1], following[index : index + lasting]]), first + index
        raise NoMotion("the item passes too soon")

    def _over_the_flight(self, cup: np.ndarray) -> np.ndarray | float:
        """Return how high the cup must stay for the sake of the item that it has just let go."""
        if not (flight := self.departure.flight):
            return -np.inf
        moments, footprint = self.start + np.arange(len(cup)), flight.footprint
        places = flight.at(moments)
        box = item_boxes([footprint], self.moves.cell) - [*footprint.grasp[:2], 0, 0, 0, 0]
        over = Obstacles(box, self.cup + 0.02).under(cup - places[:, :2]) > 0
        above = PRESS + box[0, 5] - footprint.grasp[2] + TOP_MARGIN
        return np.where(over, places[:, 2] + np.where(moments < flight.release + PARTING, -0.004, above), -np.inf)

    def _way_down(self, floor: np.ndarray, pressed: float, aligned: int) -> tuple[np.ndarray, int]:
        """Return the soonest path that keeps over the floor, and when it leaves the lift's rise."""
        before, limits = self.departure.motion, self.limits[:, LIFT]
        rise = held(before.path[..., LIFT], len(floor), before.start - self.start)
        begin, down = int((rise[:, 0, 0] >= self.moves.clear - 1e-6).argmax()), None
        while begin < len(floor):
            if down is None or (down[0] != rise[begin]).any():
                down = quickest(rise[begin], np.array([pressed]), limits)
            under = floor[begin : begin + len(down)]
            if aligned < begin + len(down) <= len(floor) and (down[:, 0, 0] >= under).all():
                return np.concatenate([rise[:begin], down]), begin
            begin += max(1, (aligned - begin - len(down)) // 2)
        raise NoMotion("another item is in the way")

    def _descend(self, swing: np.ndarray, met: int, pressed: float) -> tuple[np.ndarray, int, int]:
        """Return the lift's path onto the item, when it starts down, and when the seal is made."""
        moves, grasp = self.moves, self.footprint.grasp
        if len(swing) < met + 3:
            raise NoMotion("the item passes too soon")
        cup = moves.arm.cup(swing[:, 0])
        on_belt = cup - self._belt_shift(0, len(cup))
        slip = np.hypot(*np.gradient(on_belt, TICK, axis=0).T)
        slip[met:] = 0
        astray = (np.hypot(*(on_belt - grasp[:2]).T) > ALIGNED) | (slip > IN_STEP)
        astray[1:] |= astray[:-1].copy()  # and until the next tick
        own = Obstacles(item_boxes([self.footprint], moves.cell), self.cup).under(on_belt) + TOP_MARGIN / 4
        around = np.maximum(self.obstacles.under(on_belt), Obstacles(moves.bins, self.cup).under(cup)) + TOP_MARGIN
        floor = np.maximum(np.where(astray, np.maximum(own, around), -np.inf), self._over_the_flight(cup))

        lift, begin = self._way_down(floor, pressed, int(np.flatnonzero(astray).max(initial=0)) + 1)
        if (lift[:begin, 0, 0] < floor[:begin]).any():
            raise NoMotion("a tall item is in the way")
        # The seal builds from just before the cup is still against the item until just after it starts up.
        still = max(len(lift) - 1, int(np.flatnonzero(slip > STEADY / 2).max(initial=0)) + 1)
        easing = np.sqrt(2 * STEADY / self.limits[2, -1])
        lifts_at = still + max(ticks(moves.spec.cup.seal_time + SEAL_MARGIN - 2 * min(easing, TICK)), 0)
        if lifts_at >= len(swing):
            raise NoMotion("the item passes too soon")
        return lift, begin, lifts_at
