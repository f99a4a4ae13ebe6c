"""Score a run from where Gazebo says each item ended up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from wastesort_ros.cell import Cell
from wastesort_ros.documents import Document
from wastesort_ros.sim.scenario import Criteria, Scenario

if TYPE_CHECKING:
    from wastesort_ros.sim.conveyor import Passenger
    from wastesort_ros.sim.referee import Referee

WARM_UP = 10.0  # s after the first item is fed, before picks count toward the rate


class Outcome(Document):
    id: int
    label: str
    wanted_bin: str | None
    bin: str | None
    fed_at: float
    binned_at: float | None
    lifted: bool
    shape: str
    mass: float
    position_error: float | None = None  # m from the chosen spot, where a cup landed on it

    @property
    def is_right(self) -> bool:
        return self.bin is not None and self.bin == self.wanted_bin


class Check(Document):
    name: str
    value: float
    at_least: float | None  # None for an upper bound
    at_most: float = 0
    passed: bool


class Report(Document):
    format_version: Literal[1] = 1
    seed: int
    sim_seconds: float
    real_time_factor: float
    picks_per_min: float
    purity: float
    recovery: float
    rarest_share: float = 0
    drop_share: float = 0
    drops: int
    collisions: int
    limit_violations: int
    passed: bool
    checks: list[Check]
    incidents: list[str]
    items: list[Outcome]


def rates(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Return the figures that criteria bound. A share of nothing is 0, so an idle cell never passes."""
    fed = [outcome.fed_at for outcome in outcomes]
    opens, closes = min(fed, default=0) + WARM_UP, max(fed, default=0)
    right = [outcome for outcome in outcomes if outcome.is_right]
    in_window = sum(opens <= (outcome.binned_at or 0) <= closes for outcome in right)
    picks, lifted = Counter(each.label for each in right), [each for each in outcomes if each.lifted]
    wanted = {each.label for each in outcomes if each.wanted_bin}
    return {
        "picks_per_min": 60 * in_window / (closes - opens) if closes > opens else 0.0,
        "purity": len(right) / max(1, sum(outcome.bin is not None for outcome in outcomes)),
        "recovery": len(right) / max(1, sum(outcome.wanted_bin is not None for outcome in outcomes)),
        "rarest_share": min((picks[label] for label in wanted), default=0) / max(1, len(right)),
        "drop_share": sum(each.bin is None for each in lifted) / max(1, len(lifted)),
    }


def judge(figures: dict[str, float], counts: dict[str, int], criteria: Criteria) -> list[Check]:
    least = criteria.model_dump(exclude_none=True)
    most = {name: least.pop(name) for name in ["drop_share"] if name in least} | dict.fromkeys(counts, 0)
    values = figures | counts
    return [
        *(
            Check(name=key, value=values[key], at_least=low, passed=values[key] >= low)
            for key, low in least.items()
        ),
        *(
            Check(name=key, value=values[key], at_least=None, at_most=high, passed=values[key] <= high)
            for key, high in most.items()
        ),
    ]


def _wanted_bin(cell: Cell, passenger: "Passenger") -> str | None:
    """Of several bins that take its class, the one that it is in."""
    bins = [passenger.bin, *cell.bins]
    return next((bin.label for bin in bins if bin and passenger.item.label in bin.materials), None)


def outcomes(cell: Cell, passengers: Sequence["Passenger"], errors: Mapping[int, float]) -> list[Outcome]:
    return [
        Outcome(
            id=each.item.id,
            label=each.item.label,
            wanted_bin=_wanted_bin(cell, each),
            bin=each.bin.label if each.bin else None,
            fed_at=each.fed_at,
            binned_at=each.binned_at,
            lifted=each.lifted,
            shape=each.item.shape.family,
            mass=round(each.item.mass, 3),
            position_error=round(errors[each.item.id], 4) if each.item.id in errors else None,
        )
        for each in passengers
        if each.fed_at is not None
    ]


def report(
    scenario: Scenario,
    items: list[Outcome],
    referees: Mapping[str, "Referee"],
    seconds: float,
    real_time_factor: float,
) -> Report:
    incidents = sorted(
        (incident.time, kind, incident.what + f" ({arm})" * (len(referees) > 1))
        for arm, each in referees.items()
        for kind, tally in (
            ("collision", each.collisions),
            ("collision", each.link_collisions),
            ("limit violation", each.violations),
        )
        for incident in tally.incidents
    )
    kinds, figures = Counter(kind for _, kind, _ in incidents), rates(items)
    counts = {"collisions": kinds["collision"], "limit_violations": kinds["limit violation"]}
    checks = judge(figures, counts, scenario.pass_marks)
    return Report(
        seed=scenario.seed,
        sim_seconds=seconds,
        real_time_factor=real_time_factor,
        drops=sum(item.lifted and item.bin is None for item in items),
        passed=all(check.passed for check in checks),
        checks=checks,
        incidents=[f"{time:.3f} s: {kind}: {what}" for time, kind, what in incidents],
        items=items,
        **figures | counts,  # type: ignore[arg-type]
    )
