"""The runs of a sweep."""

import hashlib
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from wastesort_ros.cell import Cell
from wastesort_ros.errors import InputError
from wastesort_ros.sim.run import check
from wastesort_ros.sim.scenario import Scenario, load_scenario
from wastesort_ros.vision.runtime import ModelFolder

MAX_RUNS = 10_000


@dataclass(frozen=True)
class Run:
    point: tuple[str, ...]  # a value for each varied key
    scenario: Scenario
    cell: Cell
    model: str
    motion: str
    name: str  # of its folder. It changes with anything that the result depends on.


def parse_axis(text: str) -> tuple[str, list[str]]:
    """Split KEY=A,B,C. A value may itself be a list or a mapping."""
    key, _, values = text.partition("=")
    try:
        listed = next(yaml.compose_all(source := f"[{values}]")).value
    except yaml.YAMLError as error:
        raise InputError(f"--vary {text}: {error}") from error
    if not listed:
        raise InputError(f"--vary {text}: expected KEY=A,B,C")
    return key.strip(), list(
        dict.fromkeys(source[each.start_mark.index : each.end_mark.index] for each in listed)
    )


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def plan(
    scenario: str, settings: Sequence[str], axes: dict[str, list[str]], seeds: int, model: str, motion: str
) -> list[Run]:
    """Return the runs seed by seed, so that a sweep that is cut short has covered the whole grid."""
    if "seed" in axes:
        raise InputError("--vary seed: give the first with --seed, and how many with --seeds")
    if not 0 < seeds * math.prod(map(len, axes.values())) <= MAX_RUNS:
        raise InputError(f"a sweep has from 1 to {MAX_RUNS} runs")
    points, card = [], ModelFolder(model).card
    for point in itertools.product(*axes.values()):
        loaded, cell = load_scenario(scenario, [*settings, *map("=".join, zip(axes, point, strict=True))])
        check(loaded, cell, model, gui=False)
        files = [
            Path(path).read_bytes()
            for path in (loaded.calibration, *(arm.urdf for arm in cell.arms))
            if path and Path(path).is_file()
        ]
        if loaded.classifier:
            files.append(ModelFolder(loaded.classifier).card.model_dump_json().encode())
        points.append(
            (point, loaded, cell, _digest(loaded.model_copy(update={"seed": 0}), cell, card, motion, files))
        )
    return [
        Run(point, loaded.model_copy(update={"seed": seed}), cell, model, motion, f"{digest}-seed{seed}")
        for offset in range(seeds)
        for point, loaded, cell, digest in points
        for seed in [loaded.seed + offset]
    ]
