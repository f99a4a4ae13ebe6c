"""Score a run from where Gazebo says each item ended up."""

from collections.abc import Sequence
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

    @property
    def is_right(self) -> bool:
        return self.bin is not None and self.bin == self.wanted_bin


class Check(Document):
    name: str
    value: float
    at_least: float | None  # None for a count that must be 0
    passed: bool


class Report(Document):
    format_version: Literal[1] = 1
    seed: int
    sim_seconds: float
    real_time_factor: float
    picks_per_min: float
    purity: float
    recovery: float
    drops: int
    collisions: int
    limit_violations: int
    passed: bool
    checks: list[Check]
    incidents: list[str]
    items: list[Outcome]


def rates(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Return picks_per_min, purity and recovery. A share of nothing is 0, so an idle cell never passes."""
    fed = [outcome.fed_at for outcome in outcomes]
    opens, closes = min(fed, default=0) + WARM_UP, max(fed, default=0)
    right = [outcome for outcome in outcomes if outcome.is_right]
    in_window = sum(opens <= (outcome.binned_at or 0) <= closes for outcome in right)
    return {
        "picks_per_min": 60 * in_window / (closes - opens) if closes > opens else 0.0,
        "purity": len(right) / max(1, sum(outcome.bin is not None for outcome in outcomes)),
        "recovery": len(right) / max(1, sum(outcome.wanted_bin is not None for outcome in outcomes)),
    }


def judge(figures: dict[str, float], counts: dict[str, int], criteria: Criteria) -> list[Check]:
    return [
        *(
            Check(name=name, value=figures[name], at_least=low, passed=figures[name] >= low)
            for name, low in criteria
        ),
        *(Check(name=name, value=count, at_least=None, passed=count == 0) for name, count in counts.items()),
    ]


def report(
    scenario: Scenario,
    cell: Cell,
    passengers: Sequence["Passenger"],
    referee: "Referee",
    seconds: float,
    real_time_factor: float,
) -> Report:
    outcomes = [
        Outcome(
            id=each.item.id,
            label=each.item.label,
            wanted_bin=each.item.label if each.item.label in cell.bins else None,
            bin=each.bin,
            fed_at=each.fed_at,
            binned_at=each.binned_at,
            lifted=each.lifted,
            shape=each.item.shape.family,
            mass=round(each.item.mass, 3),
        )
        for each in passengers
        if each.fed_at is not None
    ]
    incidents = {"collisions": referee.collisions.incidents, "limit_violations": referee.violations.incidents}
    figures, counts = rates(outcomes), {name: len(each) for name, each in incidents.items()}
    checks = judge(figures, counts, scenario.pass_marks)
    return Report(
        seed=scenario.seed,
        sim_seconds=seconds,
        real_time_factor=real_time_factor,
        drops=sum(outcome.lifted and outcome.bin is None for outcome in outcomes),
        passed=all(check.passed for check in checks),
        checks=checks,
        incidents=[
            f"{each.time:.3f} s: {name.replace('_', ' ')[:-1]}: {each.what}"
            for name in incidents
            for each in incidents[name]
        ],
        items=outcomes,
        picks_per_min=figures["picks_per_min"],
        purity=figures["purity"],
        recovery=figures["recovery"],
        collisions=counts["collisions"],
        limit_violations=counts["limit_violations"],
    )
