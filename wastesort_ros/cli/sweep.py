"""Run a scenario over seeds and a grid of settings, and plot the results. Run it again to resume."""

import argparse
import sys
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import CellError, InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", help="a shipped name or a YAML file")
    parser.add_argument("--vary", action="append", default=[], metavar="KEY=A,B", help="an axis of the grid")
    parser.add_argument(
        "--seeds", type=int, default=3, metavar="N", help="for each point (default: %(default)s)"
    )
    shared.add_scenario_changes(parser)
    shared.add_model(parser)
    shared.add_motion(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=int, metavar="N", help="runs at once (default: one for each core)")
    where.add_argument("--cluster", metavar="ADDRESS", help="of a Dask scheduler")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        required=True,
        help="for the runs and the plot; a sweep resumes there",
    )


def run(options: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.table import Table

    from wastesort_ros.sim.judging.reports import FIGURES
    from wastesort_ros.sim.judging.score import Report
    from wastesort_ros.sweep import grid, results, workers

    if options.jobs is not None and not 0 < options.jobs <= workers.MAX_JOBS:
        raise InputError(f"--jobs is from 1 to {workers.MAX_JOBS}")
    axes, folder = dict(map(grid.parse_axis, options.vary)), options.out / "runs"
    runs = grid.plan(
        options.scenario, shared.scenario_changes(options), axes, options.seeds, options.model, options.motion
    )
    paths = {each.name: folder / each.name / "report.json" for each in runs}
    to_do = list({each.name: each for each in runs if not paths[each.name].exists()}.values())
    print(
        f"{len(runs)} runs, of which {len(runs) - len(to_do)} are done already", file=sys.stderr, flush=True
    )
    folder.mkdir(parents=True, exist_ok=True)
    with workers.cluster(options.cluster) if options.cluster else workers.local(options.jobs) as executor:
        for count, (each, error) in enumerate(workers.carry_out(to_do, executor, folder), 1):
            print(f"{count} of {len(to_do)}: {each.name} {error or 'done'}", file=sys.stderr, flush=True)

    finished = [
        (each, Report.model_validate_json(path.read_bytes()))
        for each in runs
        if (path := paths[each.name]).exists()
    ]
    results.write_table(list(axes), finished, options.out / "sweep.csv")
    results.draw(axes, summary := results.summarise(finished), options.out / "sweep.png")
    table = Table(*axes, *(FIGURES[name][0] for name in results.PLOTTED), "Passed", box=None)
    for point, figures in summary.items():
        texts = [
            results.describe(row, FIGURES[name][1])
            for name, row in zip(results.PLOTTED, figures, strict=True)
        ]
        verdicts = [report.passed for each, report in finished if each.point == point]
        table.add_row(*point, *texts, f"{sum(verdicts)} of {len(verdicts)}")
    Console(markup=False, width=None if sys.stdout.isatty() else 200).print(table)
    print(f"Plot and table: {options.out / 'sweep.png'}, {options.out / 'sweep.csv'}")
    if len(finished) < len(runs):
        raise CellError(f"{len(runs) - len(finished)} runs gave no report; the same command tries them again")
    return 0 if all(report.passed for _, report in finished) else 1
