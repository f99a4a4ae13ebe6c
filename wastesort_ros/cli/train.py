"""Train a model's detector and classifier, going on from the checkpoints if there are any."""

import argparse

from wastesort_ros.cli import options as shared

PARTS = ["detector", "classifier"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_training_folders(parser)
    parser.add_argument("--part", choices=PARTS, help="train only this one; the two can run side by side")


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.training.recipe import load_recipe
    from wastesort_ros.training.train import train

    train(
        load_recipe(options.recipe),
        options.data,
        options.checkpoints,
        [options.part] if options.part else PARTS,
    )
