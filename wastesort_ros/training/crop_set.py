"""A source's items as crops, with the teacher's features for each."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import timm
import torch
from rich.progress import track

from wastesort_ros.errors import InputError
from wastesort_ros.training.datasets import Example
from wastesort_ros.training.loop import mixed_precision, to_input
from wastesort_ros.training.recipe import Recipe, Source
from wastesort_ros.vision.crops import MARGIN, crop, whole
from wastesort_ros.vision.pictures import read_picture

STORED_PIXELS = 168
STORED_MARGIN = 0.2  # room for augmentation to shift and turn the crop
VIEW = (1 + 2 * MARGIN) / (1 + 2 * STORED_MARGIN)  # the share of a stored crop's side that the model sees
TEACHER_PIXELS = 154


@dataclass(frozen=True)
class CropSet:
    crops: np.ndarray  # (items, STORED_PIXELS, STORED_PIXELS, 3) BGR
    classes: np.ndarray

    def views(self, size: int, chosen: slice | np.ndarray = slice(None)) -> np.ndarray:
        """Return the crops as the running model would cut them."""
        box = STORED_PIXELS * (0.5 + VIEW * np.array([-0.5, -0.5, 0.5, 0.5]))
        return np.stack([crop(stored, box, size, 0) for stored in self.crops[chosen]])


def cut_crops(recipe: Recipe, source: Source, examples: list[Example]) -> CropSet:
    crops, classes = [], []
    counts = dict.fromkeys(recipe.labels, 0)
    for index in np.random.default_rng(recipe.seed).permutation(len(examples)):
        example = examples[index]
        if unknown := set(example.labels) - set(counts):
            raise InputError(f"{example.path}: {unknown.pop()!r} is not one of {', '.join(counts)}")
        if all(counts[label] >= source.max_crops_per_label for label in example.labels):
            continue
        picture = read_picture(example.path)
        boxes = example.boxes * np.tile(picture.shape[1::-1], 2) if source.names else [whole(picture)]
        for box, label in zip(boxes, example.labels, strict=True):
            if (box[2:] - box[:2]).min() >= source.min_side and counts[label] < source.max_crops_per_label:
                counts[label] += 1
                crops.append(crop(picture, box, STORED_PIXELS, STORED_MARGIN))
                classes.append(recipe.labels.index(label))
    return CropSet(np.stack(crops), np.array(classes))


def teacher_features(name: str, crop_set: CropSet, cache: Path) -> np.ndarray:
    """Run the teacher once for each set of crops; later calls read the cache."""
    path = (
        cache
        / f"teacher-{hashlib.sha256(name.encode() + crop_set.crops[::16].tobytes()).hexdigest()[:16]}.npy"
    )
    if not path.exists():
        teacher = timm.create_model(name, pretrained=True, num_classes=0, img_size=TEACHER_PIXELS).eval()
        mean, deviation = (
            torch.tensor(teacher.pretrained_cfg[key])[:, None, None] for key in ("mean", "std")
        )
        features = []
        with torch.inference_mode(), mixed_precision():
            for start in track(range(0, len(crop_set.crops), 16), "teacher"):
                rgb = to_input(crop_set.views(TEACHER_PIXELS, slice(start, start + 16))).flip(1)
                features.append(teacher((rgb - mean) / deviation).float().numpy())
        np.save(partial := path.with_suffix(".part.npy"), np.concatenate(features))
        partial.replace(path)
    return np.load(path)
