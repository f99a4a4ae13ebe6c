"""The benchmarks' results as tables that paste into Markdown."""

from collections.abc import Iterator, Sequence

import numpy as np
from rich import box
from rich.table import Table

from wastesort_ros.bench import planning
from wastesort_ros.bench.costs import Cost, Row
from wastesort_ros.cell import Cell
from wastesort_ros.sim.scenario import Scenario

SMALL_CASES = (5, 7)  # items
CASES = 100
KNOWN = (50, 500)  # items
SECONDS = 60


def _table(title: str, *columns: str) -> Table:
    return Table(*columns, title=title, title_justify="left", box=box.MARKDOWN)


def _time(cost: Cost) -> str:
    seconds = cost.seconds
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.{int(seconds < 100)}f} s"


def cost_table(title: str, rows: Sequence[Row]) -> Table:
    """A peer's cell ends with how many times as long it took."""
    peers = list(dict.fromkeys(name for row in rows for name in row.peers))
    has_notes = any(row.note for row in rows)
    table = _table(title, "What", "Input", "Time", "Memory", *peers, *["Note"] * has_notes)
    for row in rows:
        theirs = [
            f"{_time(cost)}, {cost.megabytes:.0f} MB (x{cost.seconds / row.cost.seconds:.1f})" if cost else ""
            for cost in map(row.peers.get, peers)
        ]
        own = _time(row.cost), f"{row.cost.megabytes:.0f} MB"
        table.add_row(row.work, row.input, *own, *theirs, *[row.note] * has_notes)
    return table


def planning_tables(scenario: Scenario, cell: Cell) -> Iterator[Table]:
    table = _table("Value against exhaustive search", "Items", "Policy", "Mean", "Worst")
    for items in SMALL_CASES:
        for policy, shares in planning.order_quality(scenario, cell, items, CASES).items():
            table.add_row(str(items), policy, f"{shares.mean():.1%}", f"{shares.min():.1%}")
    yield table

    runs = {known: planning.keep_sorting(scenario, cell, known, SECONDS) for known in KNOWN}
    table = _table("A planning step, in ms", "Items known", "Median", "99th percentile", "Longest")
    for known, each in runs.items():
        table.add_row(
            str(known), *(f"{1000 * time:.1f}" for time in np.percentile(each.step_seconds, [50, 99, 100]))
        )
    yield table

    parts = planning.cycle(runs[KNOWN[0]])
    table = _table("The mean cycle, in ms", *parts, "Whole")
    table.add_row(*(f"{1000 * time:.0f}" for time in (*parts.values(), sum(parts.values()))))
    yield table
