"""Sums over items, for the live view and the shift report alike."""

from collections import Counter, defaultdict

from wastesort_ros.wiring.records import Outcome


class Totals:
    """All but the counts of outcomes rest on the model's own labels, and are estimates."""

    def __init__(self) -> None:
        self.by_class, self.by_outcome, self.by_bin = Counter[str](), Counter[str](), Counter[str]()
        self.belongs, self.values = defaultdict[str, float](float), defaultdict[str, float](float)  # by bin

    def add(
        self, label: str, outcome: str, bin: str | None, items: int, belongs: float, value: float
    ) -> None:
        """Negative figures take items out again."""
        if outcome == Outcome.SEEN_TWICE:
            return
        self.by_class[label] += items
        self.by_outcome[outcome] += items
        if bin:
            self.by_bin[bin] += items
            self.belongs[bin] += belongs
            self.values[bin] += value

    @property
    def seen(self) -> int:
        return self.by_class.total()

    @property
    def picked(self) -> int:
        return self.by_outcome[Outcome.SORTED]

    @property
    def composition(self) -> list[tuple[str, int]]:
        return (+self.by_class).most_common()

    @property
    def missed(self) -> list[tuple[str, int]]:
        """The causes for items that have a bin and are not in it."""
        others = Outcome.SORTED, Outcome.NO_BIN, Outcome.UNDECIDED
        return [each for each in (+self.by_outcome).most_common() if each[0] not in others]

    @property
    def recovery(self) -> float | None:
        wanted = self.picked + sum(count for _, count in self.missed)
        return sum(self.belongs.values()) / wanted if wanted else None

    @property
    def value(self) -> float:
        return sum(self.values.values())

    def purity(self, bin: str) -> float | None:
        return self.belongs[bin] / self.by_bin[bin] if self.by_bin[bin] else None
