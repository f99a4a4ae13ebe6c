"""Add each sub-folder of DIR to a model as a class, or refine a class it knows, from about 20 pictures."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError, PoorFit

ADVICE = (
    "Look for pictures in the wrong folder, or add more. If a new class is part of an old one, say so with "
    "--kind NEW=OLD. --force writes the model as it is."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a folder of pictures for each class")
    shared.add_model(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL", help="a new model folder")
    parser.add_argument(
        "--kind",
        action="append",
        default=[],
        metavar="NEW=OLD",
        help="a new class is a kind of an old one, or with NEW= of none (default: by name and looks)",
    )
    parser.add_argument("--old", type=Path, metavar="DATA", help="a data set of known classes, to protect")
    parser.add_argument("--force", action="store_true", help="write the model even if it is worse")


def run(options: argparse.Namespace) -> int:
    from wastesort_ros.teaching import teach
    from wastesort_ros.teaching.folders import read_folders
    from wastesort_ros.teaching.report import report
    from wastesort_ros.teaching.views import Viewer
    from wastesort_ros.vision.card import ModelFolder

    if any("=" not in each for each in options.kind):
        raise InputError("--kind expects NEW=OLD, or NEW= for a class of its own")
    base = ModelFolder(options.model)
    teach.check_destination(options.out, [options.folder, base.path])
    folders = read_folders(options.folder, base.card.labels)
    for message in folders.unreadable + [f"warning: {each}" for each in folders.warnings]:
        print(f"wastesort: {message}", file=sys.stderr)
    kinds = dict(each.split("=", 1) for each in options.kind)
    teaching = teach.teach(Viewer(base), folders.pictures, kinds, options.old)
    print(report(teaching, Counter(each.label for each in folders.pictures)))
    if (objections := teaching.verdict.objections()) and not options.force:
        raise PoorFit(f"refused, and nothing was written: {'; '.join(objections)}.\n{ADVICE}")
    teach.write(teaching, options.out, f"taught from the pictures in {options.folder.resolve().name}")
    print(f"wrote {options.out}")
    return InputError.exit_status if folders.unreadable else 0
