"""A sweep's table and plot."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy import stats

from wastesort_ros.sim.judging.reports import FIGURES
from wastesort_ros.sim.judging.score import Report
from wastesort_ros.spreadsheets import as_text
from wastesort_ros.sweep.grid import Run

PLOTTED = ("picks_per_min", "purity", "recovery")
COLUMNS = ("seed", *PLOTTED, "drops", "collisions", "limit_violations", "passed")

Finished = Sequence[tuple[Run, Report]]
Summary = dict[tuple[str, ...], np.ndarray]  # by point: (PLOTTED, 3) means and the ends of their intervals


def _cell(value: str) -> str:
    return value if re.fullmatch(r"[-+]?[\d.]+", value) else as_text(value)


def write_table(keys: list[str], finished: Finished, path: Path) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow([*map(as_text, keys), *COLUMNS, "run"])
        for run, report in finished:
            table.writerow(
                [*map(_cell, run.point), *(getattr(report, name) for name in COLUMNS), f"runs/{run.name}"]
            )


def summarise(finished: Finished) -> Summary:
    """The intervals are Student's, at 95% over the seeds; NaN with one seed."""
    groups, summary = defaultdict(list), {}
    for run, report in finished:
        groups[run.point].append([getattr(report, name) for name in PLOTTED])
    for point, rows in groups.items():
        mean = np.mean(rows, 0)
        half = stats.t.ppf(0.975, len(rows) - 1) * stats.sem(rows) if len(rows) > 1 else np.nan
        summary[point] = np.c_[mean, mean - half, mean + half].clip(0, [[np.inf], [1], [1]])
    return summary


def describe(row: np.ndarray, style: str) -> str:
    mean, low, high = row
    return f"{mean:{style}}" + ("" if np.isnan(low) else f" ({low:{style}} to {high:{style}})")


def draw(axes: dict[str, list[str]], summary: Summary, path: Path) -> None:
    """The first varied key runs along x, and the others make the lines."""
    (key, values), *others = axes.items() or [("", [""])]
    lines = defaultdict(list)
    for point, figures in summary.items():
        name = ", ".join(f"{other}={value}" for (other, _), value in zip(others, point[1:], strict=True))
        lines[name].append((values.index(point[0]) if point else 0, figures))
    panels = (figure := Figure(figsize=(13, 4.2), layout="constrained")).subplots(1, len(PLOTTED))
    for row, (panel, field) in enumerate(zip(panels, PLOTTED, strict=True)):
        for number, (name, line) in enumerate(lines.items()):
            places = [each[0] for each in line]
            mean, low, high = np.transpose([each[1][row] for each in line])
            beside = 0.2 * (number - (len(lines) - 1) / 2) / len(lines)
            label = name.replace("$", r"\$") if row == 0 else None
            panel.errorbar(
                np.add(places, beside), mean, [mean - low, high - mean], marker="o", capsize=3, label=label
            )
        panel.set_xticks(range(len(values)), values, parse_math=False)
        panel.set_xlabel(key, parse_math=False)
        panel.set(title=FIGURES[field][0], xlim=(-0.5, len(values) - 0.5))
        panel.grid(axis="y", alpha=0.3)
        if row:
            panel.yaxis.set_major_formatter(lambda share, _: f"{share:.1%}")
    figure.suptitle("Means over the seeds, with 95% intervals", size="medium")
    if others:
        panels[0].legend(fontsize="small")
    figure.savefig(path, dpi=100)
