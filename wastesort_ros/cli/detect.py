"""Find and label the items in pictures, folders and videos."""

import argparse
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_MIN_SCORE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", type=Path, metavar="SOURCE", help="a picture, a video or a folder"
    )
    shared.add_model(parser)
    shared.add_classifier(parser)
    shared.add_device(parser)
    parser.add_argument(
        "--min-score",
        type=float,
        default=DEFAULT_MIN_SCORE,
        metavar="S",
        help="leave out boxes that score less (default: %(default)s)",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for detections.jsonl and annotated copies"
    )


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.vision import batch
    from wastesort_ros.vision.annotator import Annotator, reuse_freed_pictures
    from wastesort_ros.vision.detector import Detector

    results = options.out / "detections.jsonl"
    files = batch.expand(options.sources, without=options.out if results.exists() else None)
    copies = list(batch.output_names(files, options.out))
    # Only an earlier run's annotated copies may be replaced.
    holds_inputs = options.out.resolve() in {path.resolve().parent for path in files}
    if holds_inputs or (not results.exists() and any(copy.exists() for copy in copies)):
        raise InputError(f"--out {options.out} holds pictures that could be overwritten; choose another")
    detector = Detector(
        options.model, options.min_score, device=options.device, classifier=options.classifier
    )
    reuse_freed_pictures()
    options.out.mkdir(parents=True, exist_ok=True)
    with results.open("w", encoding="utf-8") as lines:
        (annotator := Annotator(detector, lines)).write(zip(shared.with_progress(files), copies, strict=True))
    print(f"{annotator.files_read} of {len(files)} files read; see {results}")
