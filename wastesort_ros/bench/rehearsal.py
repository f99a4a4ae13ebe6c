"""The planner alone, with perfect sensing and arms that do exactly as told."""

import itertools
import time
from dataclasses import dataclass, field

import numpy as np

from wastesort_ros.cell import Cell
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.picking.paths.motion import TICK, Motion
from wastesort_ros.picking.paths.pick import Pick
from wastesort_ros.picking.planner import Planner

STEP = 2  # ticks


@dataclass
class Rehearsal:
    cell: Cell
    speed: float
    tick: int = 100
    throws: bool = True  # also where the valve is not calibrated
    picks: list[Pick] = field(default_factory=list)
    step_seconds: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.planner = Planner(self.cell, self.throws)
        self.motions = {
            name: Motion(0, arm.moves.resting(arm.moves.parked)[None])
            for name, arm in self.planner.arms.items()
        }
        self._ids = itertools.count()
        self.picks_by_arm: dict[str, list[Pick]] = {name: [] for name in self.motions}
        self.step()
        self.step()

    @property
    def now(self) -> float:
        return self.tick * TICK

    def show(self, items: list[tuple[str, Footprint]], along: float = 0) -> None:
        """Make items known, moved along the belt."""
        seen = [Sighting(str(next(self._ids)), label, 1, None, each.moved(along)) for label, each in items]
        for _ in range(self.cell.planner.min_views):
            self.planner.map.observe(self.now, seen)

    def step(self) -> None:
        planner = self.planner
        planner.map.read_encoder(self.now, self.speed * self.now)
        for name, arm in planner.arms.items():
            arm.joints.read(self.now, *self.motions[name].state(self.tick)[:2, :-3])
            is_holding = any(
                pick.flight and pick.lift <= self.tick <= pick.flight.release
                for pick in self.picks_by_arm[name][-2:]
            )
            arm.read_holding(self.now, is_holding, planner.map)
        began = time.perf_counter()
        commands = planner.step(self.now, planner.arms)
        self.step_seconds.append(time.perf_counter() - began)
        for name, command in commands.items():
            if planner.arms[name].commit(command, self.now):
                self.motions[name] = command.motion
                if command.pick:
                    self.picks_by_arm[name].append(command.pick)
                    self.picks.append(command.pick)
        self.tick += STEP


def random_items(
    cell: Cell, count: int, per_metre: float, seed: tuple[int, ...]
) -> list[tuple[str, Footprint]]:
    """Return items of the bins' classes that do not touch, upstream from x = 0."""
    rng, laid = np.random.default_rng(seed), list[tuple[str, Footprint]]()
    for x in -np.sort(rng.uniform(0, count / per_metre, count)):
        size = rng.uniform([0.09, 0.055, 0.01], [0.19, 0.09, 0.08])
        for shift in np.arange(0, 10, 0.005):
            centre = np.array([x - shift, rng.uniform(-1, 1) * (cell.belt.width - size[:2].mean()) / 2])
            if all(
                np.hypot(*(centre - each.centre)) > (size[0] + each.size[0]) / 2 + 0.02
                for _, each in laid[-20:]
            ):
                break
        footprint = Footprint(centre, size, rng.uniform(0, np.pi), np.append(centre, size[2]))
        laid.append((str(rng.choice(cell.materials)), footprint))
    return sorted(laid, key=lambda each: -each[1].centre[0])
