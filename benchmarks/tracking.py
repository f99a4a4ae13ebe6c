"""Count id switches and doubled tracks on real recordings, against their linked boxes.

python benchmarks/tracking.py SPLIT   (SPLIT holds images/ and labels/ of the belt set)
"""

import sys
from collections import Counter, defaultdict
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from replay_score import NAMES, link
from scipy.optimize import linear_sum_assignment

from wastesort_ros.perception.pipeline import MIN_DETECTION_SCORE, Perception
from wastesort_ros.training.data.datasets import read_folder
from wastesort_ros.training.data.examples import Example
from wastesort_ros.vision.boxes import iou
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.pictures import read_picture

MIN_IOU = 0.5


def milliseconds(frame: Example) -> int:
    return int(frame.path.stem.split("_")[1])


def count(frames: list[Example], detector: Detector) -> Counter[str]:
    """A switch is a change of an item's track between two views. A double is a second track on a box."""
    perception, counts = Perception(detector), Counter[str]()
    tracks_of, items_of = defaultdict[int, list[str]](list), defaultdict[str, set[int]](set)
    for frame, items in zip(frames, link(frames), strict=True):
        picture = read_picture(frame.path)
        seen = perception.see(milliseconds(frame) / 1000, picture)
        overlap = iou(frame.pixels(picture), np.array([each.xyxy for each in seen]).reshape(-1, 4))
        rows, columns = linear_sum_assignment(overlap * (overlap > MIN_IOU), maximize=True)
        matched = overlap[rows, columns] > MIN_IOU
        for row, column in zip(rows[matched], columns[matched], strict=True):
            tracks_of[items[row]].append(seen[column].id)
            items_of[seen[column].id].add(items[row])
        counts["labelled boxes"] += len(items)
        counts["boxes with a track"] += int(matched.sum())
        counts["doubled tracks"] += int((np.delete(overlap, columns[matched], 1) > 0.3).any(0).sum())
    steps = [a != b for tracks in tracks_of.values() for a, b in pairwise(tracks)]
    counts.update(
        {"items tracked": len(tracks_of), "steps from view to view": len(steps), "id switches": sum(steps)}
    )
    counts["tracks on more than one item"] = sum(len(each) > 1 for each in items_of.values())
    return counts


if __name__ == "__main__":
    model, total = Detector(min_score=MIN_DETECTION_SCORE), Counter[str]()
    for _, recording in groupby(
        read_folder(Path(sys.argv[1]), NAMES), lambda each: each.path.stem.split("_")[0]
    ):
        total.update(count(sorted(recording, key=milliseconds), model))
    for name, number in total.items():
        print(f"{name}: {number}")
