"""Train and score the companions beside the EFFDL models, going on from where an earlier run stopped."""

import argparse
import json
from fnmatch import fnmatch
from pathlib import Path

from wastesort_ros.cli import training_options
from wastesort_ros.errors import InputError

SETS = {"trashnet": "TrashNet's train, val and test folders", "organic": "the organic set's TRAIN and TEST"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, content in SETS.items():
        parser.add_argument(f"--{name}", type=Path, metavar="DIR", help=f"holds {content}")
    parser.add_argument(
        "--scenes", type=Path, metavar="DIR", help="simulated frames that organic-dino also learns from"
    )
    parser.add_argument(
        "--only",
        action="append",
        metavar="PATTERN",
        help="run only the trials whose name holds this, such as small-cnn or 'cnn*leak-free'",
    )
    parser.add_argument(
        "--steps", type=int, metavar="N", help="train no network for longer, for a quick look"
    )
    training_options.add_results(
        parser, "runs/compare", "comparison.md, comparison.json and each trial's model and page"
    )


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.training.comparison.trials import TRIALS

    if not (folders := {name: folder for name in SETS if (folder := getattr(options, name))}):
        raise InputError("give --trashnet DIR, --organic DIR or both")
    if options.steps is not None and options.steps < 1:
        raise InputError("--steps must be 1 or more")
    trials, wanted = [each for each in TRIALS if each.data in folders], set()
    for pattern in options.only or [""]:
        if not (matching := {each for each in trials if fnmatch(each.name, f"*{pattern}*")}):
            raise InputError(f"--only {pattern}: the trials are {', '.join(each.name for each in trials)}")
        wanted |= matching
    from wastesort_ros.training.comparison.run import Run
    from wastesort_ros.training.comparison.splits import PublicSet, read_scenes
    from wastesort_ros.training.comparison.table import table

    public = {name: PublicSet(name, folder) for name, folder in folders.items()}
    scenes = [read_scenes(options.scenes)] if options.scenes else []
    runs = [
        Run(each, public[each.data], scenes, options.out, options.steps) for each in trials if each in wanted
    ]
    for number, each in enumerate(runs, 1):
        done = each.result()
        print(f"{number} of {len(runs)}: {each.trial.name}{', already done' if done else ''}", flush=True)
        if not done:
            each.finish()
    results = [result for each in runs if (result := each.result())]
    (options.out / "comparison.json").write_text(json.dumps(results, indent=1) + "\n")
    (page := options.out / "comparison.md").write_text(text := table(results))
    print(f"{text}see {page}")
