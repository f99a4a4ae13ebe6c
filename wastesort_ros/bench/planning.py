"""How good the scheduler's orders are, and how long a planning step takes."""

import numpy as np

from wastesort_ros.bench.rehearsal import Rehearsal, random_items
from wastesort_ros.cell import Cell
from wastesort_ros.picking.arms.kinematics import SWING

BELT_SPEED = 0.5  # m/s
ITEMS_PER_METRE = 8


def order_quality(cell: Cell, items: int, cases: int, seed: int) -> dict[str, np.ndarray]:
    """Return each policy's value as a share of the best of all orders, for the first arm."""
    rehearsal, shares = Rehearsal(cell, BELT_SPEED), []
    planner, first = rehearsal.planner, cell.arms[0]
    for case in range(cases):
        planner.map.targets.clear()
        arm = planner.arms[first.name]
        rehearsal.show(random_items(cell, items, ITEMS_PER_METRE, (seed, case)), first.base[0] + 0.2)
        while arm.chooser.prepare(planner.map, rehearsal.now):
            pass
        if posed := arm.chooser.problem(planner.map, rehearsal.now, ()):
            problem = posed[0]
            start = problem.start(arm.moves.resting(arm.moves.parked)[:, SWING], 0)
            if best := problem.search(start):
                in_turn = start
                while following := problem.first_come(in_turn):
                    in_turn = following
                shares.append(np.concatenate([best.value, in_turn.value]) / problem.exhaust(start))
    return dict(zip(("lookahead", "fifo"), np.transpose(shares), strict=True))


def step_times(cell: Cell, known: int, seconds: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Keep that many items known. Return the seconds of every step, and of those that gave a pick."""
    rehearsal, x = Rehearsal(cell, BELT_SPEED), cell.arms[0].base[0] - BELT_SPEED
    count = known + round(seconds * BELT_SPEED * ITEMS_PER_METRE)
    coming, began = random_items(cell, count, ITEMS_PER_METRE, (seed,)), rehearsal.now
    times, picked = rehearsal.step_seconds, []
    times.clear()
    while rehearsal.now < began + seconds:
        if (missing := known - len(rehearsal.planner.map.targets)) > 0:
            rehearsal.show(coming[:missing], x + BELT_SPEED * (rehearsal.now - began))
            del coming[:missing]
        before = len(rehearsal.picks)
        rehearsal.step()
        picked.append(len(rehearsal.picks) > before)
    return np.array(times), np.array(times)[picked]
