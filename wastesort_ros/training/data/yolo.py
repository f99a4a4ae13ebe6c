"""Read YOLO data sets, as ultralytics, Roboflow, CVAT and Label Studio lay them out."""

from pathlib import Path, PureWindowsPath

import numpy as np

from wastesort_ros import documents
from wastesort_ros.errors import InputError, skip
from wastesort_ros.training.data.examples import Example, inside_picture, label_name, split_named

MAX_COORDINATE = 1.5  # labelling tools overshoot a little; far past 1, the numbers are pixels
NAME_FILES = ("data.yaml", "dataset.yaml", "data.yml", "obj.names", "classes.txt", "_darknet.labels")


class Unreadable(InputError):
    """Unlike a wrong row, which shows a fault that other files will share, this costs only one picture."""


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text("utf-8-sig").splitlines()
    except UnicodeError as error:
        raise Unreadable(f"{path} is not UTF-8 text") from error
    except OSError as error:
        raise Unreadable(f"cannot read {path}: {error.strerror}") from error


def label_file(picture: Path) -> Path:
    """It lies in `labels` where the picture lies in `images`, or else beside the picture."""
    beside = picture.with_suffix(".txt")
    images = next((parent for parent in picture.parents if parent.name.lower() == "images"), None)
    if images is None or beside.exists():
        return beside
    return images.with_name("Labels" if images.name == "Images" else "labels") / beside.relative_to(images)


def read_yolo_labels(path: Path, names: list[str]) -> tuple[np.ndarray, list[str]]:
    """Read box or polygon rows. A missing file means a picture with no items."""
    boxes, labels = [], []
    for number, line in enumerate(_lines(path) if path.exists() else [], 1):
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
        boxes.append(np.concatenate([points.min(0), points.max(0)]))
        labels.append(names[int(index)])
    return inside_picture(boxes, labels)


def _names_file(folder: Path, picture: Path) -> Path:
    """Look from a picture's folder up to two above the data set's, so that one split can be given alone."""
    places = [parent for parent in picture.parents if parent.is_relative_to(folder)]
    places += [folder / "labels", *folder.absolute().parents[:2]]
    for path in (place / name for place in places for name in NAME_FILES):
        if path.is_file():
            return path
    raise InputError(f"{folder} has YOLO labels but no class names: add one of {', '.join(NAME_FILES)}")


def _names(path: Path) -> list[str]:
    if path.suffix not in (".yaml", ".yml"):
        return [label_name(line) for line in _lines(path) if line.strip()]
    names = documents.read_mapping(path).get("names")
    if isinstance(names, dict):
        by_number = {str(number): name for number, name in names.items()}
        names = [by_number.get(str(number)) for number in range(len(names))]
    if not isinstance(names, list) or None in names:
        raise InputError(f"{path}: names must list the classes, or number them from 0")
    return list(map(label_name, names))


def _listed_splits(folder: Path) -> dict[str, str]:
    """Return the split of each folder that data.yaml names, and of each file in a list such as val.txt."""
    config = documents.read_mapping(path) if (path := folder / "data.yaml").exists() else {}
    places = [(split, path.name) for path in folder.glob("*.txt") if (split := split_named([path.name]))]
    places += [
        (split, str(each)) for split in ("test", "val", "train") for each in np.ravel(config.get(split) or [])
    ]
    splits = {}
    for split, place in places:  # a picture that is in several counts as trained on
        path = folder / place.removeprefix("../")
        if path.is_dir():
            splits[str(path)] = split
        elif path.is_file():
            splits |= {PureWindowsPath(line.strip()).name: split for line in _lines(path)}
    return splits


def read_yolo(folder: Path, pictures: list[Path], names: list[str] | None) -> list[Example]:
    names, listed = names or _names(_names_file(folder, pictures[0])), _listed_splits(folder)
    examples = []
    for path in pictures:
        named = split_named(path.relative_to(folder).parts[:-1])
        split = listed.get(str(path.parent)) or named or listed.get(path.name)
        try:
            examples.append(Example(path, *read_yolo_labels(label_file(path), names), split=split))
        except Unreadable as problem:
            skip(problem)
    return examples
