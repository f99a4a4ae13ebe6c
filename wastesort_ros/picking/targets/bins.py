"""What has gone into each bin, and which will take an item."""

from collections import Counter

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.picking.targets.purity import PurityBudget
from wastesort_ros.picking.targets.target import Target


class Bins:
    def __init__(self, cell: Cell) -> None:
        self._all, self._full = cell.bins, set[int]()
        self._budgets = {id(bin): PurityBudget(bin, cell.planner.min_score) for bin in cell.bins}
        self.picked = Counter[str]()  # by bin

    def taking(self, target: Target, bins: list[Bin]) -> list[Bin]:
        """Return those that take the item's class, and for whose purity it is sure enough."""
        return [
            bin
            for bin in bins
            if target.label in bin.materials
            and id(bin) not in self._full
            and target.chance_of(bin.materials) >= self._budgets[id(bin)].least
        ]

    def set_full(self, bin: Bin, is_full: bool) -> None:
        (self._full.add if is_full else self._full.discard)(id(bin))

    @property
    def full(self) -> list[Bin]:
        return [bin for bin in self._all if id(bin) in self._full]

    def add(self, target: Target, bin: Bin) -> None:
        self.picked[bin.label] += 1
        self._budgets[id(bin)].add(target.chance_of(bin.materials))
