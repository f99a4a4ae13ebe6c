"""Read labelled pictures from class folders and YOLO folders."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.training import unboxed
from wastesort_ros.training.recipe import Source
from wastesort_ros.vision.pictures import list_class_folders, list_pictures, read_picture

MAX_COORDINATE = 1.5  # labelling tools overshoot a little; far past 1, the numbers are pixels


@dataclass(frozen=True)
class Example:
    path: Path
    boxes: np.ndarray  # (items, 4) xyxy, as fractions of the picture
    labels: list[str]


def read_yolo_labels(path: Path, names: list[str]) -> tuple[np.ndarray, list[str]]:
    """Read box or polygon rows. A missing file means a picture with no items."""
    boxes, labels = [], []
    lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            index, *values = map(float, line.split())
            points = np.reshape(values, (-1, 2))
            if len(points) == 2:
                points = points[0] + np.outer([-0.5, 0.5], points[1])
            if len(points) < 2 or not np.isfinite(points).all():
                raise ValueError
        except ValueError:
            raise InputError(f"{path}:{number}: expected a class number, then a box or a polygon") from None
        if index not in range(len(names)):
            raise InputError(f"{path}:{number}: class {index:g} is not among the {len(names)} names")
        if np.abs(values).max() > MAX_COORDINATE:
            raise InputError(f"{path}:{number}: coordinates must be fractions of the picture, not pixels")
        box = np.concatenate([points.min(0), points.max(0)]).clip(0, 1)
        if (box[2:] > box[:2]).all():
            boxes.append(box)
            labels.append(names[int(index)])
    return np.reshape(boxes, (-1, 4)), labels


def read_yolo_folder(folder: Path, names: list[str]) -> list[Example]:
    images = folder / "images"
    if not (paths := list_pictures(images)):
        raise InputError(f"{images} holds no pictures")
    return [
        Example(
            path, *read_yolo_labels(folder / "labels" / path.relative_to(images).with_suffix(".txt"), names)
        )
        for path in paths
    ]


def read_source(source: Source, folders: list[Path]) -> list[Example]:
    """Read a source's folders, adding model-labelled boxes where it has none."""
    if source.names is None:
        return [
            Example(path, unboxed.item_on_board(read_picture(path)), [label])
            for folder in folders
            for label, paths in list_class_folders(folder).items()
            for path in paths
        ]
    examples = [example for folder in folders for example in read_yolo_folder(folder, source.names)]
    if source.unboxed is None:
        return examples
    completed = []
    for example in examples:
        extra = unboxed.bright_things(read_picture(example.path), example.boxes)
        labels = example.labels + [source.unboxed] * len(extra)
        completed.append(Example(example.path, np.concatenate([example.boxes, extra]), labels))
    return completed
