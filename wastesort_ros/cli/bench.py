"""Measure the planner: its orders against exhaustive search, and the time that a step takes."""

import argparse

SMALL_CASES = (5, 7)  # items
CASES = 100
KNOWN = (5, 50, 500)  # items
SECONDS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cell", default="scara-throwing", help="a shipped name or a cell file")
    parser.add_argument("--seed", type=lambda text: abs(int(text)), default=0, metavar="N")


def run(options: argparse.Namespace) -> int:
    import numpy as np
    from rich.console import Console
    from rich.table import Table

    from wastesort_ros.bench.planning import order_quality, step_times
    from wastesort_ros.cell import load_cell

    cell, console = load_cell(options.cell), Console()
    table = Table("Items", "Policy", "Mean", "Worst", title="Value against exhaustive search")
    for items in SMALL_CASES:
        for policy, shares in order_quality(cell, items, CASES, options.seed).items():
            table.add_row(str(items), policy, f"{shares.mean():.1%}", f"{shares.min():.1%}")
    console.print(table)

    headings = ("Items known", "Median", "99th percentile", "Longest", "Median with a pick")
    table = Table(*headings, title="A planning step, in ms")
    for known in KNOWN:
        steps, picks = step_times(cell, known, SECONDS, options.seed)
        seconds = (*np.percentile(steps, [50, 99, 100]), np.median(picks))
        table.add_row(str(known), *(f"{1000 * each:.1f}" for each in seconds))
    console.print(table)
    return 0
