"""Decide which item an arm takes next, where it meets it, and which bin it goes to."""

from collections.abc import Container
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.picking.arms.kinematics import SWING
from wastesort_ros.picking.order import options, schedule
from wastesort_ros.picking.order.options import Option
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target

LOOK_AHEAD = 16  # items
DOUBT_WEIGHT = 3  # a wrong item costs a bin more than a right one earns
HALF_SEALS = 1.5  # the roughness at which half the seals fail
COMMIT_STEPS = 20  # of the schedule's; a meeting further off may yet be bettered by an item still unseen


@dataclass(frozen=True)
class Choice:
    target: Target
    bin: Bin
    meeting: float  # s
    is_due: bool  # whether the arm should set off now


class Chooser:
    def __init__(self, moves: ArmMoves) -> None:
        self._moves, self._limits = moves, moves.limits[:, SWING]
        self._options: WeakKeyDictionary[Target, Option] = WeakKeyDictionary()
        self.order: list[Target] = []

    def _prospects(
        self, belt_map: BeltMap, time: float, taken: Container[Target]
    ) -> list[tuple[Target, list[Bin]]]:
        """Return the first items that have not passed the arm, each with the bins that would take it."""
        moves, travel, found = self._moves, belt_map.belt.travel(time), []
        for target in belt_map.candidates():
            known, last_x = self._options.get(target), moves.arm.base[0] + moves.arm.span
            if known and known.fits(target, known.bins, belt_map.belt.speed):
                last_x = known.last_x
            if target.body.grasp[0] + travel > last_x or target in taken or belt_map.is_arriving(target):
                continue
            can_pick = belt_map.carries(target) and not belt_map.is_unplaced(target, time)
            if can_pick and (bins := belt_map.bins.taking(target, moves.bins_that_fit(target.footprint))):
                found.append((target, bins))
                if len(found) == LOOK_AHEAD:
                    break
        return found

    def prepare(self, belt_map: BeltMap, time: float) -> bool:
        """Make one estimate that is missing or out of date, and return whether there was one to make."""
        speed, stale = belt_map.belt.speed, list[tuple[bool, int, Target, list[Bin]]]()
        for target, bins in self._prospects(belt_map, time, ()):
            if not ((known := self._options.get(target)) and known.fits(target, bins, speed)):
                stale.append((known is not None, len(stale), target, bins))
        if stale:
            *_, target, bins = min(stale)
            self._options[target] = options.estimate(self._moves, target, bins, speed)
        return bool(stale)

    def may_meet(self, target: Target, belt_map: BeltMap) -> bool:
        """Whether the arm could take the item somewhere along the belt, as far as is known."""
        moves, known = self._moves, self._options.get(target)
        fits = belt_map.bins.taking(target, moves.bins_that_fit(target.footprint))
        return bool(
            fits and not moves.is_too_tall(target.footprint) and (not known or known.last_x > -np.inf)
        )

    @property
    def is_outrun(self) -> bool:
        """Whether none of several items can be met anywhere along the belt."""
        return len(self._options) >= 3 and all(each.last_x == -np.inf for each in self._options.values())

    def _worth(self, target: Target, bins: list[Bin]) -> float:
        sure = max(target.chance_of(bin.materials) for bin in bins)
        seals = 1 / (1 + (target.body.roughness / HALF_SEALS) ** 6)
        return self._moves.cell.values.get(target.label, 1) * sure**DOUBT_WEIGHT * seals

    def problem(
        self, belt_map: BeltMap, start: float, taken: Container[Target]
    ) -> tuple[schedule.Problem, list[Target]] | None:
        """Pose the ordering of the items that have an estimate, and list them as it numbers them."""
        prospects = [
            (target, bins)
            for target, bins in self._prospects(belt_map, start, taken)
            if (known := self._options.get(target)) and known.bins == bins
        ]
        if not prospects:
            return None
        times = np.arange(schedule.STEPS) * schedule.time_step(self._limits)
        travel = belt_map.belt.travel(start) + belt_map.belt.speed * times
        tables = [self._options[target].rows(target.body.grasp[0] + travel) for target, _ in prospects]
        worth = np.array([self._worth(*each) for each in prospects])
        return schedule.Problem(np.array(tables), worth, self._limits), [target for target, _ in prospects]

    def choose(
        self, belt_map: BeltMap, start: float, swing: np.ndarray, lift_busy: float, taken: Container[Target]
    ) -> Choice | None:
        """Order the items, but for those `taken`, for an arm that is free from `start`. Return the first."""
        self.order = []
        if not (posed := self.problem(belt_map, start, taken)):
            return None
        problem, targets = posed
        search = problem.first_come if self._moves.cell.planner.policy == "fifo" else problem.search
        if not (best := search(problem.start(swing, lift_busy))):
            return None
        self.order = [targets[item] for item in best.picks[0]]
        item, step = best.picks[0, 0], best.meetings[0, 0]
        row, spare = problem.tables[item, step], (step - COMMIT_STEPS / 2) * problem.step
        change, rate = row[options.MEETING] - swing[0], row[options.MEETING_RATE]
        can_wait = (
            step > COMMIT_STEPS and schedule.can_arrive(spare, change, swing[1], rate, self._limits).all()
        )
        bin = self._options[targets[item]].bins[int(row[options.BIN])]
        return Choice(targets[item], bin, start + step * problem.step, not can_wait)
