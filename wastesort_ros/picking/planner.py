"""Decide what the arm does next. The planner node feeds this and sends its commands."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from wastesort_ros import topics
from wastesort_ros.cell import Cell
from wastesort_ros.picking.belt_map import BeltMap, Target
from wastesort_ros.picking.motion import TICK, Motion, NoMotion, at_rest, ticks
from wastesort_ros.picking.moves import ArmMoves
from wastesort_ros.picking.pick import Pick, plan_pick
from wastesort_ros.picking.schedule import schedule

LEAD = ticks(0.12)  # from now until a new plan takes over: time to compute and deliver it
HALT_LEAD = ticks(0.06)
MIN_LEAD = ticks(0.03)  # a command with less than this left is dropped
OVERLAP = ticks(0.05)  # of the past, repeated so that the controller finds no gap
PLAN_AHEAD = ticks(0.25)  # before the arm is free
COMMIT_AHEAD = 0.5  # s; for an item further from reach than this, better options may yet turn up
SEAL_VERDICT = ticks(0.04)  # after lifting starts
MAX_BELT_ERROR = 0.008  # m
MAX_JOINT_AGE = 0.25  # s
MAX_JOINT_ERROR = 0.05  # rad or m, from where the arm should be


@dataclass(frozen=True)
class Command:
    motion: Motion  # from a little in the past
    takes_over: int  # the tick from which it differs from the previous command
    suction: list[tuple[int, bool]]  # replaces what was scheduled
    pick: Pick | None = None
    homes: bool = False


class Planner:
    def __init__(self, cell: Cell) -> None:
        self.moves = ArmMoves(cell)
        self.holding = False
        self.stopped = False
        self.reset()

    def reset(self) -> None:
        """Forget everything that depends on the clock."""
        self.map = BeltMap(self.moves.cell)
        self._joints: tuple[float, np.ndarray, np.ndarray] | None = None
        self._order: list[Target] = []
        self.lose_arm()

    def lose_arm(self) -> None:
        """The arm is not doing as told. Start again from where it comes to rest."""
        self._motion: Motion | None = None
        self._suction: list[tuple[int, bool]] = []
        self._pick: Pick | None = None  # until its seal is judged
        self._carried: Pick | None = None  # the last that was lifted
        self._homed_at: int | None = None
        self._halted = False

    def read_joints(self, time: float, positions: np.ndarray, velocities: np.ndarray) -> None:
        self._joints = time, positions, velocities

    def targets(self) -> list[Target]:
        """Return the items to pick, in order."""
        wanted = self.map.wanted()
        return [each for each in self._order if each in wanted] + [
            each for each in wanted if each not in self._order
        ]

    def _has_joints(self, now: float) -> bool:
        return self._joints is not None and now - self._joints[0] < MAX_JOINT_AGE

    def hindrances(self, now: float) -> list[str]:
        """Return why wanted items are riding past, as far as a person could put it right."""
        if not (wanted := self.map.wanted()):
            return []
        reasons = {
            f"{self.moves.cell.arm.name}/{topics.JOINT_STATES} is silent or late": not self._has_joints(now),
            f"belt motion is unknown: {topics.ENCODER} is silent or late": not self.map.is_fresh(now),
            "they have no depth, and the cup's stroke is less than belt.tallest_item": any(
                now - target.seen_at > 1 and not self.moves.can_press(target) for target in wanted
            ),
        }
        return [reason for reason, holds in reasons.items() if holds]

    def step(self, now: float) -> Command | None:
        """Return what to send, if anything. It counts only once it is passed to `commit`."""
        tick = ticks(now)
        joints_fresh = self._has_joints(now)
        if self._motion is None:
            return self._home(tick) if joints_fresh and not self.stopped else None
        if not self._halted and tick < self._motion.end:
            self._confirm_seal(tick)
            if self.stopped or not joints_fresh or self._pick_failed(now):
                return self._halt(tick)
        if self.stopped or not joints_fresh:
            return None
        if self._has_strayed():
            if tick > self._motion.end:
                self.lose_arm()
            return None
        if self._homed_at is None or (self._halted and self.holding):
            return self._home(tick) if tick > self._motion.end else None
        if self._pick or tick < self._free_at() - PLAN_AHEAD or not self.map.is_fresh(now):
            return None
        return self._next_pick(tick)

    def commit(self, command: Command, now: float) -> bool:
        """Adopt a command, unless it would reach the controller late or the clock has jumped back."""
        if not command.motion.start <= ticks(now) <= command.takes_over - MIN_LEAD:
            return False
        if self._pick and self._pick.lift <= command.takes_over:
            self._carried = self._pick
        self._motion, self._suction, self._pick = command.motion, command.suction, command.pick
        self._halted = not (command.pick or command.homes)
        if command.pick:
            command.pick.target.tried = True
        elif command.homes:
            self._homed_at = command.motion.end
        elif self._homed_at is not None and command.takes_over < self._homed_at:
            self._homed_at = None
        return True

    def _free_at(self) -> int:
        assert self._motion
        letting_go = ticks(self.moves.cell.arm.cup.release_time[1])
        return max([self._motion.end, *(tick + letting_go for tick, on in self._suction if not on)])

    def _has_strayed(self) -> bool:
        """Whether the arm is away from everywhere it was told to be in the last moments."""
        assert self._motion and self._joints
        time, positions, _ = self._joints
        expected = np.array([self._motion.state(ticks(time) - back)[0] for back in range(-1, OVERLAP)])
        return bool(
            (
                (positions < expected.min(0) - MAX_JOINT_ERROR)
                | (positions > expected.max(0) + MAX_JOINT_ERROR)
            ).any()
        )

    def _confirm_seal(self, tick: int) -> None:
        if self._pick and tick >= self._pick.lift and self.holding:
            self.map.forget(self._pick.target)
            self._pick, self._carried = None, self._pick

    def _pick_failed(self, now: float) -> bool:
        if (pick := self._pick) is None or ticks(now) + HALT_LEAD < pick.motion.start:
            return False
        if ticks(now) >= pick.lift:
            return ticks(now) >= pick.lift + SEAL_VERDICT
        error = self.map.belt.travel(pick.lift * TICK) - pick.travel_at_lift
        return not self.map.is_fresh(now) or abs(error) > MAX_BELT_ERROR

    def _halt(self, tick: int) -> Command:
        assert self._motion
        start = tick + HALT_LEAD
        # An item that is off the belt stays on the cup: letting go in mid-swing would throw it.
        keeps_hold = any(
            pick and pick.lift <= start < pick.suction_off for pick in (self._carried, self._pick)
        )
        seal_failed = self._pick is not None and tick >= self._pick.lift + SEAL_VERDICT
        suction = [*self._suction_between(tick, start), (start, keeps_hold and not seal_failed)]
        return self._command(tick, self.moves.halt(start, self._motion.state(start)), suction)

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
        before = self._motion or Motion(motion.start, motion.path[:1])
        return Command(before.then(motion, tick - OVERLAP), motion.start, suction, pick, homes)

    def _home(self, tick: int) -> Command | None:
        assert self._joints
        _, positions, velocities = self._joints
        if np.abs(velocities).max() > 0.01:
            return None
        start = tick + LEAD
        state = self._motion.state(start) if self._motion else at_rest(positions)
        goal = self.moves.arm.parked[:2]
        if self.holding:  # to its own bin; an item of unknown class goes back on the belt
            goal = (
                self.moves.drop_point(self._carried.target, state[0, :2])
                if self._carried
                else self.moves.over_belt
            )
        motion = self.moves.home(start, state, goal)
        return self._command(tick, motion, [(motion.end, False)], homes=True)

    def _next_pick(self, tick: int) -> Command | None:
        assert self._motion
        start = max(self._free_at(), tick + LEAD)
        state = self._motion.state(start)
        options = schedule(self.map.wanted(), self.moves, self.map.belt, start * TICK, state[0, :2])
        self._order = [option.target for option in options]
        for option in options:
            if option.times[0] < COMMIT_AHEAD:
                with suppress(NoMotion):
                    pick = plan_pick(self.moves, start, state, option.target, self.map)
                    suction = [(pick.suction_on, True), (pick.suction_off, False)]
                    return self._command(
                        tick, pick.motion, self._suction_between(tick, start) + suction, pick
                    )
        return None
