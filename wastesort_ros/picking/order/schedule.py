"""Choose the order of the next picks, by a beam search for the most value soonest."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.picking.order.options import (
    DURATION,
    LIFT_BUSY,
    MEETING,
    MEETING_RATE,
    RELEASE,
    RELEASE_RATE,
)
from wastesort_ros.picking.paths.motion import rest_to_rest

BEAM = 16
MAX_PICKS = 7  # in one order
STEPS = 200  # of time, at which a meeting is tried
WINDOW = 24  # steps from the soonest that the arm could be there
PATIENCE = 150  # steps over which a pick's value falls by e, since items yet unseen will compete for the time


def time_step(limits: np.ndarray) -> float:
    """Return a step in proportion to the time that the swing takes."""
    return float(rest_to_rest(np.array([1.0, 0]), limits)) / 14


def can_arrive(
    seconds: np.ndarray, change: np.ndarray, before: np.ndarray, after: np.ndarray, limits: np.ndarray
) -> np.ndarray:
    """Whether a coordinate can move by `change` in that time, going from one rate to the other."""
    speed, acceleration, jerk = limits
    # Building up the acceleration takes about as long as coasting for that time would.
    pushing, mean, gain = seconds - acceleration / jerk, (before + after) / 2, after - before
    beyond = change - mean * seconds
    headroom = np.maximum(acceleration * pushing / 2 - speed + np.sign(beyond) * mean, 0)
    furthest = acceleration / 4 * pushing**2 - (gain**2 / 4 + headroom**2) / acceleration
    return (np.abs(beyond) <= furthest) & (pushing > 0)


@dataclass(frozen=True)
class Orders:
    """n partial orders, and where each leaves the arm."""

    picks: np.ndarray  # (n, length) items
    meetings: np.ndarray  # (n, length) steps
    rows: np.ndarray  # (n, columns) of the last pick's table
    free: np.ndarray  # s
    value: np.ndarray

    def __getitem__(self, chosen: np.ndarray) -> "Orders":
        return Orders(*(each[chosen] for each in vars(self).values()))


class Problem:
    """`tables` is (items, STEPS, columns), by the time of the meeting, and `limits` are the swing's."""

    def __init__(self, tables: np.ndarray, worth: np.ndarray, limits: np.ndarray) -> None:
        self.tables, self.worth, self.limits = tables, worth, limits.astype(np.float32)
        self.step = time_step(limits)
        self.times = (np.arange(STEPS) * self.step).astype(np.float32)
        possible = np.isfinite(tables[..., DURATION])
        self._enters = possible.argmax(1)
        self._leaves = np.where(possible.any(1), STEPS - 1 - possible[:, ::-1].argmax(1), -1)
        self._columns = np.ascontiguousarray(tables[..., : DURATION + 1].reshape(-1, DURATION + 1).T)

    def start(self, swing: np.ndarray, lift_busy: float) -> Orders:
        row = np.zeros((1, self.tables.shape[2]), np.float32)
        row[0, RELEASE], row[0, RELEASE_RATE], row[0, LIFT_BUSY] = swing[0], swing[1], lift_busy
        return Orders(np.zeros((1, 0), int), np.zeros((1, 0), int), row, np.zeros(1, np.float32), np.zeros(1))

    def extend(self, orders: Orders) -> Orders:
        """Return every order that is one pick longer, each with the meeting that ends it soonest."""
        soonest = np.ceil((orders.free + orders.rows[:, LIFT_BUSY]) / self.step).astype(int)
        waiting = soonest[:, None] <= self._leaves
        waiting[np.arange(len(soonest))[:, None], orders.picks] = False
        order, item = waiting.nonzero()
        window = WINDOW if orders.picks.size else 3 * WINDOW
        steps = np.minimum(
            np.maximum(soonest[order], self._enters[item])[:, None] + np.arange(window), STEPS - 1
        )
        cells, times, rows = steps + STEPS * item[:, None], self.times[steps], orders.rows[order]
        done, seconds = times + self._columns[DURATION][cells], times - orders.free[order, None]
        for axis in range(2):
            change = self._columns[MEETING][axis][cells] - rows[:, RELEASE][:, axis, None]
            before, after = rows[:, RELEASE_RATE][:, axis, None], self._columns[MEETING_RATE][axis][cells]
            done[~can_arrive(seconds, change, before, after, self.limits[:, axis])] = np.inf
        best = np.arange(len(done)), done.argmin(1)
        found = np.isfinite(done[best])
        order, item, step, free = order[found], item[found], steps[best][found], done[best][found]
        value = orders.value[order] + self.worth[item] * np.exp(-free / (PATIENCE * self.step))
        picks = np.column_stack([orders.picks[order], item])
        meetings = np.column_stack([orders.meetings[order], step])
        return Orders(picks, meetings, self.tables[item, step], free, value)

    def _promise(self, orders: Orders) -> np.ndarray:
        """Add to each value a guess at what can still follow: more for more time, and for more items left."""
        left = orders.free[:, None] / self.step + WINDOW / 2 < self._leaves
        left[np.arange(len(left))[:, None], orders.picks] = False
        return orders.value + np.exp(-orders.free / (PATIENCE * self.step)) * np.sqrt(
            2 * (left @ self.worth) * self.worth.mean()
        )

    def search(self, start: Orders, beam: int = BEAM) -> Orders | None:
        """Return the best order that was found, if any pick is possible."""
        orders, best = start, None
        for _ in range(MAX_PICKS):
            if not len((orders := self.extend(orders)).value):
                break
            if best is None or orders.value.max() > best.value[0]:
                best = orders[np.array([orders.value.argmax()])]
            ranked = np.argsort(-self._promise(orders))
            # Of the orders that hold the same items and end with the same one, only the best goes on.
            keys = (1 << orders.picks[ranked]).sum(1) * len(self.worth) + orders.picks[ranked, -1]
            orders = orders[ranked[np.sort(np.unique(keys, return_index=True)[1])[:beam]]]
        return best

    def exhaust(self, start: Orders) -> float:
        """Return the value of the best of all orders. The time that this takes grows as a factorial."""
        orders, best = start, 0.0
        while len((orders := self.extend(orders)).value):
            best = max(best, orders.value.max())
        return best

    def first_come(self, start: Orders) -> Orders | None:
        """Return the first of the items that can be picked."""
        orders = self.extend(start)
        return orders[np.zeros(1, int)] if len(orders.value) else None
