"""Decide what one arm does next, and watch over what it is doing."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np

from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.open_picks import RELEASE_VERDICT, OpenPicks
from wastesort_ros.picking.order.chooser import Chooser
from wastesort_ros.picking.order.options import PARTING
from wastesort_ros.picking.paths.approach import Departure
from wastesort_ros.picking.paths.hover import plan_hover
from wastesort_ros.picking.paths.motion import TICK, Motion, NoMotion, rest_to_rest, ticks
from wastesort_ros.picking.paths.mover import Mover
from wastesort_ros.picking.paths.pick import Pick
from wastesort_ros.picking.safety.drops import DROP_ZONE, SNAG_ZONE, may_snag
from wastesort_ros.picking.safety.feedback import JointFeedback
from wastesort_ros.picking.safety.halting import halt
from wastesort_ros.picking.safety.stream import is_among_the_items, is_tall_item_near
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target
from wastesort_ros.wiring.records import Outcome

HALT_LEAD = ticks(0.03)  # from now until a halt takes over at the controller
MIN_LEAD, MIN_HALT_LEAD = 0.022, 0.01  # s; a command with less than this left is dropped
OVERLAP = ticks(0.05)  # of the past, repeated so that the controller finds no gap
PLAN_AHEAD = ticks(0.12)  # before a plan must be begun, for it to be ready when the arm is free
RETRY_AFTER = ticks(0.2)  # for an item that no motion was found for
LAST_TOUCH = 0.02  # s of the way down, which come after meeting the item
MAX_BELT_ERROR = 0.005  # m


@dataclass(frozen=True)
class Command:
    """A pick, a homing move, or else a halt."""

    motion: Motion  # from a little in the past
    takes_over: int  # the tick from which it differs from the previous command
    suction: list[tuple[int, bool]]  # replaces what was scheduled
    pick: Pick | None = None
    homes: bool = False

    @property
    def halts(self) -> bool:
        return not (self.pick or self.homes)


class ArmPlanner:
    def __init__(self, mover: Mover) -> None:
        self.mover, self.moves, self.chooser = mover, mover.moves, Chooser(mover.moves)
        self.holding = self.dry_run = False
        self.is_lost = False  # set when the arm leaves its trajectory, for the caller to act on and clear
        self._carried: Pick | None = None  # whose item is on the cup
        self.dropped_at = -np.inf  # s
        self._is_in_the_way, self._tick = False, 0
        # Ticks are the arm's time, and its controller runs this far ahead of it.
        ahead = max(round(self.moves.spec.lag / TICK) - 1, 0)
        self._lead, self._halt_lead = mover.lead + ahead, HALT_LEAD + ahead
        self.cannot_home: str | None = None
        self.joints = JointFeedback()
        self._set_aside: dict[Target, int] = {}
        self.lose_track()

    def lose_track(self, is_aborted: bool = False) -> None:
        """The arm is not doing as told. Start again from where it comes to rest."""
        self._is_aborted = is_aborted  # and so does not even finish its last motion
        self._motion: Motion | None = None
        self._suction: list[tuple[int, bool]] = []
        self._picks = OpenPicks()
        self._homed_at, self._was_stopped = 0, False
        self.joints.astray_since = None
        self._halts_at = np.inf  # the tick from which the motion is a halt

    @property
    def is_adrift(self) -> bool:
        """Whether it is not known what the controller is doing, so that no halt can be planned."""
        return self._motion is None

    def set_mode(self, speed: float, dry_run: bool) -> None:
        self.moves.set_speed(speed)
        self.chooser, self.dry_run = Chooser(self.moves), dry_run

    @property
    def _halted(self) -> bool:
        return self._halts_at < np.inf

    def read_holding(self, now: float, holding: bool, belt_map: BeltMap) -> None:
        """Call at once, since only its time tells a drop from a release."""
        if self.holding and not holding:
            self._note_release(math.floor(now / TICK + 1e-6), belt_map)
        self.holding = holding

    def watch(self, now: float, belt_map: BeltMap, stopped: bool) -> Command | None:
        """Return a halt or a homing move, if one is called for."""
        tick, may_move = ticks(now), self.joints.is_fresh(now) and not stopped
        self._tick = tick
        self._follow_picks(tick, belt_map)
        if self._motion and self.joints.is_fresh(now) and self.joints.has_left(self._motion, tick):
            self.lose_track(is_aborted=True)
            self.is_lost = True
            return None
        if self._motion is None:
            return self._home(tick) if may_move else None
        self._was_stopped |= stopped
        self._is_in_the_way = is_tall_item_near(self.moves, belt_map, now)  # it then waits over a bin
        if self._is_under_way(tick):
            if not may_move or self._missed_seal(tick) or self.is_stuck(tick):
                return self._halt(tick, tick + self._halt_lead)
            if pick := self._spoilt_pick(now, belt_map):  # the pick before it goes on
                return self._halt(tick, max(tick + self._halt_lead, pick.motion.start))
        if may_move and tick > self._motion.end + RELEASE_VERDICT and self._must_home():
            return self._home(tick)
        return None

    def lies_in_the_stream(self, now: float, was_so: bool) -> bool:
        """Whether the cup was left down among the items, and has not risen since."""
        if not self.joints.is_fresh(now) or (self._motion and not was_so):
            return was_so
        is_low = is_among_the_items(self.moves, self.joints.positions)
        return is_low and (was_so or self._is_aborted or self.joints.is_at_rest)

    def _is_under_way(self, tick: int) -> bool:
        """Whether a halt sent now would cut the motion short."""
        assert self._motion
        return tick + self._halt_lead < self._halts_at and tick < self._motion.end

    def _must_home(self) -> bool:
        assert self._motion
        is_loaded = self._halted and (self.holding or self._suction[-1][1])
        is_parked = self._motion.end + RELEASE_VERDICT == self._homed_at
        is_in_danger = self._is_in_the_way and not is_parked
        return bool(self._was_stopped or is_loaded or is_in_danger or np.isnan(self._motion.path[-1]).any())

    def is_due(self, now: float) -> bool:
        """Whether it is time to plan the next pick."""
        is_early = ticks(now) + self._lead + PLAN_AHEAD < self._free_at()
        if is_early or not (self._motion and self.joints.is_fresh(now)):
            return False
        return not (
            self._must_home() or self.is_stuck(ticks(now)) or self.joints.astray_since or self._is_in_the_way
        )

    def plan(self, now: float, belt_map: BeltMap, taken: Iterable[Target]) -> Command | None:
        """Return the next pick, of any item but those `taken`, if it is time to set off for one."""
        assert self._motion
        tick = ticks(now)
        start = max(self._free_at(), tick + self._lead)
        state = self._motion.state(start)
        descent = float(rest_to_rest(state[0, LIFT], self.moves.limits[:, LIFT])) - LAST_TOUCH
        rising = PARTING * (state[1, -1] > 0)
        self._set_aside = {target: until for target, until in self._set_aside.items() if until > tick}
        excluded = {*taken, *self._set_aside}
        choice = self.chooser.choose(belt_map, start * TICK, state[:, SWING], descent + rising, excluded)
        if not (choice and choice.is_due):
            return None
        departure = Departure(start, self._motion, self._picks.last_flight)
        plan = partial(plan_hover, self.moves) if self.dry_run else self.mover.pick
        try:
            pick = plan(departure, choice.target, choice.bin, choice.meeting, belt_map)
        except NoMotion:
            self._set_aside[choice.target] = tick + RETRY_AFTER
            return None
        grip = [(pick.suction_on, True)] if pick.flight else []
        suction = [*self._suction_between(tick, pick.motion.start), *grip, (pick.suction_off, False)]
        return self._command(tick, pick.motion, suction, pick)

    def commit(self, command: Command, now: float) -> bool:
        """Adopt a command, unless it would reach the controller late or the clock has jumped back."""
        least = self.moves.spec.lag + (MIN_HALT_LEAD if command.halts else MIN_LEAD)
        if ticks(now) < command.motion.start or now + least > command.takes_over * TICK + 1e-9:
            return False
        self._motion, self._suction = command.motion, command.suction
        self._halts_at = command.takes_over if command.halts else np.inf
        if command.pick:
            command.pick.target.tried = True
            self._picks.append(command.pick)
        elif command.homes:
            self._homed_at, self._was_stopped = command.motion.end + RELEASE_VERDICT, False
        else:
            self._picks.call_off(ticks(now), command.takes_over)
            self._homed_at = 0
        return True

    def _free_at(self) -> int:
        """Return the tick from which another pick may take over."""
        return max([self._homed_at, *(pick.free for pick in self._picks if pick.free <= self._halts_at)])

    def _note_release(self, tick: int, belt_map: BeltMap) -> None:
        """An item that leaves the cup anywhere but at its bin may now lie on the belt."""
        self._follow_picks(tick, belt_map)  # it may have sealed since the last step
        carried, self._carried = self._carried, None
        if not carried and self._picks.is_pressing(tick):
            self.dropped_at = tick * TICK  # it tore off before it could be lifted
        if carried:
            carried.target.outcome = Outcome.SORTED
        is_planned = carried and carried in self._picks and carried.suction_off <= min(tick, self._halts_at)
        if is_planned or not self.joints.positions.size:
            return
        cup, next_cup = self.moves.chain.tool(self.joints.around(tick))[:, :3, 3]
        belt, place = self.moves.cell.belt, cup[0] - belt_map.belt.travel(tick * TICK)
        is_put_down = self._homed_at - RELEASE_VERDICT <= tick <= self._homed_at + RELEASE_VERDICT
        if is_put_down and abs(cup[1]) > belt.width / 2:
            return
        if carried or is_put_down:
            belt_map.coverage.lose(place - DROP_ZONE, place + DROP_ZONE)
        if carried:
            if not is_put_down and may_snag(belt, carried.target.body, cup, (next_cup - cup) / TICK):
                belt_map.coverage.disturb(place - SNAG_ZONE, place + DROP_ZONE)
            belt_map.bins.picked[carried.bin.label] -= 1
            carried.target.outcome = Outcome.DROPPED
            self.dropped_at = self.dropped_at if is_put_down else tick * TICK

    def _follow_picks(self, tick: int, belt_map: BeltMap) -> None:
        for pick in self._picks.awaiting_seal(tick) if self.holding else ():
            pick.sealed, self._carried = True, pick
            belt_map.count_in(tick * TICK, pick.target, pick.bin)
        self._picks.forget_finished(tick)

    def is_after(self, target: Target) -> bool:
        """Whether a pick of it is under way, and not yet known to have failed."""
        return self._picks.is_after(target, self._tick)

    def is_stuck(self, tick: int) -> bool:
        """Whether the cup holds something when no pick accounts for it."""
        return self.holding and not self._picks.explains_a_vacuum(tick) and tick > self._homed_at

    def _missed_seal(self, tick: int) -> bool:
        return self._picks.has_missed_seal(tick, self._halt_lead + self._lead)

    def _spoilt_pick(self, now: float, belt_map: BeltMap) -> Pick | None:
        """Return the first pick that the belt has departed from, if it can still be called off."""
        for pick in self._picks:
            if ticks(now) + self._halt_lead <= pick.no_return:
                error = belt_map.belt.travel(pick.lift * TICK) - pick.travel_at_lift
                if (
                    abs(error) > MAX_BELT_ERROR
                    or not belt_map.is_fresh(now)
                    or belt_map.is_hidden(pick.target)
                ):
                    return pick
        return None

    def _halt(self, tick: int, start: int) -> Command:
        assert self._motion
        # An item stays on the cup, unless its release is due before then: to let go would throw it.
        pick = self._picks.carried_out_at(start)
        keeps_hold = pick is not None and max(pick.suction_on, pick.no_return) < start <= pick.suction_off
        keeps_hold |= self.holding and start < self._homed_at - RELEASE_VERDICT
        suction = [*self._suction_between(tick, start), (start, keeps_hold and not self._missed_seal(tick))]
        return self._command(tick, halt(self.moves, start, self._motion.state(start), pick), suction)

    def _suction_between(self, tick: int, end: int) -> list[tuple[int, bool]]:
        return [event for event in self._suction if tick - OVERLAP <= event[0] < end]

    def _command(
        self,
        tick: int,
        motion: Motion,
        suction: list[tuple[int, bool]],
        pick: Pick | None = None,
        homes: bool = False,
    ) -> Command:
        before = self._motion if self._motion and not homes else Motion(motion.start, motion.path[:1])
        return Command(before.then(motion, tick - OVERLAP), motion.start, suction, pick, homes)

    def _home(self, tick: int) -> Command | None:
        moves, positions = self.moves, self.joints.positions
        if not self.joints.is_at_rest:
            return None
        start, goal = tick + self._lead, moves.over_belt if self.holding else moves.parked
        if self.holding and (carried := self._carried):  # to its own bin, or else back on the belt
            with suppress(NoMotion):
                goal = moves.drop_point(carried.bin, carried.target.body, moves.arm.base)
        try:
            motion, self.cannot_home = moves.home(start, positions, goal, self.mover.way_home), None
        except NoMotion as problem:
            self.cannot_home = str(problem)
            return None
        return self._command(tick, motion, [(motion.end, False)], homes=True)
