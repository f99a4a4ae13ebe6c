"""The dry run's stand-in for a pick: follow the item without touching it."""

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.paths.approach import Departure, meet
from wastesort_ros.picking.paths.motion import TICK, Motion, NoMotion, braking, quickest, ticks
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.pick import Pick, as_fast_as_allowed, scene_at
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target

GAP = 0.02  # m over the tallest item
DWELL = ticks(0.3)


def plan_hover(
    moves: ArmMoves, departure: Departure, target: Target, bin: Bin, meeting: float, belt_map: BeltMap
) -> Pick:
    """The cup stays above `belt.tallest_item`, so it touches nothing even if the calibration is wrong."""
    start, state = departure.tick, departure.motion.state(departure.tick)
    footprint, others, speed = scene_at(belt_map, target, start)
    tallest = max(moves.cell.belt.tallest_item, footprint.size[2], others[:, 5].max(initial=0))
    if (height := max(tallest + GAP, moves.clear)) > moves.top or state[0, -1] < tallest:
        raise NoMotion("a tall item is in the way")

    def plan(limits: np.ndarray) -> tuple[np.ndarray, int]:
        swing, met = meet(moves, departure, footprint, np.array([speed, 0]), limits, meeting)
        if len(swing) <= met + DWELL:
            raise NoMotion("the item passes too soon")
        swing = np.concatenate([swing[: met + DWELL], braking(swing[met + DWELL], limits[:, SWING])])
        return moves.join(swing, quickest(state[:, LIFT], np.array([height]), limits[:, LIFT])), met

    path, met = as_fast_as_allowed(moves, plan)
    over, left = start + met, start + met + DWELL
    travel = belt_map.belt.travel(over * TICK)
    return Pick(target, bin, Motion(start, path), over, over, over, left, travel, None, no_return=over)
