"""Play a real recording through the perception and planner nodes, and list what would be picked."""

import argparse
import json
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_CELL


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, help="a folder of frames in name order, a video or a rosbag2")
    shared.add_model(parser)
    parser.add_argument(
        "--cell",
        default=DEFAULT_CELL,
        help="its bins and planner settings decide what is picked (default: %(default)s)",
    )
    parser.add_argument("--topic", help="the colour topic, if a bag has several")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for targets.jsonl and replay.mp4"
    )


def run(options: argparse.Namespace) -> int:
    from wastesort_ros.cell import load_cell
    from wastesort_ros.nodes.replay import replay

    if options.source.resolve() == (options.out / "replay.mp4").resolve():
        raise InputError(f"{options.source} would be overwritten; choose another --out")
    targets, problems = replay(
        options.source,
        options.topic,
        load_cell(options.cell),
        options.model,
        options.out,
        shared.with_progress,
    )
    (path := options.out / "targets.jsonl").write_text(
        "".join(json.dumps(asdict(each)) + "\n" for each in targets), "utf-8"
    )
    for problem in problems:
        print(f"wastesort: skipped: {problem}", file=sys.stderr)
    counts = "".join(
        f", {count} {label}" for label, count in Counter(each.label for each in targets).most_common()
    )
    print(f"{len(targets)} targets{counts}; see {path}")
    return 0
