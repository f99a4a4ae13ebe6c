"""Meet an item at belt speed and press the cup onto it, clear of everything on the way."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.paths.clearance import TOP_MARGIN, Obstacles, item_boxes
from wastesort_ros.picking.paths.motion import TICK, Motion, NoMotion, held, quickest, ticks, timed
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.throw import Flight

EARLIER, LATER = 4, 40  # ticks either side of the expected meeting, at which one is tried
FOLLOW = 50  # ticks for which the cup may have to stay over the item before it lifts
MIN_ROOM = 0.0025  # m from an item's surface down to what it lies on
BELT_GAP = 0.001  # m left under the lip
ALIGNED = 0.002  # m from the grasp point, and
IN_STEP = 0.18  # m/s from its speed, before the cup may touch the item
STEADY = 0.08  # m/s; slower than this against the item, the seal builds
SEAL_MARGIN = 0.008  # s
PARTING = 15  # ticks for which a thrown item is still just under the cup
FLIGHT_MARGIN = 0.006  # m


@dataclass(frozen=True)
class Departure:
    """Where the arm will be when a new pick takes over."""

    tick: int
    motion: Motion  # what it would otherwise go on doing
    flight: Flight | None  # of the item before


def _belt_shift(velocity: np.ndarray, first: int, count: int) -> np.ndarray:
    return np.arange(first, first + count)[:, None] * TICK * velocity


def meet(
    moves: ArmMoves,
    departure: Departure,
    footprint: Footprint,
    velocity: np.ndarray,
    limits: np.ndarray,
    meeting: float,
) -> tuple[np.ndarray, int]:
    """Return the swing that reaches the item soonest, at its speed, and then follows it; and when it does."""
    first, limits = max(ticks(meeting) - departure.tick - EARLIER, 1), limits[:, SWING]
    points = footprint.grasp[:2] + _belt_shift(velocity, first, EARLIER + LATER + FOLLOW)
    following = moves.arm.follow(points, velocity)
    usable = (np.abs(following[:, 1:]) < 0.9 * limits[:2]).all((1, 2))  # false for NaN too
    state = departure.motion.state(departure.tick)[:, SWING]
    for index in np.flatnonzero(usable[: EARLIER + LATER]).tolist():
        if (path := timed(state, following[index], limits, first + index)) is not None:
            lasting = int(np.append(usable[index:], False).argmin())
            return np.concatenate([path[:-1], following[index : index + lasting]]), first + index
    raise NoMotion("the item passes too soon")


class Approach:
    """Ticks count from the departure. The item and the boxes of the `others` are where they lie then."""

    def __init__(
        self, moves: ArmMoves, departure: Departure, footprint: Footprint, others: np.ndarray, speed: float
    ) -> None:
        self.moves, self.departure, self.start, self.footprint = moves, departure, departure.tick, footprint
        self.velocity, self.cup = np.array([speed, 0]), np.full(2, moves.spec.cup.diameter / 2)
        self.obstacles = Obstacles(others, self.cup)
        self.pressed = self._pressed_height(others)

    def plan(self, limits: np.ndarray, meeting: float) -> tuple[np.ndarray, int]:
        """Return the checked path until the seal is made, and when it starts down."""
        swing, met = meet(self.moves, self.departure, self.footprint, self.velocity, limits, meeting)
        lift, descent, lifts_at = self._descend(limits[:, LIFT], swing, met)
        return self.moves.join(swing[: lifts_at + 1], lift), descent

    def no_return(self, path: np.ndarray) -> int:
        """Return the first tick from which the lift cannot stop above the item."""
        (height, speed, _), (_, acceleration, jerk) = path[..., -1].T, self.moves.limits[:, -1]
        falling = np.maximum(-speed, 0)
        lowest = height - falling * (falling / (2 * acceleration) + 2 * acceleration / jerk)
        above = lowest > self.footprint.size[2] + TOP_MARGIN
        return int(np.flatnonzero(above).max(initial=0))

    def _pressed_height(self, others: np.ndarray) -> float:
        """The lip must not come down on what the item lies on, which may be any lower one that it touches."""
        footprint, surface = self.footprint, self.footprint.grasp[2]
        beneath = self.obstacles.under(footprint.grasp[None, :2])[0]
        if not footprint.may_roll:
            lower = Obstacles(others[others[:, 5] < surface], footprint.size[:2] / 2, footprint.yaw)
            beneath = max(beneath, lower.under(footprint.centre[None])[0])
        if beneath > surface - MIN_ROOM:
            raise NoMotion("another item is in the way")
        return max(surface - self.moves.spec.cup.press, beneath + 1.5 * BELT_GAP, BELT_GAP)

    def _over_the_flight(self, cup: np.ndarray) -> np.ndarray | float:
        """Return how high the cup must stay for the sake of the item that it has just let go."""
        if not (flight := self.departure.flight):
            return -np.inf
        moments, footprint = self.start + np.arange(len(cup)), flight.footprint
        places = flight.at(moments)
        box = item_boxes([footprint], self.moves.cell) - [*footprint.grasp[:2], 0, 0, 0, 0]
        over = Obstacles(box, self.cup + FLIGHT_MARGIN).under(cup - places[:, :2]) > 0
        above = self.moves.spec.cup.press + box[0, 5] - footprint.grasp[2] + TOP_MARGIN
        return np.where(
            over, places[:, 2] + np.where(moments < flight.release + PARTING, -0.004, above), -np.inf
        )

    def _way_down(self, limits: np.ndarray, floor: np.ndarray, aligned: int) -> tuple[np.ndarray, int]:
        """Return the soonest path that keeps over the floor, and when it leaves the lift's rise."""
        before = self.departure.motion
        rise = held(before.path[..., LIFT], len(floor), before.start - self.start)
        begin, down = int((rise[:, 0, 0] >= self.moves.clear - 1e-6).argmax()), None
        while begin < len(floor):
            if down is None or (down[0] != rise[begin]).any():
                down = quickest(rise[begin], np.array([self.pressed]), limits)
            under = floor[begin : begin + len(down)]
            if aligned < begin + len(down) <= len(floor) and (down[:, 0, 0] >= under).all():
                return np.concatenate([rise[:begin], down]), begin
            begin += max(1, (aligned - begin - len(down)) // 2)
        raise NoMotion("another item is in the way")

    def _descend(self, limits: np.ndarray, swing: np.ndarray, met: int) -> tuple[np.ndarray, int, int]:
        """Return the lift's path onto the item, when it starts down, and when the seal is made."""
        moves, grasp = self.moves, self.footprint.grasp
        if len(swing) < met + 3:
            raise NoMotion("the item passes too soon")
        cup = moves.arm.cup(swing[:, 0])
        on_belt = cup - _belt_shift(self.velocity, 0, len(cup))
        slip = np.hypot(*np.gradient(on_belt, TICK, axis=0).T)
        slip[met:] = 0
        astray = (np.hypot(*(on_belt - grasp[:2]).T) > ALIGNED) | (slip > IN_STEP)
        astray[1:] |= astray[:-1].copy()  # and until the next tick
        own = Obstacles(item_boxes([self.footprint], moves.cell), self.cup).under(on_belt) + TOP_MARGIN / 4
        around = (
            np.maximum(self.obstacles.under(on_belt), Obstacles(moves.bins, self.cup).under(cup)) + TOP_MARGIN
        )
        floor = np.maximum(np.where(astray, np.maximum(own, around), -np.inf), self._over_the_flight(cup))

        lift, begin = self._way_down(limits, floor, int(np.flatnonzero(astray).max(initial=0)) + 1)
        if (lift[:begin, 0, 0] < floor[:begin]).any():
            raise NoMotion("a tall item is in the way")
        # The seal builds from just before the cup is still against the item until just after it starts up.
        still = max(len(lift) - 1, int(np.flatnonzero(slip > STEADY / 2).max(initial=0)) + 1)
        easing = np.sqrt(2 * STEADY / limits[2, 0])
        lifts_at = still + max(ticks(moves.spec.cup.seal_time + SEAL_MARGIN - 2 * min(easing, TICK)), 0)
        if lifts_at >= len(swing):
            raise NoMotion("the item passes too soon")
        return lift, begin, lifts_at
