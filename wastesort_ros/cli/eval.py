"""Score a model on a data set, and write the figures, curves and worst mistakes as one page."""

import argparse
import sys
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.cli import training_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    training_options.add_data(parser, required=True)
    shared.add_model(parser)
    shared.add_classifier(parser)
    shared.add_device(parser)
    parser.add_argument("--split", choices=["train", "val", "test"], help="default: test, else val, else all")
    training_options.add_results(parser, "runs/eval", "report.html and metrics.json")


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.vision.card import ModelFolder

    model = ModelFolder(options.model)
    from wastesort_ros.training.evaluation.evaluate import evaluate
    from wastesort_ros.training.evaluation.overfitting import overfitting_lines
    from wastesort_ros.training.evaluation.page import write_page

    options.out.mkdir(parents=True, exist_ok=True)
    result = evaluate(
        model,
        options.classifier,
        options.device,
        options.data,
        options.split,
        training_options.renames(options),
    )
    name = " with ".join(Path(each).name for each in (options.model, options.classifier) if each)
    write_page(result, f"{name} on {options.data.resolve().name}", options.out)

    figures, naming = result.figures, result.figures["naming"]
    print(f"split {figures['split']}: {figures['pictures']} pictures, {naming['items']} items")
    if finding := figures.get("finding"):
        print(f"mAP50 {finding['map50']:.3f}, mAP50-95 {finding['map50_95']:.3f}")
    low, high = naming["accuracy_interval"]
    where = "" if result.items[0][0].photo else " in the true boxes"
    print(f"top-1 accuracy{where} {naming['accuracy']:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"mean one-versus-rest accuracy {naming['mean']['one_versus_rest_accuracy']:.1%}")
    print(f"expected calibration error {naming['calibration_error']:.3f}")
    print(*overfitting_lines(figures["overfitting"]), sep="\n")
    if voting := figures.get("voting"):
        print("accuracy of", ", ".join(f"{name} {value:.1%}" for name, value in voting["accuracy"].items()))
    if fresh := figures.get("naming_without_copies"):
        print(f"top-1 accuracy without near-copies {fresh['accuracy']:.1%}, of {fresh['items']} items")
    if copies := figures["near_copies"]:
        example = " and ".join(copies[0])
        print(f"warning: {len(copies)} near-copies in other splits, such as {example}", file=sys.stderr)
    print(f"see {options.out / 'report.html'}")
