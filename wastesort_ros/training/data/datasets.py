"""Read a data set in any of its formats, and divide it into what trains and what validates."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.training.data import coco, unboxed, yolo
from wastesort_ros.training.data.examples import Example, label_name, split_named
from wastesort_ros.training.recipe import Source
from wastesort_ros.vision.pictures import list_pictures, read_picture, readable

HELD_OUT_SHARE = 0.15  # of a data set that has no validation split
WHOLE_PICTURE = np.array([[0.0, 0.0, 1.0, 1.0]])


@dataclass(frozen=True)
class SourceData:
    source: Source
    train: list[Example]
    val: list[Example]


def _read_class_folders(folder: Path, pictures: list[Path]) -> list[Example]:
    paths = [(path, path.relative_to(folder).parts[:-1]) for path in pictures]
    # A folder that wraps all the others, as unpacking an archive makes, is no class.
    while all(
        len(parts) > 1 and parts[0] == paths[0][1][0] and not split_named(parts[:1]) for _, parts in paths
    ):
        paths = [(path, parts[1:]) for path, parts in paths]
    examples = []
    for path, parts in paths:
        split = split_named(parts[:1]) if len(parts) > 1 else None
        if parts := parts[bool(split) :]:
            examples.append(Example(path, WHOLE_PICTURE, [label_name(parts[0])], photo=True, split=split))
    if not examples or all(split_named(each.labels) or each.labels == ["images"] for each in examples):
        raise InputError(
            f"{folder} has no labels: expected a folder for each class, YOLO .txt files or COCO .json"
        )
    return examples


def read_folder(
    folder: Path,
    names: list[str] | None = None,
    rename: Mapping[str, str] = {},
    check: Callable[[Iterable[Path]], list[Path]] = readable,
) -> list[Example]:
    """`names` replaces a YOLO data set's own. A picture that cannot be read is named and left out.

    `check` stands in for `readable`, for a caller that has a use for the decoded pictures.
    """
    if not (pictures := list_pictures(folder)):
        raise InputError(f"{folder} is not a folder that holds pictures")
    if names or any(yolo.label_file(path).exists() for path in pictures):
        examples = yolo.read_yolo(folder, pictures, names)
    elif listings := coco.annotation_files(folder):
        examples = coco.read_coco(folder, pictures, listings)
    else:
        examples = _read_class_folders(folder, pictures)
    sound = set(check(each.path for each in examples))
    examples = [each for each in examples if each.path in sound]
    if not (known := labels_of(examples)):
        raise InputError(f"{folder} has no labelled item in a picture that can be read")
    if strays := set(rename) - set(known):
        raise InputError(f"--rename {strays.pop()}: the classes of {folder} are {', '.join(known)}")
    return [replace(each, labels=[rename.get(label, label) for label in each.labels]) for each in examples]


def labels_of(examples: list[Example]) -> list[str]:
    return sorted({label for example in examples for label in example.labels})


def _with_model_boxes(source: Source, example: Example) -> Example:
    if example.photo and source.detector_share:
        return replace(example, boxes=unboxed.item_on_board(read_picture(example.path)))
    if source.unboxed:
        extra = unboxed.bright_things(read_picture(example.path), example.boxes)
        labels = example.labels + [source.unboxed] * len(extra)
        return replace(example, boxes=np.concatenate([example.boxes, extra]), labels=labels)
    return example


def read_source(source: Source, data: Path) -> SourceData:
    """Read a recipe's source, adding model-labelled boxes where it has none."""
    train, val = (
        [
            _with_model_boxes(source, each)
            for name in folders
            for each in read_folder(data / name, source.names)
        ]
        for folders in (source.train, source.val)
    )
    return SourceData(source, train, val)


def divide(examples: list[Example]) -> tuple[list[Example], list[Example]]:
    """Return what trains and what validates. A test split is in neither."""
    train = [each for each in examples if each.split in ("train", None)]
    if val := [each for each in examples if each.split == "val"]:
        return train, val
    # The last ones by name, since neighbours are often frames of one scene.
    groups = defaultdict(list)
    for each in train:
        groups[each.labels[0] if each.photo else None].append(each)
    cuts = [(group, len(group) - round(HELD_OUT_SHARE * len(group))) for group in groups.values()]
    return [e for group, cut in cuts for e in group[:cut]], [e for group, cut in cuts for e in group[cut:]]


def read_own_data(folder: Path, rename: Mapping[str, str], box_photos: bool) -> SourceData:
    """Read the data set of a recipe that names no sources. `box_photos` lets photos train a detector."""
    train, val = divide(read_folder(folder, rename=rename))
    if not labels_of(train):
        raise InputError(f"{folder} has no labelled item outside its validation and test splits")
    name, photos = folder.resolve().name, train[0].photo
    source = Source(
        name=name,
        credit=f"the data set {name}",
        train=["."],
        detector_share=box_photos or not photos,
        classifier_share=1,
        photo_share=photos,
    )
    return SourceData(source, *([_with_model_boxes(source, each) for each in part] for part in (train, val)))
