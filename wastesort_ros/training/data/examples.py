"""A labelled picture, and the naming rules that every data set format shares."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

T = TypeVar("T")
# As exporters spell them: train, Train, valid, val2017, obj_train_data, instances_Validation.json.
SPLIT_NAME = re.compile(
    r"(?:.*_)?(train|val|test)(?:ing|id|idation)?\d*(?:_data|_?set)?(?:\.json|\.txt)?", re.IGNORECASE
)


@dataclass(frozen=True)
class Example:
    path: Path
    boxes: np.ndarray  # (items, 4) xyxy, as fractions of the picture
    labels: list[str]
    photo: bool = False  # a picture of one item, from a class folder
    split: str | None = None  # train, val or test

    def pixels(self, picture: np.ndarray) -> np.ndarray:
        return self.boxes * np.tile(picture.shape[1::-1], 2)


def label_name(text: object) -> str:
    """`Glass` and `glass` are one class, however a file system spells its accents."""
    return unicodedata.normalize("NFC", str(text)).strip().casefold()


def split_named(parts: Iterable[str]) -> str | None:
    return next((found[1].lower() for part in parts if (found := SPLIT_NAME.fullmatch(part))), None)


def inside_picture(boxes: list[np.ndarray], labels: list[str]) -> tuple[np.ndarray, list[str]]:
    """Clip xyxy fractions, and leave out the boxes that have no area."""
    clipped = np.reshape(boxes, (-1, 4)).clip(0, 1)
    kept = np.flatnonzero((clipped[:, 2:] > clipped[:, :2]).all(1))
    return clipped[kept], [labels[index] for index in kept]


def spread(things: list[T], count: int) -> list[T]:
    """Return at most `count` of them, evenly spaced."""
    return things[:: len(things) // count + 1]
