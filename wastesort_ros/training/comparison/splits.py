"""The two public data sets, divided as each protocol asks."""

import csv
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.training.data.datasets import (
    HELD_OUT_SHARE,
    SourceData,
    divide,
    labels_of,
    read_folder,
    read_own_data,
)
from wastesort_ros.training.data.examples import Example
from wastesort_ros.training.evaluation.copies import Thumbnails
from wastesort_ros.training.recipe import Source

CREDITS = {
    "trashnet": "TrashNet, Gary Thung and Mindy Yang, MIT",
    "organic": "Waste Classification data, Sashaank Sekar, Kaggle; listed elsewhere as CC BY-SA 4.0",
}
ORGANIC_NAMES = {"o": "organic", "r": "recyclable"}


def official_split(folder: Path, examples: list[Example]) -> list[Example]:
    """Divide TrashNet as its authors did: at random, photo by photo."""
    if not (path := folder / "index.csv").is_file():
        raise InputError(f"{path} is missing: it gives each photo's `path` and `official_split`")
    with path.open(newline="", encoding="utf-8-sig", errors="replace") as index:
        splits = {folder / row.get("path", ""): row.get("official_split") for row in csv.DictReader(index)}
    for each in examples:
        if splits.get(each.path) not in ("train", "val", "test"):
            raise InputError(f"{path} gives no `official_split` of train, val or test for {each.path}")
    return [replace(each, split=splits[each.path]) for each in examples]


def _validated_at_random(examples: list[Example]) -> list[Example]:
    drawn = np.random.default_rng(0).random(len(examples)) < HELD_OUT_SHARE
    return [
        replace(each, split="val") if held and each.split == "train" else each
        for each, held in zip(examples, drawn, strict=True)
    ]


def read_scenes(folder: Path) -> SourceData:
    data = read_own_data(folder, {}, box_photos=False)
    named = {"name": "sim", "credit": "simulated frames from `wastesort scenes`"}
    return replace(data, source=data.source.model_copy(update=named))


class PublicSet:
    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder, self._thumbnails = name, folder, Thumbnails()
        examples = read_folder(folder, check=self._thumbnails.take)
        if not all(each.photo for each in examples):
            raise InputError(f"--{name} {folder}: expected class folders")
        self.examples = [
            replace(each, labels=[ORGANIC_NAMES.get(label, label) for label in each.labels])
            for each in examples
        ]

    def divided(self, protocol: str, classes: tuple[str, ...]) -> tuple[SourceData, list[Example]]:
        """Return what trains and validates, and what tests."""
        examples = [each for each in self.examples if not classes or each.labels[0] in classes]
        if self.name == "organic":  # one split serves both, since its test set is also scored without copies
            examples = _validated_at_random(examples)
        elif protocol == "paper":
            examples = official_split(self.folder, examples)
        (train, val), test = divide(examples), [each for each in examples if each.split == "test"]
        if not (train and val and test) or set(classes) - set(labels_of(train)):
            wanted = ", ".join(classes) or "each class"
            raise InputError(f"{self.folder} needs photos of {wanted} to train, validate and test on")
        source = Source(name=self.name, credit=CREDITS[self.name], train=["."], classifier_share=1)
        return SourceData(source, train, val), test

    @cached_property
    def copies(self) -> list[tuple[Path, Path]]:
        """Pair test pictures with their copies. TrashNet's look-alikes are other photos, not copies."""
        tested, rest = (
            [e.path for e in self.examples if (e.split == "test") == side] for side in (True, False)
        )
        return self._thumbnails.near_copies(tested, rest) if self.name == "organic" else []
