"""Measure the planner with perfect sensing: its orders, its step time, and where a cycle's time goes."""

import argparse

SMALL_CASES = (5, 7)  # items
CASES = 100
KNOWN = (50, 500)  # items
SECONDS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scenario", default="rush", help="gives the cell, the belt's speed and the feed")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="as for `sim`")


def run(options: argparse.Namespace) -> int:
    import numpy as np
    from rich.console import Console
    from rich.table import Table

    from wastesort_ros.bench import planning
    from wastesort_ros.sim.feed.items import check_feed
    from wastesort_ros.sim.scenario import load_scenario

    (scenario, cell), console = load_scenario(options.scenario, options.set), Console()
    check_feed(scenario, cell.belt.width)
    table = Table("Items", "Policy", "Mean", "Worst", title="Value against exhaustive search")
    for items in SMALL_CASES:
        for policy, shares in planning.order_quality(scenario, cell, items, CASES).items():
            table.add_row(str(items), policy, f"{shares.mean():.1%}", f"{shares.min():.1%}")
    console.print(table)

    runs = {known: planning.keep_sorting(scenario, cell, known, SECONDS) for known in KNOWN}
    table = Table("Items known", "Median", "99th percentile", "Longest", title="A planning step, in ms")
    for known, each in runs.items():
        table.add_row(
            str(known), *(f"{1000 * time:.1f}" for time in np.percentile(each.step_seconds, [50, 99, 100]))
        )
    console.print(table)

    parts = planning.cycle(runs[KNOWN[0]])
    table = Table(*parts, "Whole", title="The mean cycle, in ms")
    table.add_row(*(f"{1000 * time:.0f}" for time in (*parts.values(), sum(parts.values()))))
    console.print(table)
    return 0
