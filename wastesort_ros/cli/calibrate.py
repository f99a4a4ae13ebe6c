"""Measure the camera, belt, arms and delays of a cell with a printed board."""

import argparse
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError

MAX_THICKNESS = 0.03  # m


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--board", action="store_true", help="write the board to print, as a PDF")
    what.add_argument("--cell", help="calibrate this running cell")
    what.add_argument("--sim", metavar="SCENARIO", help="rehearse in simulation, with a simulated person")
    parser.add_argument(
        "--thickness", type=float, default=0.0002, metavar="M", help="of the board (default: paper)"
    )
    shared.add_namespace(parser)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="as for `sim`")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", required=True, help="a file that does not exist yet"
    )


def run(options: argparse.Namespace) -> None:
    if options.out.exists():
        raise InputError(f"{options.out} exists already, and would be lost: give another --out")
    if not 0 <= options.thickness <= MAX_THICKNESS:
        raise InputError(f"--thickness is in metres, from 0 to {MAX_THICKNESS}")
    options.out.parent.mkdir(parents=True, exist_ok=True)
    if options.board:
        from wastesort_ros.commissioning.board import write_pdf

        return write_pdf(options.out)

    from rich.console import Console
    from rich.table import Table

    from wastesort_ros import documents
    from wastesort_ros.cell import calibrated, load_cell
    from wastesort_ros.commissioning import changes, fit
    from wastesort_ros.nodes.tools import calibrate

    if options.sim:
        from wastesort_ros.sim.operator import THICKNESS
        from wastesort_ros.sim.run import write_inputs
        from wastesort_ros.sim.scenario import load_scenario

        scenario, cell = load_scenario(options.sim, [*options.set, "events=[]"])
        record = calibrate.record_simulation(
            lambda folder: write_inputs(scenario, cell, folder)[0], cell, THICKNESS
        )
    else:
        cell = load_cell(options.cell, options.set)
        record = calibrate.record_cell(cell, options.namespace, options.thickness)
    documents.write(calibration := fit.calibrate(cell, record), options.out)

    table = Table("", "was", "is", box=None)
    for row in changes.rows(cell, calibrated(cell, options.out), calibration.residuals):
        table.add_row(*row)
    Console(markup=False).print(table)
    use = (
        f"run `wastesort sim` with --set calibration={options.out}"
        if options.sim
        else f"put `calibration: {options.out.absolute()}` in the cell file, and start the nodes again"
    )
    return print(f"To use it, {use}.")
