"""Brake, and raise the cup out of the way of the items that keep coming."""

from contextlib import suppress

import numpy as np

from wastesort_ros.picking.arms.kinematics import LIFT, SWING
from wastesort_ros.picking.paths.load import Load
from wastesort_ros.picking.paths.motion import SHARE_OF_LIMITS, TICK, Motion, NoMotion, braking, quickest
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.pick import Pick

GENTLER = (1, 0.7, 0.5, 0.35, 0.25, 0.17, 0.1)  # shares of the swing's acceleration, until the cup holds
MAX_OVERLOAD = 1.1  # of what a plan may ask of the cup, which leaves a margin


def _in_step(moves: ArmMoves, pick: Pick, start: int, count: int, limits: np.ndarray) -> np.ndarray:
    """Return a swing that stays with the item for `count` ticks. To brake beside it would sweep the belt."""
    planned = pick.motion.path[start - pick.motion.start : pick.lift - pick.motion.start + 1, :, SWING]
    places = moves.arm.cup(planned[-1, 0] + np.outer([0, TICK / 10], planned[-1, 1]))
    velocity, steps = (places[1] - places[0]) / (TICK / 10), np.arange(1, count - len(planned) + 2)
    onward = moves.arm.follow(places[0] + np.outer(steps * TICK, velocity), velocity)
    swing = np.concatenate([planned, onward])[: count + 1]
    if np.isnan(swing).any():
        raise NoMotion("the item is leaving the arm's reach")
    return np.concatenate([swing[:-1], braking(swing[-1], limits)])


def _ways(
    moves: ArmMoves, start: int, state: np.ndarray, pick: Pick | None, limits: np.ndarray
) -> list[tuple]:
    """Return swings and lifts, the best first."""
    lift, swing, top = state[:, LIFT], state[:, SWING], np.array([moves.top])
    is_settled = not lift[1:].any() and lift[0, 0] >= moves.clear
    rise = lift[None] if is_settled else quickest(lift, top, limits[:, LIFT])
    ways = [(braking(swing, limits[:, SWING]), rise)]
    if not (pick and pick.load):
        return ways
    if start > pick.lift - 2:  # the planned lift is as quick as the item allows, and ends clear of the belt
        planned = pick.motion.since(start).path[..., LIFT]
        rise = planned[: np.append(np.isfinite(planned[:, 0, 0]), False).argmin()]
    if start <= pick.lift:
        if (low := np.flatnonzero(rise[:, 0, 0] < moves.clear)).size:
            with suppress(NoMotion):
                ways.insert(0, (_in_step(moves, pick, start, low[-1] + 1, limits[:, SWING]), rise))
        return ways
    upward = rise[1:, 2, 0] if len(rise) > 1 else np.zeros(1)
    for share in GENTLER:
        gentle = braking(swing, limits[:, SWING] * [[1], [share], [1]])
        if pick.load.strain_of_swing(moves.arm.cup(gentle[1:, 0]), upward) < MAX_OVERLOAD:
            return [(gentle, rise), *ways]
    return ways


def _joint_by_joint(moves: ArmMoves, joints: np.ndarray, load: Load | None) -> np.ndarray:
    """Brake in the joints' own space, as hard as the load allows."""
    chain, limits = moves.chain, moves.chain.limits * SHARE_OF_LIMITS
    together = bool(chain.turns.all())
    for share in GENTLER if load else ():
        with suppress(NoMotion):
            path = braking(joints, limits * [[1], [share], [1]], together)
            if load and load.bears(chain.tool(path[:, 0]), MAX_OVERLOAD):
                moves.check(Motion.of_joints(0, path).path)
                return path
    return braking(joints, limits, together)


def halt(moves: ArmMoves, start: int, state: np.ndarray, pick: Pick | None) -> Motion:
    """`pick` is the one under way. An item on the cup stays there, if the joints leave room for that."""
    if np.isfinite(state).all():
        for pace in moves.arm.paces:
            limits = moves.paced(pace) / [[1], [moves.speed], [moves.speed]]  # braking is never slowed
            with suppress(NoMotion):
                for way in _ways(moves, start, state, pick, limits):
                    with suppress(NoMotion):
                        return Motion(start, moves.join(*way))
    # Each joint on its own. The arm then homes before it picks again.
    stopping = _joint_by_joint(moves, state[:, :-3], pick.load if pick and start > pick.lift else None)
    return Motion.of_joints(start, np.concatenate([stopping[:-1], moves.raising(stopping[-1])]))
