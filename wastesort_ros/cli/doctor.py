"""Check a running cell and say what to fix, or draw a cell file's reach and estimate its rate."""

import argparse
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError

STYLES = {"ok": "green", "warning": "yellow", "fault": "red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cell", nargs="?", help="a shipped name or a cell file; without one, check the running cell"
    )
    parser.add_argument("--live", action="store_true", help="check the running cell against that file")
    shared.add_namespace(parser)
    parser.add_argument(
        "--belt-speed", type=float, default=0.3, metavar="M/S", help="for the estimate (default: 0.3)"
    )
    parser.add_argument("--out", type=Path, default=Path("runs/doctor"), metavar="DIR", help="for reach.png")


def _check_file(options: argparse.Namespace) -> int:
    from wastesort_ros.cell import load_cell
    from wastesort_ros.commissioning import layout

    if not 0.05 <= options.belt_speed <= 3:
        raise InputError("--belt-speed is in m/s, from 0.05 to 3")
    cell, status = load_cell(options.cell), 0
    options.out.mkdir(parents=True, exist_ok=True)
    for name, share in layout.draw(cell, picture := options.out / "reach.png").items():
        print(f"{name} reaches {share:.0%} of the belt's width.")
    print(f"Drawing: {picture}\nPicks a minute at best, from a full belt at {options.belt_speed} m/s:")
    may_throw = cell.planner.throw_speed and not all(arm.cup.calibrated for arm in cell.arms)
    for title, throws in [("as it is", False), ("with calibrated valves", True)][: 1 + bool(may_throw)]:
        try:
            print(f"  {title}: {layout.estimate_rate(cell, options.belt_speed, throws):.0f}")
        except InputError as problem:
            print(f"  {title}: none, since {problem}")
            status = 1
    return status


def run(options: argparse.Namespace) -> int:
    if options.cell and not options.live:
        return _check_file(options)

    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from wastesort_ros.nodes.tools.doctor import examine

    findings = examine(options.cell, options.namespace)
    table = Table("", Column(overflow="fold"), Column(overflow="fold"), box=None, show_header=False)
    for each in findings:
        table.add_row(Text(each.level, STYLES[each.level]), Text(each.subject), Text(each.text))
    (console := Console(width=None if Console().is_terminal else 240)).print(table)
    faults = sum(each.level == "fault" for each in findings)
    console.print(f"Faults: {faults}", highlight=False)
    return int(faults > 0)
