"""Score a model on a data set, and write the figures, curves and worst mistakes as one page."""

import argparse
import sys
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.cli import training_options
from wastesort_ros.errors import needs_training_packages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    training_options.add_data(parser, required=True)
    shared.add_model(parser)
    shared.add_device(parser)
    parser.add_argument("--split", choices=["train", "val", "test"], help="default: test, else val, else all")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("runs/eval"),
        metavar="DIR",
        help="for report.html and metrics.json (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.vision.detector import Detector

    detector = Detector(options.model, min_score=0, device=options.device)
    with needs_training_packages("eval"):
        from wastesort_ros.training.evaluation.evaluate import evaluate
        from wastesort_ros.training.evaluation.page import write_page

    options.out.mkdir(parents=True, exist_ok=True)
    result = evaluate(detector, options.data, options.split, training_options.renames(options))
    write_page(result, f"{Path(options.model).name} on {options.data.resolve().name}", options.out)

    figures, naming = result.figures, result.figures["naming"]
    print(f"split {figures['split']}: {figures['pictures']} pictures, {naming['items']} items")
    if finding := figures.get("finding"):
        print(f"mAP50 {finding['map50']:.3f}, mAP50-95 {finding['map50_95']:.3f}")
    low, high = naming["accuracy_interval"]
    where = " in the true boxes" if finding else ""
    print(f"top-1 accuracy{where} {naming['accuracy']:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"mean one-versus-rest accuracy {naming['mean']['one_versus_rest_accuracy']:.1%}")
    print(f"expected calibration error {naming['calibration_error']:.3f}")
    if copies := figures["near_copies"]:
        example = " and ".join(copies[0])
        print(f"warning: {len(copies)} near-copies in other splits, such as {example}", file=sys.stderr)
    print(f"see {options.out / 'report.html'}")
