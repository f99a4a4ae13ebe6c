"""Swing a held item to rest over its bin, as fast as both the joints and the cup allow."""

import numpy as np

from wastesort_ros.picking.paths.load import Load
from wastesort_ros.picking.paths.motion import NoMotion, at_rest, peak_rates, quickest
from wastesort_ros.picking.paths.moves import ArmMoves

TRIES = 6
SLACK = 0.98  # each retry aims this far under the limit


def _in_an_arc(
    moves: ArmMoves, limits: np.ndarray, start: np.ndarray, goal: np.ndarray, load: Load, upward: np.ndarray
) -> np.ndarray | None:
    """Quickest for the joints, slowed evenly until the cup holds. It suits light items."""
    pace = 1.0
    for _ in range(TRIES):
        paced = np.maximum(limits * [[pace], [pace**2], [pace**2]], 1.1 * np.abs(start[[1, 2, 2]]))
        swing = quickest(start, goal, paced)
        if (excess := load.strain_of_swing(moves.arm.cup(swing[:, 0]), upward)) <= 1:
            return swing
        pace *= SLACK / np.sqrt(excess)
    return None


def _in_a_line(
    moves: ArmMoves,
    limits: np.ndarray,
    start: np.ndarray,
    velocity: np.ndarray,
    goal: np.ndarray,
    load: Load,
    upward: np.ndarray,
) -> np.ndarray | None:
    """Quickest for the cup, slowed until the joints keep up. It suits heavy items."""
    origin = moves.arm.cup(start[0])
    x, y = moves.arm.cup(goal) - origin
    distance = np.hypot(x, y)
    axes = np.array([[x, y], [-y, x]]) / distance  # along the line and across it
    acceleration = float(load.sideways(0))
    for _ in range(TRIES):
        bounds = np.array([[4.0, 4.0], [0.96, 0.28], [24, 7]]) * [[1], [acceleration], [acceleration]]
        line = quickest(np.array([[0, 0], axes @ velocity, [0, 0]]), np.array([distance, 0]), bounds) @ axes
        swing = moves.arm.follow(origin + line[:, 0], line[:, 1], line[:, 2])
        if np.isnan(swing).any():
            return None
        swing[-1] = at_rest(goal)
        speed, push, jerk = (peak_rates(swing) / limits).max(1)
        strain = load.strain_of_swing(moves.arm.cup(swing[:, 0]), upward)
        if (excess := max(speed**2, push, jerk, strain)) <= 1:
            return swing
        acceleration *= SLACK / excess
    return None


def carry(
    moves: ArmMoves,
    limits: np.ndarray,
    start: np.ndarray,
    velocity: np.ndarray,
    goal: np.ndarray,
    load: Load,
    upward: np.ndarray,
) -> np.ndarray:
    """Return the swing from `start`, where the cup moves steadily at `velocity`, to rest at `goal`.

    `limits` are the swing's. `upward` is the lift's acceleration at each tick from the start.
    """
    arc = _in_an_arc(moves, limits, start, goal, load, upward)
    line = _in_a_line(moves, limits, start, velocity, goal, load, upward)
    if not (swings := [swing for swing in (arc, line) if swing is not None]):
        raise NoMotion("the cup cannot hold the item")
    return min(swings, key=len)
