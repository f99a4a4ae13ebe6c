"""Name the material in pictures, folders and videos that show one item each."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError

if TYPE_CHECKING:
    import numpy as np


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", type=Path, metavar="IMAGE", help="a picture, a video or a folder"
    )
    shared.add_model(parser)
    shared.add_device(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument(
        "--votes",
        action="store_true",
        help="for texture-vote: add the confidence level and each member's vote",
    )


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.vision import batch
    from wastesort_ros.vision.companion import as_voter, open_classifier

    files, classifier = batch.expand(options.sources), open_classifier(options.model, device=options.device)
    voter = as_voter(classifier)
    if options.votes and not voter:
        raise InputError(f"--votes is for a model that votes, such as texture-vote; {options.model} does not")
    classifier.load(photo=True)

    def describe(name: str, picture: "np.ndarray") -> str:
        label, score = classifier(picture)
        row, text = (
            {"image": name, "label": label, "score": round(score, 4)},
            f"{label:10} {score:.2f}  {name}",
        )
        if options.votes and voter:
            level, votes = voter.ballot(picture, label)
            row |= {"confidence": level, "votes": votes}
            text += f"  {level} confidence; " + ", ".join(
                f"{member}: {vote}" for member, vote in votes.items()
            )
        return json.dumps(row) if options.json else text

    for line in batch.each_picture(files, describe):
        print(line)
