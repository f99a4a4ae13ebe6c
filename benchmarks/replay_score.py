"""Score a replay's targets against a recording's labelled boxes.

python benchmarks/replay_score.py TARGETS.jsonl SPLIT   (SPLIT holds images/ and labels/ of the belt set)
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from wastesort_ros.training.data.datasets import read_folder
from wastesort_ros.training.data.examples import Example
from wastesort_ros.vision.boxes import areas, intersections, iou

NAMES = ["cardboard", "metal", "plastic", "plastic"]
SIZE = np.array([640, 480])
SHIFTS = np.arange(0, 0.8, 0.01)  # of the frame's width, left to right
STRAYS = np.arange(-0.1, 0.11, 0.02)
EDGE = 0.01
MIN_IOU = 0.4


def _overlaps(before: Example, after: Example, shift: float) -> np.ndarray:
    """Return how well the boxes agree, within the stretch of belt that both frames show."""
    old = (before.boxes + np.array([shift, 0, shift, 0])).clip(0, 1)
    new = after.boxes.clip([shift, 0, shift, 0], 1)
    # The frame's edge leaves only the tip of an item, which is narrower than the item.
    is_cut = (before.boxes[:, :1] < EDGE) | (after.boxes[:, 2] > 1 - EDGE)
    within = intersections(old, new) / (np.minimum(areas(old)[:, None], areas(new)) + 1e-9)
    alike = np.array(before.labels)[:, None] == np.array(after.labels)
    # An item's label sometimes changes from one frame to the next.
    return np.maximum(iou(old, new), 0.55 * within * is_cut) * np.where(alike, 1, 0.65)


def link(frames: list[Example]) -> list[list[int]]:
    """Number the item in each box, from the labels alone: by the one shift that best lines two frames up."""
    numbers: list[list[int]] = []
    count = 0
    for before, after in zip([None, *frames], frames, strict=False):
        known = {}
        if before and before.labels and after.labels:
            shift = max(SHIFTS, key=lambda each: (_overlaps(before, after, each).max(0) ** 2).sum())
            # Cans roll and tall items show parallax, so each item may stray a little from the belt.
            overlap = np.max(
                [_overlaps(before, after, max(shift + stray, 0)) - abs(stray) for stray in STRAYS], 0
            )
            rows, columns = linear_sum_assignment(overlap, maximize=True)
            known = {
                column: numbers[-1][row]
                for row, column in zip(rows, columns, strict=True)
                if overlap[row, column] > MIN_IOU
            }
        numbers.append(
            [known[box] if box in known else (count := count + 1) for box in range(len(after.labels))]
        )
    return numbers


def score(targets: list[dict], split: Path) -> dict[str, float]:
    """Any target counts for one item: that of the smallest box around it, its own material first."""
    frames = read_folder(split, NAMES)
    numbers = link(frames)
    by_name = {frame.path.name: (frame, items) for frame, items in zip(frames, numbers, strict=True)}
    right, hits = 0, Counter[int]()
    for target in targets:
        frame, items = by_name[Path(target["image"]).name]
        point = target["pixel"] / SIZE
        around = np.flatnonzero(((frame.boxes[:, :2] <= point) & (point <= frame.boxes[:, 2:])).all(1))
        right += any(frame.labels[box] == target["label"] for box in around)
        ranks = [
            (
                frame.labels[box] != target["label"],
                np.prod(frame.boxes[box, 2:] - frame.boxes[box, :2]),
                items[box],
            )
            for box in around
        ]
        hits.update([min(ranks)[2]] if ranks else [])
    scored, everything = (
        sum(target["label"] in NAMES for target in targets),
        {item for items in numbers for item in items},
    )
    return {
        "targets": scored,
        "in a box of their material": right / max(scored, 1),
        "items": len(everything),
        "with exactly one target": sum(hits[item] == 1 for item in everything) / len(everything),
        "with several": sum(hits[item] > 1 for item in everything) / len(everything),
    }


if __name__ == "__main__":
    lines = Path(sys.argv[1]).read_text().splitlines()
    for name, value in score([json.loads(line) for line in lines], Path(sys.argv[2])).items():
        print(f"{name}: {value:.3g}")
