"""Hold a bin to its purity target."""

from collections import deque

from wastesort_ros.cell import Bin

MEMORY = 30  # items


class PurityBudget:
    """An item is let in only if the mean probability of the bin's latest items then still meets the target.

    So at first each item must meet it alone, and sure items then make room for a doubtful one.
    """

    def __init__(self, bin: Bin, min_score: float) -> None:
        self._target, self._min_score = bin.purity, min_score
        self._margins: deque[float] = deque(maxlen=MEMORY - 1)
        self.least = max(bin.purity, min_score)  # the probability that the next item needs

    def add(self, probability: float) -> None:
        self._margins.append(probability - self._target)
        self.least = max(self._target - max(sum(self._margins), 0), self._min_score)
