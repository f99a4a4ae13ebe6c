"""Play a real recording through the perception and planner nodes, and list what would be picked."""

import argparse
import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError, skip
from wastesort_ros.shipped import DEFAULT_CELL

# Lower than the default cell's, which is set for purity: on a belt that is new to the model, scores run low.
MIN_SCORE = 0.4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, help="a folder of frames in name order, a video or a rosbag2")
    shared.add_model(parser)
    parser.add_argument("--cell", help="its bins and planner settings decide what is picked")
    parser.add_argument(
        "--min-score", type=float, metavar="S", help=f"default: the given cell's, or else {MIN_SCORE}"
    )
    parser.add_argument("--topic", help="the colour topic, if a bag has several")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for targets.jsonl and replay.mp4"
    )


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.cell import PlannerSettings, load_cell
    from wastesort_ros.documents import validate
    from wastesort_ros.nodes.tools.replay import replay, without_purity_targets

    if options.source.resolve() == (options.out / "replay.mp4").resolve():
        raise InputError(f"{options.source} would be overwritten; choose another --out")
    cell = load_cell(options.cell or DEFAULT_CELL)
    usual = cell.planner.min_score if options.cell else MIN_SCORE
    settings = {**dict(cell.planner), "min_score": usual if options.min_score is None else options.min_score}
    cell = cell.model_copy(update={"planner": validate(PlannerSettings, settings, "--min-score")})
    if options.min_score is not None or not options.cell:  # that score alone decides
        cell = without_purity_targets(cell)
    targets, problems = replay(
        options.source,
        options.topic,
        cell,
        options.model,
        options.out,
        shared.with_progress,
    )
    (path := options.out / "targets.jsonl").write_text(
        "".join(json.dumps(asdict(each)) + "\n" for each in targets), "utf-8"
    )
    for problem in problems:
        skip(problem)
    counts = "".join(
        f", {count} {label}" for label, count in Counter(each.label for each in targets).most_common()
    )
    print(f"{len(targets)} targets{counts}; see {path}")
