"""Share the belt's items among the arms. The planner node feeds this and sends its commands."""

from collections.abc import Callable, Container

from wastesort_ros.cell import Cell
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.picking.arm_planner import ArmPlanner, Command
from wastesort_ros.picking.paths.mover import Mover
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target

STANDSTILL = 0.01  # m/s


class Planner:
    def __init__(
        self, cell: Cell, valves_are_known: bool = False, mover: Callable[[ArmMoves], Mover] = Mover
    ) -> None:
        self.arms = {arm.name: ArmPlanner(mover(ArmMoves(cell, arm, valves_are_known))) for arm in cell.arms}
        self.map, self._bins = BeltMap(cell), cell.bins
        self.stop_causes: dict[str, None] = {}  # in order; they stay until `resume`
        self.clock_faults: list[str] = []  # while there are any, no stamp can be trusted
        self._lying = dict.fromkeys(self.arms, False)
        self._turns = list(self.arms)
        self._has_just_estimated, self._stepped_at = False, 0.0

    def stop(self, cause: str) -> None:
        self.stop_causes[cause] = None

    def resume(self) -> None:
        self.stop_causes.clear()

    def set_mode(self, speed: float, dry_run: bool) -> None:
        for arm in self.arms.values():
            arm.set_mode(speed, dry_run)

    def _reset(self) -> None:
        """Forget everything that depends on the clock."""
        self.map.clear()
        for name, old in self.arms.items():
            self.arms[name] = arm = ArmPlanner(old.mover)
            arm.holding, arm.dry_run = old.holding, old.dry_run

    def targets(self) -> list[Target]:
        """Return the items to pick: each arm's in its order, then the rest."""
        wanted = dict.fromkeys(self.map.wanted())
        ordered = [each for arm in self.arms.values() for each in arm.chooser.order if each in wanted]
        return list(dict.fromkeys([*ordered, *wanted]))

    def targets_at(self, time: float) -> list[Sighting]:
        """Return `targets`, where they lay at that time."""
        travel = self.map.belt.travel(time)
        return [
            Sighting(each.id, each.label, each.score, None, each.footprint.moved(travel), each.error)
            for each in self.targets()
        ]

    def figures(self, dry_run: bool, speed: float) -> dict[str, object]:
        """For the diagnostics."""
        return {
            "state": "stopped" if self.stop_causes else "dry run" if dry_run else "sorting",
            "speed": speed,
            "belt speed": round(self.map.belt.speed, 3),
            **{f"picked {bin.label}": self.map.bins.picked[bin.label] for bin in self._bins},
        }

    @property
    def holds_the_belt(self) -> bool:
        """Whether the belt must stand still, since a cup was left down among the items."""
        return any(self._lying.values())

    def step(self, now: float, ready: Container[str]) -> dict[str, Command]:
        """Return what to send to the arms that are `ready`. It counts only once that arm commits it.

        Every arm is watched in each step, but a step either makes estimates or plans one pick, to stay short.
        """
        if now < self._stepped_at:
            self._reset()
        self._stepped_at = now
        arms = {name: arm for name, arm in self.arms.items() if name in ready}
        if self.clock_faults:
            self.map.doubt()
        self._lying = {
            name: arm.lies_in_the_stream(now, self._lying[name]) for name, arm in self.arms.items()
        }
        is_held = bool(self.stop_causes or self.clock_faults)
        commands = {
            name: command for name, arm in arms.items() if (command := arm.watch(now, self.map, is_held))
        }
        for name in (name for name, arm in arms.items() if arm.is_lost):
            self.stop(f"{name} left its trajectory, as in a protective stop")
        if commands or self.stop_causes or self.clock_faults or not self._is_belt_fit(now):
            return commands
        return self._estimate_or_plan(now, arms)

    def _is_belt_fit(self, now: float) -> bool:
        """Whether its motion can be foretold well enough to pick from it."""
        belt = self.map.belt
        return self.map.is_fresh(now) and belt.is_steady and belt.speed >= -STANDSTILL

    def _estimate_or_plan(self, now: float, arms: dict[str, ArmPlanner]) -> dict[str, Command]:
        """The two take turns while both are due, and so do the arms."""
        due = [name for name in self._turns if name in arms and arms[name].is_due(now)]
        may_estimate = not (due and self._has_just_estimated)
        self._has_just_estimated = (
            may_estimate and sum(arm.chooser.prepare(self.map, now) for arm in arms.values()) > 0
        )
        if self._has_just_estimated or not due:
            return {}
        self._turns.append(self._turns.pop(self._turns.index(name := due[0])))
        # An arm leaves alone what those upstream of it mean to take.
        upstream = list(self.arms.values())[: list(self.arms).index(name)]
        command = arms[name].plan(now, self.map, [each for arm in upstream for each in arm.chooser.order])
        return {name: command} if command else {}
