"""Name the material in pictures, folders and videos that show one item each."""

import argparse
import json
import sys
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", type=Path, metavar="IMAGE")
    shared.add_model(parser)
    shared.add_device(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(options: argparse.Namespace) -> int:
    from wastesort_ros.vision import batch
    from wastesort_ros.vision.classifier import Classifier
    from wastesort_ros.vision.pictures import read_picture
    from wastesort_ros.vision.video import VideoReader

    files, status = batch.expand(options.sources), 0
    classifier = Classifier(options.model, device=options.device)
    classifier.load(photo=True)

    def show(name: str, label: str, score: float) -> None:
        print(
            json.dumps({"image": name, "label": label, "score": round(score, 4)})
            if options.json
            else f"{label:10} {score:.2f}  {name}"
        )

    for path in files:
        try:
            if batch.is_video(path):
                for number, (_, picture) in enumerate(VideoReader(path)):
                    show(f"{path}#{number}", *classifier(picture))
            else:
                show(str(path), *classifier(read_picture(path)))
        except InputError as problem:
            status = problem.exit_status
            print(f"wastesort: {problem}", file=sys.stderr)
    return status
