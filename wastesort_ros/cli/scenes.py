"""Render simulated frames with their true boxes, as a YOLO data set."""

import argparse
from pathlib import Path

from wastesort_ros import shipped
from wastesort_ros.cli import options as shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_scenario_changes(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="runs with different seeds can share it"
    )


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.sim.scenario import load_scenario
    from wastesort_ros.sim.scenes import render_scenes

    scenario, cell = load_scenario(shipped.root() / "config/scenes.yaml", shared.scenario_changes(options))
    print(f"{render_scenes(scenario, cell, options.out)} frames in {options.out}")
