"""Items cut out of their pictures, to train and calibrate a classifier on."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.training.data.examples import Example
from wastesort_ros.training.data.shelf import Shelf
from wastesort_ros.training.recipe import Source
from wastesort_ros.vision.architecture import Architecture, ExpertArchitecture, input_side
from wastesort_ros.vision.crops import MARGIN, crop, whole
from wastesort_ros.vision.pictures import read_picture

STORED_PIXELS = 176
STORED_PHOTO_PIXELS = 288
STORED_MARGIN = 0.2  # room for augmentation to shift and turn the crop
VIEW = (1 + 2 * MARGIN) / (1 + 2 * STORED_MARGIN)  # the share of a stored crop's side that the model sees


def view(stored: np.ndarray, size: int) -> np.ndarray:
    """Return a stored crop as the running model would cut it."""
    return crop(stored, len(stored) * (0.5 + VIEW * np.array([-0.5, -0.5, 0.5, 0.5])), size, 0)


@dataclass(frozen=True)
class CropSet:
    source: Source
    crops: Shelf  # square, BGR
    targets: np.ndarray  # (items, classes): one-hot, or even for a thing of no class
    photos: bool  # whole pictures of one item, not boxes

    def size(self, shape: Architecture | ExpertArchitecture) -> int:
        return input_side(shape, self.photos)

    def chances(self) -> np.ndarray:
        """Rare classes are drawn more often, half way to even."""
        classes = self.targets.argmax(1)
        odds = np.bincount(classes)[classes] ** -0.5
        return odds / odds.sum()


def cut_crops(
    source: Source, examples: list[Example], labels: list[str], exact: int = 0, most: float = math.inf
) -> CropSet:
    """`exact` cuts them as the running model does, at that many pixels, in place of the roomy stored form.

    They come in a fixed random order, and end at `most`.
    """
    photos = any(example.photo for example in examples)
    pixels = exact or (STORED_PHOTO_PIXELS if photos or source.photo_share else STORED_PIXELS)
    crops, classes, counts = Shelf(), [], Counter[str]()
    for index in np.random.default_rng(0).permutation(len(examples)):
        example = examples[index]
        if not source.outliers and (unknown := set(example.labels) - set(labels)):
            raise InputError(f"{example.path}: {unknown.pop()!r} is not one of {', '.join(labels)}")
        if len(crops) >= most or all(counts[label] >= source.max_crops_per_label for label in example.labels):
            continue
        picture = read_picture(example.path)
        boxes = [whole(picture)] if photos else example.pixels(picture)
        for box, label in zip(boxes, example.labels, strict=True):
            wanted = len(crops) < most and counts[label] < source.max_crops_per_label
            if wanted and (box[2:] - box[:2]).min() >= source.min_side:
                counts[label] += 1
                crops.append(crop(picture, box, pixels, MARGIN if exact else STORED_MARGIN))
                classes.append(label)
    targets = (np.array(classes, str)[:, None] == labels) | source.outliers
    return CropSet(source, crops, (targets / targets.sum(1, keepdims=True)).astype(np.float32), photos)


def draw_chances(sets: list[CropSet], shares: list[float]) -> np.ndarray:
    """Return each crop's chance of being drawn, over all the sets in order."""
    return np.concatenate([share * each.chances() for each, share in zip(sets, shares, strict=True)]) / sum(
        shares
    )
