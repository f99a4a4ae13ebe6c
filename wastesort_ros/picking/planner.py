"""Share the belt's items among the arms. The planner node feeds this and sends its commands."""

from collections.abc import Container

from wastesort_ros import topics
from wastesort_ros.cell import Cell
from wastesort_ros.picking.arm_planner import ArmPlanner, Command
from wastesort_ros.picking.belt_map import BeltMap
from wastesort_ros.picking.motion import ticks
from wastesort_ros.picking.moves import ArmMoves
from wastesort_ros.picking.target import Target


class Planner:
    def __init__(self, cell: Cell, valves_are_known: bool = False) -> None:
        self._cell = cell
        self.arms = {arm.name: ArmPlanner(ArmMoves(cell, arm, valves_are_known)) for arm in cell.arms}
        self.map = BeltMap(cell)
        self.stopped = False
        self._turns = list(self.arms)
        self._has_just_estimated = False

    def reset(self) -> None:
        """Forget everything that depends on the clock."""
        self.map = BeltMap(self._cell)
        for name, old in self.arms.items():
            self.arms[name] = ArmPlanner(old.moves)
            self.arms[name].holding = old.holding

    def targets(self) -> list[Target]:
        """Return the items to pick: each arm's in its order, then the rest."""
        wanted = dict.fromkeys(self.map.wanted())
        ordered = [each for arm in self.arms.values() for each in arm.chooser.order if each in wanted]
        return list(dict.fromkeys([*ordered, *wanted]))

    def hindrances(self, now: float) -> list[str]:
        """Return why wanted items are riding past, as far as a person could put it right."""
        if not (wanted := self.map.wanted()):
            return []
        reasons = {
            f"belt motion is unknown: {topics.ENCODER} is silent or late": not self.map.is_fresh(now),
            "they have no depth, and the cup's stroke is less than belt.tallest_item": any(
                now - target.seen_at > 1 and not arm.moves.can_press(target.footprint)
                for target in wanted
                for arm in self.arms.values()
            ),
        }
        for name, arm in self.arms.items():
            reasons[f"an item is stuck on the cup of {name}"] = arm.is_stuck(ticks(now)) and not self.stopped
            reasons[f"{name}/{topics.JOINT_STATES} is silent or late"] = not arm.has_joints(now)
            reasons[f"move {name} by hand, since on its way home {arm.cannot_home}"] = bool(arm.cannot_home)
        return [reason for reason, holds in reasons.items() if holds]

    def step(self, now: float, ready: Container[str]) -> dict[str, Command]:
        """Return what to send to the arms that are `ready`. It counts only once that arm commits it.

        Every arm is watched in each step, but a step either makes estimates or plans one pick, to stay short.
        """
        arms = {name: arm for name, arm in self.arms.items() if name in ready}
        commands = {
            name: command for name, arm in arms.items() if (command := arm.watch(now, self.map, self.stopped))
        }
        if commands or self.stopped or not (self.map.is_fresh(now) and self.map.belt.is_steady):
            return commands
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
