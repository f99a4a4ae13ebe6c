"""Follow each item from its first views until it is in a bin or has passed the arms."""

import secrets

from wastesort_ros.picking.planner import Planner
from wastesort_ros.picking.targets.target import Target
from wastesort_ros.wiring.records import Fate, Outcome


class Fates:
    def __init__(self, planner: Planner) -> None:
        self._planner, self._run = planner, secrets.token_hex(6)
        self._arms = [arm.moves for arm in planner.arms.values()]
        self._cell = self._arms[0].cell
        self._first_x = min(moves.arm.base[0] - moves.arm.span for moves in self._arms)
        self._last_x = max(moves.arm.base[0] + moves.arm.span for moves in self._arms)
        self._open: dict[int, Target] = {}  # by serial, as are these:
        self._told: dict[int, str] = {}  # the label
        self._obstacles: dict[int, Outcome] = {}  # the last that it met within the arms' reach

    def _obstacle(self, target: Target, now: float, is_sorting: bool) -> Outcome | None:
        """Return what keeps the item from being picked now, if anything does."""
        belt_map = self._planner.map
        bins = self._cell.bins_for(target.label)
        if not bins:
            return Outcome.NO_BIN
        if target.tried:
            return Outcome.NO_SEAL if is_sorting else Outcome.NOT_SORTING
        if all(bin in belt_map.bins.full for bin in bins):
            return Outcome.BIN_FULL
        if not belt_map.bins.taking(target, bins):
            return Outcome.UNCERTAIN
        if not is_sorting:
            return Outcome.NOT_SORTING
        if target.is_disowned or belt_map.is_unplaced(target, now):
            return Outcome.PLACE_UNKNOWN
        if belt_map.is_covered(target):
            return Outcome.COVERED
        if not any(arm.chooser.may_meet(target, belt_map) for arm in self._planner.arms.values()):
            return Outcome.OUT_OF_REACH
        return None

    def _outcome(self, target: Target, now: float, is_sorting: bool) -> Outcome:
        if target.outcome:
            return target.outcome
        belt_map, serial = self._planner.map, target.serial
        x = target.footprint.centre[0] + belt_map.belt.travel(now)
        is_over = x > self._last_x or belt_map.targets.get(target.id) is not target
        if (is_over or x > self._first_x) and (obstacle := self._obstacle(target, now, is_sorting)):
            self._obstacles[serial] = obstacle
        elif self._obstacles.get(serial) in (Outcome.COVERED, Outcome.NO_SEAL):  # no longer so
            del self._obstacles[serial]
        if not is_over or any(arm.is_after(target) for arm in self._planner.arms.values()):
            return Outcome.UNDECIDED
        return self._obstacles.get(serial, Outcome.NO_TIME if x > self._last_x else Outcome.PLACE_UNKNOWN)

    def news(self, now: float, is_sorting: bool) -> list[Fate]:
        """Return the items that are new, renamed or decided. Call several times a second."""
        belt_map, news = self._planner.map, []
        for target in (*belt_map.targets.values(), *belt_map.lifted):
            if (
                target.views >= self._cell.planner.min_views
                and not target.is_recorded
                and belt_map.carries(target)
            ):
                self._open[target.serial] = target
        for serial, target in list(self._open.items()):
            outcome = self._outcome(target, now, is_sorting)
            if outcome != Outcome.UNDECIDED or self._told.get(serial) != target.label:
                news.append(self._fate(target, outcome))
                self._told[serial] = target.label
            if outcome != Outcome.UNDECIDED:
                target.is_recorded = True
                for table in (self._open, self._told, self._obstacles):
                    table.pop(serial, None)
        return news

    def _fate(self, target: Target, outcome: Outcome) -> Fate:
        bin = target.bin if outcome == Outcome.SORTED else None
        return Fate(
            key=f"{self._run}-{target.serial}",
            track=target.id,
            stamp=target.seen_at,
            label=target.label,
            score=target.score,
            size=target.footprint.dimensions,
            outcome=outcome,
            bin=bin.label if bin else None,
            belongs=min(target.chance_of(bin.materials), 1) if bin else 0,
            value=self._cell.values.get(target.label, 1) if bin else 0,
        )
