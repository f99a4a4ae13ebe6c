"""Train a model, or fine-tune one on your own data, going on from the checkpoints if there are any."""

import argparse
import sys
from pathlib import Path

from wastesort_ros import shipped
from wastesort_ros.cli import training_options as shared
from wastesort_ros.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_job(parser, data_required=True)
    parser.add_argument("--out", type=Path, metavar="MODEL", help="the model folder to write")
    parser.add_argument(
        "--part",
        choices=["detector", "classifier", "expert"],
        help="train only this one and write no model; the parts can run side by side",
    )


def run(options: argparse.Namespace) -> None:
    if not (options.out or options.checkpoints):
        if (name := shared.recipe_name(options)) not in shipped.BUILT_MODELS:
            raise InputError("give --out for the model, or --checkpoints to train without writing one")
        options.out = shipped.built_models() / name
    job = shared.load_job(options)
    if options.part and options.part not in job.trained:
        raise InputError(
            f"--part {options.part}: this recipe and data train only the {' and '.join(job.trained)}"
        )
    if job.base and (lost := [label for label in job.base.card.labels if label not in job.labels]):
        print(
            f"warning: the new model will not know {', '.join(lost)}. "
            "To keep them, add their pictures to the data, or use `wastesort teach`.",
            file=sys.stderr,
        )

    from wastesort_ros.training import machine
    from wastesort_ros.training.train import train

    with machine.process_group():
        train(job, [options.part] if options.part else job.trained)
        first = not machine.rank()
    if first and options.out and not options.part:
        shared.write_model(job, options.out)
