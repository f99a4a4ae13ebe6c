"""What `train`, `export`, `eval` and `compare` share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from wastesort_ros.cli.options import as_changes
from wastesort_ros.errors import InputError

if TYPE_CHECKING:
    from wastesort_ros.training.job import Job

DEFAULT_RECIPE = "fine-tune"


def add_data(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        required=required,
        metavar="DIR",
        help="class folders, or a YOLO or COCO data set",
    )
    parser.add_argument(
        "--rename",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="give a class of the data another name",
    )


def add_results(parser: argparse.ArgumentParser, default: str, files: str) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path(default), metavar="DIR", help=f"for {files} (default: %(default)s)"
    )


def renames(options: argparse.Namespace) -> dict[str, str]:
    from wastesort_ros.training.data.examples import label_name

    pairs = [list(map(label_name, each.split("="))) for each in options.rename]
    if any(len(pair) != 2 or not all(pair) for pair in pairs):
        raise InputError("--rename expects OLD=NEW")
    return {old: new for old, new in pairs}


def add_job(parser: argparse.ArgumentParser, data_required: bool) -> None:
    recipe = parser.add_mutually_exclusive_group()
    recipe.add_argument(
        "recipe", nargs="?", help=f"a shipped name or a YAML file (default: {DEFAULT_RECIPE})"
    )
    recipe.add_argument(
        "--recipe", dest="named_recipe", metavar="RECIPE", help="another way to give the recipe"
    )
    add_data(parser, data_required)
    parser.add_argument("--from", dest="base", metavar="MODEL", help="the model to start from")
    parser.add_argument(
        "--checkpoints",
        type=Path,
        metavar="DIR",
        help="where training keeps its state (default: OUT.checkpoints)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="in place of the recipe's own")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change a key of the recipe"
    )


def recipe_name(options: argparse.Namespace) -> str:
    return options.named_recipe or options.recipe or DEFAULT_RECIPE


def load_job(options: argparse.Namespace) -> "Job":
    if options.out and options.out.is_file():
        raise InputError(f"--out {options.out} is a file; a model is a folder")
    from wastesort_ros.training.job import Job
    from wastesort_ros.training.recipe import load_recipe

    changes = options.set + as_changes(base=options.base, seed=options.seed)
    checkpoints = options.checkpoints or Path(f"{options.out.resolve()}.checkpoints")
    return Job(load_recipe(recipe_name(options), changes), options.data, checkpoints, renames(options))


def write_model(job: "Job", out: Path) -> None:
    from wastesort_ros.training.export import export

    for name, value in export(job, out).validation.items():
        print(f"validation, {name}: {value:.1%}")
    print(f"wrote {out}")
