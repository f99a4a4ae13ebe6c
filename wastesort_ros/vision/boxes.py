"""Labelled boxes, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Detections:
    xyxy: np.ndarray  # (items, 4) pixels
    presence: np.ndarray  # (items,) how sure the detector is that the box holds an item
    probabilities: np.ndarray  # (items, classes)
    classes: Sequence[str]

    def __len__(self) -> int:
        return len(self.xyxy)

    def __getitem__(self, chosen: np.ndarray) -> "Detections":
        return Detections(self.xyxy[chosen], self.presence[chosen], self.probabilities[chosen], self.classes)

    @property
    def labels(self) -> list[str]:
        return [self.classes[index] for index in self.probabilities.argmax(1)]

    @property
    def scores(self) -> np.ndarray:
        return self.presence * self.probabilities.max(1)


def areas(xyxy: np.ndarray) -> np.ndarray:
    return (xyxy[..., 2:] - xyxy[..., :2]).clip(0).prod(-1)


def intersections(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the (len(a), len(b)) areas that the boxes share."""
    return areas(
        np.concatenate([np.maximum(a[:, None, :2], b[:, :2]), np.minimum(a[:, None, 2:], b[:, 2:])], -1)
    )


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    shared = intersections(a, b)
    return shared / (areas(a)[:, None] + areas(b) - shared + 1e-9)
