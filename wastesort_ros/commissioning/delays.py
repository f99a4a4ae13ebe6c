"""Measure the delays of an arm's controller and of its valve."""

import numpy as np
from scipy.optimize import minimize_scalar

from wastesort_ros.errors import PoorFit
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.paths.motion import TICK, at_rest, quickest

TURN = 0.157  # rad
TURN_LIMITS = np.array([[0.6], [4], [60]])
MAX_LAG = 0.3  # s
CYCLES, HALF_CYCLE = 10, 0.3  # of the valve; s


def wiggle(chain: Chain, positions: np.ndarray) -> np.ndarray:
    """Return a path that turns the last joint, away from its nearer limit, and back."""
    limits, turned = np.minimum(chain.limits / 2, TURN_LIMITS), positions.copy()
    turned[-1] += np.copysign(TURN, (chain.low[-1] + chain.high[-1]) / 2 - positions[-1])
    return np.concatenate(
        [quickest(at_rest(positions), turned, limits), quickest(at_rest(turned), positions, limits)]
    )


def controller_lag(start: float, path: np.ndarray, times: np.ndarray, measured: np.ndarray) -> float:
    """Return the shift in time that lays the last joint's `measured` positions on its path."""

    def misfit(lag: float) -> float:
        commanded = np.interp(times - lag, start + np.arange(len(path)) * TICK, path[:, 0, -1])
        return float(np.sqrt(np.mean((measured - commanded) ** 2)))

    if len(times) < 10 or np.ptp(measured) < TURN / 2:
        raise PoorFit(
            "the arm did not follow the trajectory: is its controller active and its program running?"
        )
    best = minimize_scalar(misfit, bounds=(-MAX_LAG, MAX_LAG), method="bounded")
    if best.fun > 0.05 * TURN:
        raise PoorFit(
            "the arm does not follow its trajectory with one steady delay: is its speed scaled down?"
        )
    if best.x < -0.005:
        raise PoorFit("the joint states lead the trajectory: they are stamped by another clock")
    return max(float(best.x), 0)


def valve_events() -> list[tuple[float, bool]]:
    return [(number * HALF_CYCLE, number % 2 == 0) for number in range(2 * CYCLES)]


def valve_delays(start: float, changes: list[tuple[float, bool]]) -> tuple[float, tuple[float, float]]:
    """Return the time to seal, and the range of times to let go. `changes` are those of `holding`."""
    delays: dict[bool, list[float]] = {True: [], False: []}
    for time, on in valve_events():
        after = [at - start - time for at, holding in changes if holding == on]
        if not (answers := [delay for delay in after if -0.01 < delay < HALF_CYCLE]):
            what = "seal" if on else "let go"
            raise PoorFit(
                f"the cup did not {what} within {HALF_CYCLE} s: check the valve node and vacuum switch"
            )
        delays[on].append(max(answers[0], 0.001))
    earliest, latest = min(delays[False]), max(delays[False])
    unseen = (latest - earliest) / (CYCLES - 1)  # by which so few samples fall short of each end
    return float(np.median(delays[True])), (max(earliest - unseen, 0), latest + unseen)
