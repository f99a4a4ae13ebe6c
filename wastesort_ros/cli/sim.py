"""Sort waste in the simulated cell and report the result."""

import argparse
import sys
from pathlib import Path

from wastesort_ros import extras, shipped
from wastesort_ros.cli import options as shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("scenario", nargs="?", help="a shipped name or a YAML file")
    what.add_argument("--list", action="store_true", help="name the shipped scenarios")
    what.add_argument(
        "--schema", choices=("scenario", "cell"), help="print that file's JSON Schema, for editors"
    )
    shared.add_scenario_changes(parser)
    shared.add_model(parser)
    shared.add_motion(parser)
    parser.add_argument("--record", action="store_true", help="also write an MCAP bag, as DIR/recording")
    parser.add_argument("--gui", action="store_true", help="open Gazebo's window")
    parser.add_argument("--out", type=Path, metavar="DIR", help="for the reports (default: runs/SCENARIO)")


def run(options: argparse.Namespace) -> int:
    if options.list:
        print(*shipped.catalogue("scenario"), sep="\n")
        return 0

    if options.schema:
        from wastesort_ros.sim.schemas import schema_text

        print(schema_text(options.schema), end="")
        return 0

    extras.require("the simulation", *extras.SIMULATION)

    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

    from wastesort_ros.sim.judging.reports import summary
    from wastesort_ros.sim.run import run_scenario
    from wastesort_ros.sim.scenario import load_scenario

    scenario, cell = load_scenario(options.scenario, shared.scenario_changes(options))
    out = options.out or Path("runs", Path(options.scenario).stem)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task, logged = bar.add_task("starting Gazebo", total=None), set()

        def show(progress: dict[str, float]) -> None:
            text = "{seconds:3.0f} of {duration:.0f} s, {fed} fed, {sorted} sorted".format(**progress)
            bar.update(task, description=text, completed=progress["seconds"], total=progress["duration"])
            if bar.disable and progress["seconds"] // 10 not in logged:
                logged.add(progress["seconds"] // 10)
                print(text, file=sys.stderr, flush=True)

        def announce(address: str) -> None:
            print(f"Live view: {address}", flush=True)

        report = run_scenario(
            scenario, cell, options.model, out, options.gui, show, options.motion, options.record, announce
        )

    table = Table("", "result", "needed", "", box=None)
    for title, value, needed, passed in summary(report):
        table.add_row(title, value, needed, {True: "[green]ok", False: "[red]FAILED", None: ""}[passed])
    Console().print(table)
    print(f"{'Passed' if report.passed else 'Failed'}. Report: {out / 'report.html'}")
    return 0 if report.passed else 1
