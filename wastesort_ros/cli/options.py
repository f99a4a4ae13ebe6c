"""Options that several commands share."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from wastesort_ros.shipped import DEFAULT_MODEL

T = TypeVar("T")


def with_progress(things: Iterable[T]) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    return track(things, "", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", default=DEFAULT_MODEL, help="a shipped name or a model folder (default: %(default)s)"
    )


def add_classifier(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--classifier",
        metavar="MODEL",
        help="a companion or another model, to name the boxes that --model finds",
    )


def add_scenario_changes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="in place of the scenario's own")
    parser.add_argument(
        "--photos", type=Path, metavar="DIR", help="items wear the photos in these class folders"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change a key of the scenario or its cell",
    )


def as_changes(**given: object) -> list[str]:
    """Spell the options that were given as `--set` would."""
    return [
        f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in given.items() if value is not None
    ]


def scenario_changes(options: argparse.Namespace) -> list[str]:
    return options.set + as_changes(
        seed=options.seed, photos=options.photos and str(options.photos.absolute())
    )


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", default="cpu", help="cpu, cuda or cuda:N (default: %(default)s)")


def add_namespace(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="", help="of the running cell")


def add_motion(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--motion", choices=("builtin", "moveit"), default="builtin", help="what plans the motion"
    )
