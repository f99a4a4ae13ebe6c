"""Time every feature through each interface, on small and large inputs, beside a peer."""

import argparse
import sys
import tempfile
from pathlib import Path

from wastesort_ros import extras
from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError, WastesortError, skip

GROUPS = (
    "start",
    "detect",
    "classify",
    "python",
    "topics",
    "replay",
    "ledger",
    "data",
    "sim",
    "commissioning",
    "planning",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} (default: all)")
    parser.add_argument("--full", action="store_true", help="add the largest inputs, which take much longer")
    shared.add_model(parser)
    parser.add_argument("--frames", type=Path, metavar="DIR", help="of a real belt, in place of painted ones")
    parser.add_argument("--photos", type=Path, metavar="DIR", help="of single items, likewise")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the painted pictures")
    parser.add_argument("--scenario", default="rush", help="for planning: the cell, belt speed and feed")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="changes that scenario"
    )


def run(options: argparse.Namespace) -> None:
    from rich.console import Console

    from wastesort_ros.bench import tables
    from wastesort_ros.bench.inputs import Inputs
    from wastesort_ros.bench.suite import Suite
    from wastesort_ros.sim.feed.items import check_feed
    from wastesort_ros.sim.scenario import load_scenario
    from wastesort_ros.vision.card import ModelFolder

    if unknown := [name for name in options.groups if name not in GROUPS]:
        raise InputError(f"no group {unknown[0]!r}: choose from {', '.join(GROUPS)}")
    if options.seed < 0:
        raise InputError(f"--seed must be 0 or more, not {options.seed}")
    scenario, cell = load_scenario(options.scenario, options.set)
    check_feed(scenario, cell.belt.width)
    ModelFolder(options.model)
    console = Console(width=None if sys.stdout.isatty() else 240, markup=False)
    with tempfile.TemporaryDirectory(prefix="wastesort-") as scratch:
        inputs = Inputs(Path(scratch), options.seed, options.frames, options.photos)
        suite = Suite(inputs, options.model, options.full)
        for name in options.groups or GROUPS:
            if name == "planning":
                console.print(*tables.planning_tables(scenario, cell))
                continue
            rows = []
            try:
                for row in getattr(suite, name)():
                    rows.append(row)
                    print(f"timed {row.work} {row.input}", file=sys.stderr)
            except ModuleNotFoundError as error:
                skip(InputError(f"{name} {extras.advice(error.name) or error}"))
            except WastesortError as problem:
                skip(InputError(f"the rest of {name}: {problem}"))
            console.print(tables.cost_table(name, rows))
