"""Write a model folder with ONNX files: from a model, or from a recipe's trained checkpoints."""

import argparse
from pathlib import Path

from wastesort_ros import extras
from wastesort_ros.cli import training_options as shared
from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_MODEL


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", help=f"a shipped name or a model folder (default: {DEFAULT_MODEL})")
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL", help="the model folder to write")
    shared.add_job(parser, data_required=False)


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.training.staging import copy
    from wastesort_ros.vision.card import ModelFolder
    from wastesort_ros.vision.companion import NETWORK

    if options.data and options.checkpoints and not options.model:
        shared.write_model(shared.load_job(options), options.out)
    elif options.data or options.checkpoints or options.base or options.set or options.rename:
        raise InputError("give either --model, or a recipe with both --data and --checkpoints")
    else:
        if not (folder := ModelFolder(options.model or options.recipe or DEFAULT_MODEL)).card.companion:
            folder.require_weights()
            extras.require("export", "torch", "onnx")  # before anything is written
        copy(folder, options.out)
    if (written := ModelFolder(options.out)).card.companion:
        paths = [options.out / NETWORK]  # it is kept as ONNX
    else:
        from wastesort_ros.networks.onnx_files import write_onnx

        paths = write_onnx(written, options.out)
    for path in paths:
        print(f"wrote {path}")
