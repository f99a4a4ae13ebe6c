"""Score a run from where Gazebo says each item ended up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import Field

from wastesort_ros.cell import Cell
from wastesort_ros.documents import Document
from wastesort_ros.sim.scenario import Criteria, Scenario
from wastesort_ros.sim.timeline import FaultOutcome

if TYPE_CHECKING:
    from wastesort_ros.sim.judging.referee import Incident, Referee
    from wastesort_ros.sim.world.conveyor import Passenger

WARM_UP = 10.0  # s after the first item is fed, before picks count toward the rate
LOWER_BOUNDS = ("picks_per_min", "purity", "recovery", "rarest_share")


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
    cause: str | None = None  # of its not being where it belongs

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
    naming_time: float = 0
    return_time: float = 0
    braking_time: float = 0
    stale_moves: int = 0
    rate_drift: float = 0
    memory_growth: float = 0
    drops: int
    collisions: int
    limit_violations: int
    passed: bool
    checks: list[Check]
    incidents: list[str]
    faults: list[FaultOutcome] = Field(default_factory=list)
    # The median, the 99th percentile and the most.
    latencies: dict[str, tuple[float, float, float]] = Field(default_factory=dict)
    memory_growth_by_node: dict[str, float] = Field(default_factory=dict)
    items: list[Outcome]


def rates(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Return the figures that criteria bound. A share of nothing is 0, so an idle cell never passes."""
    fed = [outcome.fed_at for outcome in outcomes]
    opens, closes = min(fed, default=0) + WARM_UP, max(fed, default=0)
    right = [outcome for outcome in outcomes if outcome.is_right]
    window = opens, max(closes, opens + 1e-9)
    thirds = np.histogram([each.binned_at or 0 for each in right], 3, window)[0].tolist()
    in_window = sum(thirds)
    picks, lifted = Counter(each.label for each in right), [each for each in outcomes if each.lifted]
    wanted = {each.label for each in outcomes if each.wanted_bin}
    return {
        "picks_per_min": 60 * in_window / (closes - opens) if closes > opens else 0.0,
        "purity": len(right) / max(1, sum(outcome.bin is not None for outcome in outcomes)),
        "recovery": len(right) / max(1, sum(outcome.wanted_bin is not None for outcome in outcomes)),
        "rarest_share": min((picks[label] for label in wanted), default=0) / max(1, len(right)),
        "drop_share": sum(each.bin is None for each in lifted) / max(1, len(lifted)),
        "rate_drift": abs(thirds[2] - thirds[0]) / max(1, thirds[0]),
    }


def judge(figures: dict[str, float], counts: dict[str, int], criteria: Criteria) -> list[Check]:
    least = criteria.model_dump(exclude_none=True)
    most = {name: least.pop(name) for name in list(least) if name not in LOWER_BOUNDS}
    most |= dict.fromkeys(counts, 0)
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


def outcome(cell: Cell, passenger: "Passenger", position_error: float | None) -> Outcome:
    item = passenger.item
    assert passenger.fed_at is not None
    return Outcome(
        id=item.id,
        label=item.label,
        wanted_bin=_wanted_bin(cell, passenger),
        bin=passenger.bin.label if passenger.bin else None,
        fed_at=passenger.fed_at,
        binned_at=passenger.binned_at,
        lifted=passenger.lifted,
        shape=item.shape.family,
        mass=round(item.mass, 3),
        position_error=position_error,
    )


def report(
    scenario: Scenario,
    items: list[Outcome],
    referees: Mapping[str, "Referee"],
    forbidden_moves: list["Incident"],
    seconds: float,
    real_time_factor: float,
    extras: dict[str, float],
) -> Report:
    incidents = sorted(
        (incident.time, kind, incident.what + f" ({arm})" * (len(referees) > 1))
        for arm, each in referees.items()
        for kind, tally in (
            ("collision", each.collisions),
            ("collision", each.link_collisions),
            ("limit violation", each.violations),
            ("stale move", each.stale_moves),
        )
        for incident in tally.incidents
    )
    incidents = sorted(incidents + [(each.time, "stale move", each.what) for each in forbidden_moves])
    kinds = Counter(kind for _, kind, _ in incidents)
    figures = rates(items) | extras | {"stale_moves": kinds["stale move"]}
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
