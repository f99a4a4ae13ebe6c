"""Read the class folders that a user gives."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.teaching.classes import words
from wastesort_ros.training.data.examples import label_name, split_named
from wastesort_ros.training.data.shelf import Shelf
from wastesort_ros.vision.crops import crop, shrink, whole
from wastesort_ros.vision.pictures import list_class_folders, read_picture

MIN_PICTURES = 5  # of a new class; one is enough to refine a known one
FEW_PICTURES = 10
KEPT_PIXELS = 448  # a side; twice what any shipped part sees


@dataclass(frozen=True)
class Picture:
    path: Path
    label: str
    shelf: Shelf
    place: int  # on the shelf
    hash: int  # of the pixels as they were read; never 0

    def cut(self, size: int) -> np.ndarray:
        return crop(pixels := self.shelf[self.place], whole(pixels), size)


@dataclass
class Folders:
    pictures: list[Picture] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)  # a message for each
    warnings: list[str] = field(default_factory=list)


def _paths_by_label(folder: Path, known: Sequence[str]) -> dict[str, list[Path]]:
    """Case, and what stands between words, do not make another class."""
    listed, spellings = list_class_folders(folder), {words(label): label for label in known}
    paths: dict[str, list[Path]] = {}
    names = sorted(each.name for each in folder.iterdir() if each.is_dir())
    for name in (name for name in names if not name.startswith((".", "__MACOSX"))):
        if split_named([name]) == name.casefold() or name.casefold() in ("images", "valid"):
            raise InputError(f"{folder / name} is not a class: give a folder that holds one for each class")
        label = spellings.setdefault(words(name), label_name(name))
        paths[label] = paths.get(label, []) + listed.pop(name.strip().casefold(), [])
    return paths


def read_folders(folder: Path, known: Sequence[str]) -> Folders:
    found, seen, paths = Folders(), dict[int, Picture](), _paths_by_label(folder, known)
    shelf = Shelf()
    for label, path in ((name, path) for name in paths for path in paths[name]):
        try:
            pixels = read_picture(path)
        except InputError as problem:
            found.unreadable.append(str(problem))
            continue
        place = shelf.append(shrink(pixels, *np.minimum(pixels.shape[1::-1], KEPT_PIXELS).tolist()))
        picture = Picture(
            path, label, shelf, place, int.from_bytes(hashlib.sha256(pixels.tobytes()).digest()[:7]) + 1
        )
        first = seen.setdefault(picture.hash, picture)
        if first.label != label:
            raise InputError(f"{first.path} and {path} are the same picture, in two classes")
        if first is not picture:
            found.warnings.append(f"{path} repeats {first.path.name}, and is left out")
    found.pictures, counts = list(seen.values()), Counter(each.label for each in seen.values())
    for label in (label for label in paths if label not in known):
        if counts[label] < MIN_PICTURES:
            need = f"the new class {label} needs at least {MIN_PICTURES} different pictures"
            raise InputError("\n".join([f"{need}; it has {counts[label]}", *found.unreadable]))
        if counts[label] < FEW_PICTURES:
            found.warnings.append(f"{label} has only {counts[label]} pictures; about 20 is best")
    if not found.pictures:
        raise InputError("\n".join([f"{folder} holds no readable picture of a class", *found.unreadable]))
    return found
