"""Turn trained checkpoints into an int8 OpenVINO model folder."""

import argparse
from pathlib import Path

from wastesort_ros.cli import options as shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_training_folders(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL", help="the model folder to write")


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.training.export import export
    from wastesort_ros.training.recipe import load_recipe

    card = export(load_recipe(options.recipe), options.data, options.checkpoints, options.out)
    for name, value in card.validation.items():
        print(f"validation, {name}: {value:.1%}")
