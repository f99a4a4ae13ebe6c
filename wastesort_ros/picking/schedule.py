"""Choose the order of the next picks, from quick estimates of how long each takes."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.belt.motion import BeltMotion
from wastesort_ros.picking.belt_map import Target
from wastesort_ros.picking.load import Load
from wastesort_ros.picking.motion import TICK, NoMotion
from wastesort_ros.picking.moves import ArmMoves
from wastesort_ros.picking.pick import FOLLOW

LOOK_AHEAD = 5  # items
TIMES = np.arange(0, 6, 0.05)  # s from the start, at which a meeting is tried
HANDLING = 0.16  # s of pressing, sealing, clearing the belt and letting go


@dataclass(frozen=True)
class Option:
    """One item's meetings: only those at which it is in reach."""

    target: Target
    times: np.ndarray
    swings: np.ndarray  # (meetings, 2)
    done: np.ndarray  # when the item would be in its bin
    drop: np.ndarray  # (2,) swing at the bin


def swing_time(change: np.ndarray, limits: np.ndarray) -> np.ndarray:
    """Estimate rest-to-rest times for (n, 2) changes of angle."""
    distance, (speed, acceleration, jerk) = np.abs(change), limits
    peak = np.minimum(speed, np.sqrt(distance * acceleration)) + 1e-9
    return (distance / peak + peak / acceleration + acceleration / jerk).max(1)


def _option(target: Target, moves: ArmMoves, belt: BeltMotion, start: float) -> Option | None:
    points = target.footprint.grasp[:2] + np.outer(belt.travel(start) + belt.speed * TIMES, [1, 0])
    swings = moves.arm.reach(points)
    later = moves.arm.reach(points + np.array([belt.speed * FOLLOW * TICK, 0]))
    if not (usable := np.isfinite(swings + later).all(1)).any():
        return None
    times, points, swings = TIMES[usable], points[usable], swings[usable]
    try:
        drop = moves.drop_point(target, swings[len(swings) // 3])
    except NoMotion:
        return None
    distance = np.linalg.norm(points - moves.arm.cup(drop), axis=1)
    gently = 2.2 * np.sqrt(distance / Load.of(target, moves.cell).sideways(0))
    return Option(
        target,
        times,
        swings,
        times + HANDLING + np.maximum(swing_time(swings - drop, moves.swing_limits), gently),
        drop,
    )


def _best_order(options: list[Option], swing: np.ndarray, limits: np.ndarray) -> list[Option]:
    """Return the order that picks the most and, among those, finishes first."""
    # For each way to reach an item (from each bin, or from where the arm is): the latest departures.
    leave_by = [
        [each.times - swing_time(each.swings - source, limits) for each in options]
        for source in (*(each.drop for each in options), swing)
    ]
    orders: dict[tuple[frozenset[int], int], tuple[float, list[int]]] = {(frozenset(), -1): (0.0, [])}
    while True:
        longer: dict[tuple[frozenset[int], int], tuple[float, list[int]]] = {}
        for (taken, last), (free_at, order) in orders.items():
            for index in set(range(len(options))) - taken:
                feasible = leave_by[last][index] >= free_at
                if feasible[meeting := feasible.argmax()]:
                    key, outcome = (taken | {index}, index), (options[index].done[meeting], [*order, index])
                    longer[key] = min(longer.get(key, outcome), outcome)
        if not longer:
            return [options[index] for index in min(orders.values())[1]]
        orders = longer


def schedule(
    targets: list[Target], moves: ArmMoves, belt: BeltMotion, start: float, swing: np.ndarray
) -> list[Option]:
    """Order the most urgent of `targets`, which come furthest downstream first. Those left out follow."""
    options: list[Option] = []
    for target in targets:
        if (
            len(options) < LOOK_AHEAD
            and moves.can_press(target)
            and (option := _option(target, moves, belt, start))
        ):
            options.append(option)
    best = _best_order(options, swing, moves.swing_limits)
    return best + [option for option in options if all(option is not chosen for chosen in best)]
