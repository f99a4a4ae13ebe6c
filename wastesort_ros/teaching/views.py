"""Views of items, as the numbers that a model's parts give for them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.vision.architecture import input_side
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.classifier import PHOTO_POSES
from wastesort_ros.vision.crops import posed
from wastesort_ros.vision.runtime import load_untaught

NO_CLASS = -1  # the label of a thing that is not waste
LOGIT_STEP = 0.125
Cut = Callable[[int], np.ndarray]  # gives an item as a square of that many pixels


@dataclass(frozen=True)
class Views:
    """One row for each view."""

    labels: np.ndarray  # places in the model's labels, which only ever grow
    known: np.ndarray  # how many labels there were to choose from when it got its own
    photo: np.ndarray  # seen as a photo of one item, else as a box
    group: np.ndarray  # views of one group are held out together
    picture: np.ndarray  # a hash of the picture given to `teach`; 0 for what is remembered from training
    outputs: dict[str, np.ndarray]  # by part: its logits, then its features

    @property
    def taught(self) -> np.ndarray:
        return self.picture != 0

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: np.ndarray) -> "Views":
        outputs = {part: each[rows] for part, each in self.outputs.items()}
        return Views(**{name: getattr(self, name)[rows] for name in COLUMNS}, outputs=outputs)

    def save(self, path: Path, steps: dict[str, float], logits: int) -> None:
        """Round each part's features to its step, in standard deviations; coarse ones compress well."""
        arrays = {name: getattr(self, name) for name in COLUMNS}
        for part, outputs in self.outputs.items():
            mean, step = outputs.mean(0), outputs.std(0) * steps[part] + 1e-6
            step[:logits] = LOGIT_STEP
            arrays[part] = ((outputs - mean) / step).round().clip(-127, 127).astype(np.int8)
            arrays[f"{part}.scale"] = np.stack([mean, step])
        np.savez_compressed(path, **arrays)


COLUMNS = [each.name for each in fields(Views) if each.name != "outputs"]


def load_views(folder: ModelFolder, name: str, parts: Sequence[str]) -> Views:
    arrays = folder.arrays(name)
    try:
        outputs = {
            part: arrays[part] * arrays[f"{part}.scale"][1] + arrays[f"{part}.scale"][0] for part in parts
        }
        return Views(**{column: arrays[column] for column in COLUMNS}, outputs=outputs)
    except KeyError as error:
        raise InputError(f"{folder.path / name} lacks the array {error}") from error


def joined(several: Sequence[Views]) -> Views:
    """The groups of each stay apart."""
    columns = {name: np.concatenate([getattr(each, name) for each in several]) for name in COLUMNS}
    origins = np.repeat(np.arange(len(several)), [len(each) for each in several])
    columns["group"] = np.unique(columns["group"] * len(several) + origins, return_inverse=True)[1]
    return Views(
        **columns,
        outputs={
            part: np.concatenate([each.outputs[part] for each in several]) for part in several[0].outputs
        },
    )


class Viewer:
    """Runs a model's parts as they were trained, whatever it has been taught since."""

    def __init__(self, folder: ModelFolder) -> None:
        if folder.card.companion:
            raise InputError(f"{folder.path} is a companion, which cannot be taught: train its recipe anew")
        self.folder, self.card = folder, folder.card
        self._load = cache(lambda part, size: load_untaught(folder, part, 0, size, features=True))

    def see(self, part: str, cut: Cut, photo: bool, poses: Sequence[int]) -> np.ndarray:
        shape = getattr(self.card, part)
        network = self._load(part, shape and input_side(shape, photo))
        square = cut(network.width)
        return network([posed(square, pose) for pose in poses]).mean(0)

    def views(self, items: Iterable[tuple[Cut, int, bool, int, int]], known: int) -> Views:
        """Each item comes with its label, whether to see it as a photo, its group and its hash."""
        columns, outputs = [], {part: list[np.ndarray]() for part in self.card.naming_parts}
        for cut, label, photo, group, picture in items:
            columns.append((label, known, photo, group, picture))
            for part, found in outputs.items():
                # A second pose of the expert would double the time.
                poses = PHOTO_POSES[part] if photo and part == "classifier" else [0]
                found.append(self.see(part, cut, photo, poses))
        return Views(
            **{
                name: np.array(column)
                for name, column in zip(COLUMNS, zip(*columns, strict=True), strict=True)
            },
            outputs={part: np.array(found) for part, found in outputs.items()},
        )
