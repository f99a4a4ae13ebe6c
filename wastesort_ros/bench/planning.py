"""How good the scheduler's orders are, how long a planning step takes, and where a cycle's time goes."""

from itertools import pairwise

import numpy as np

from wastesort_ros.bench.rehearsal import Rehearsal, random_items
from wastesort_ros.cell import Cell
from wastesort_ros.picking.arms.kinematics import SWING
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.paths.pick import Pick
from wastesort_ros.sim.scenario import Scenario


def _items_per_metre(scenario: Scenario) -> float:
    return sum(scenario.feed.values()) / 60 / scenario.belt_speed


def order_quality(scenario: Scenario, cell: Cell, items: int, cases: int) -> dict[str, np.ndarray]:
    """Return each policy's value as a share of the best of all orders, for the first arm."""
    rehearsal, shares = Rehearsal(cell, scenario.belt_speed), []
    belt_map, arm = rehearsal.planner.map, rehearsal.planner.arms[cell.arms[0].name]
    for case in range(cases):
        belt_map.targets.clear()
        rehearsal.show(
            random_items(cell, items, _items_per_metre(scenario), (scenario.seed, case)),
            arm.moves.arm.base[0],
        )
        while arm.chooser.prepare(belt_map, rehearsal.now):
            pass
        if posed := arm.chooser.problem(belt_map, rehearsal.now, ()):
            problem = posed[0]
            start = in_turn = problem.start(arm.moves.resting(arm.moves.parked)[:, SWING], 0)
            if best := problem.search(start):
                while following := problem.first_come(in_turn):
                    in_turn = following
                shares.append(np.concatenate([best.value, in_turn.value]) / problem.exhaust(start))
    return dict(zip(("lookahead", "fifo"), np.transpose(shares), strict=False))


def keep_sorting(scenario: Scenario, cell: Cell, known: int, seconds: float) -> Rehearsal:
    """Sort with that many items known at all times."""
    rehearsal, density = Rehearsal(cell, speed := scenario.belt_speed), _items_per_metre(scenario)
    coming, began = (
        random_items(cell, known + round(seconds * speed * density), density, (scenario.seed,)),
        rehearsal.now,
    )
    while rehearsal.now < began + seconds:
        if (missing := known - len(rehearsal.planner.map.targets)) > 0:
            rehearsal.show(coming[:missing], cell.camera.position[0] + speed * (rehearsal.now - began))
            del coming[:missing]
        rehearsal.step()
    return rehearsal


def _phases(before: Pick, pick: Pick) -> list[int]:
    start = pick.motion.start
    pressed = start + int(pick.motion.path[: pick.lift - start + 1, 0, -1].argmin())
    return np.diff([before.free, start, pick.no_return, pressed, pick.lift, pick.free]).tolist()


def cycle(rehearsal: Rehearsal) -> dict[str, float]:
    """Return the mean seconds of each part of a cycle."""
    rows = [_phases(*pair) for picks in rehearsal.picks_by_arm.values() for pair in pairwise(picks)]
    names = "Waiting", "To the item", "Landing", "Sealing", "To the release"
    return dict(zip(names, np.reshape(rows, (-1, len(names))).mean(0) * TICK, strict=True))
