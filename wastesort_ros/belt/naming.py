"""Give ids to the items of a detector that does not track them."""

import itertools
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

MEMORY = 1.0  # s for which an item that is not seen keeps its id
SAME_PLACE = 0.025  # m between the outlines' nearer ends in two views of one item
MAX_SPEED = 3.0  # m/s
MAX_SHIFTS = 200  # that are tried


@dataclass
class _Known:
    id: str
    seen_at: float
    box: np.ndarray


def _distances(known: np.ndarray, seen: np.ndarray, shift: float) -> np.ndarray:
    """Return (known, seen). The frame's edge may cut either end off an item, so the better end counts."""
    apart = seen[None] - known[:, None]
    along = np.abs(apart[..., [0, 2]] - shift).min(-1)
    return np.hypot(along, np.abs(apart[..., [1, 3]]).min(-1))


class Namer:
    """Boxes are (n, 4) in the cell frame: the least x and y, then the most."""

    def __init__(self) -> None:
        self._ids, self._known = itertools.count(), list[_Known]()
        self._time, self._speed = 0.0, 0.0

    def _shift(self, known: np.ndarray, seen: np.ndarray, elapsed: float) -> float:
        """Return the belt's travel that brings the most items onto their last places."""
        apart, expected = (seen[None] - known[:, None]).reshape(-1, 4), self._speed * elapsed
        shifts = apart[np.abs(apart[:, [1, 3]]).min(1) < SAME_PLACE][:, [0, 2]].ravel()
        shifts = shifts[(shifts > -SAME_PLACE) & (shifts < MAX_SPEED * elapsed)]
        shifts = np.append(expected, shifts[np.argsort(np.abs(shifts - expected))[:MAX_SHIFTS]])
        # One end agrees with any shift of its own making; two ends are evidence.
        ends = np.abs(apart[:, [0, 2]] - shifts[:, None, None]) < SAME_PLACE / 2
        support = (ends.sum(2) * (np.abs(apart[:, [1, 3]]).min(1) < SAME_PLACE)).sum(1)
        return float(shifts[np.argmax(support - np.abs(shifts - expected))])

    def name(self, time: float, seen: np.ndarray, speed: float | None) -> list[str]:
        """`speed` is the belt's, if an encoder gives it."""
        elapsed, self._time = time - self._time, time
        self._known = [each for each in self._known if 0 <= time - each.seen_at < MEMORY]
        known = np.reshape([each.box for each in self._known], (-1, 4))
        if speed is not None:
            self._speed = speed
        elif len(known) and len(seen) and elapsed > 0:
            self._speed = self._shift(known, seen, elapsed) / elapsed
        shift = self._speed * elapsed
        for each in self._known:
            each.box = each.box + np.array([shift, 0, shift, 0])
        distances = _distances(known, seen, shift).clip(max=SAME_PLACE)
        owners = {
            new: self._known[old]
            for old, new in zip(*linear_sum_assignment(distances), strict=True)
            if distances[old, new] < SAME_PLACE
        }
        for index, box in enumerate(seen):
            if index not in owners:
                owners[index] = _Known(f"item-{next(self._ids)}", time, box)
                self._known.append(owners[index])
            owners[index].seen_at, owners[index].box = time, box
        return [owners[index].id for index in range(len(seen))]
