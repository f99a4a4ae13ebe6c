"""A model's memory of its training data, by which `teach` protects and judges the old classes.

To rebuild one in place: `python -m wastesort_ros.teaching.remember MODEL RECIPE DATA [SOURCE:LABEL ...]`.
The last arguments leave classes of a source out.
"""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from rich.progress import track

from wastesort_ros import documents, shipped
from wastesort_ros.teaching.views import NO_CLASS, Cut, Viewer, Views
from wastesort_ros.training.data.crop_set import cut_crops, view
from wastesort_ros.training.data.datasets import SourceData, read_source
from wastesort_ros.training.recipe import load_recipe
from wastesort_ros.vision.card import CARD, FORMAT, ModelCard, ModelFolder, checksums, read_card

MEMORY, TAUGHT = "memory.npz", "taught.npz"
VIEWS = 1000
MAX_PER_CLASS = 80  # from one source
MEMORY_STEPS = {"classifier": 1.0, "expert": 2.25}  # standard deviations; the error averages out in a lesson
OTHER_SIZE_EVERY = 3  # every third box is seen as a photo, and every third photo as a box


def _chosen(data: SourceData, labels: list[str], count: float) -> Iterator[tuple[int, np.ndarray, bool]]:
    """Yield the label, the crop and whether to see it as a photo, for as many items of each class."""
    most, by_label = min(data.source.max_crops_per_label, MAX_PER_CLASS), defaultdict(list)
    source = data.source.model_copy(update={"max_crops_per_label": most})
    # The model is too sure of what it trained on, so validation items come first. Validation outliers are
    # left as things that the model has never seen.
    for examples in (data.train,) if source.outliers else (data.val, data.train):
        crops = cut_crops(source, examples, labels)
        for stored, target in zip(crops.crops, crops.targets, strict=True):
            by_label[NO_CLASS if source.outliers else int(target.argmax())].append((stored, crops.photos))
    for label, items in by_label.items():
        for number, (stored, photo) in enumerate(
            items[: min(round(count / len(by_label)), MAX_PER_CLASS)], 1
        ):
            yield label, stored, photo == bool(number % OTHER_SIZE_EVERY)


def remember(viewer: Viewer, data: Sequence[SourceData], without: Collection[str] = ()) -> Views | None:
    """Each source gets the share that it has in training."""
    labels, items = viewer.card.labels, list[tuple[Cut, int, bool, int, int]]()
    shares = np.array([each.source.classifier_share + each.source.photo_share for each in data])
    for each, share in zip(data, shares, strict=True):
        for label, stored, photo in _chosen(each, labels, VIEWS * share / shares.sum()) if share else ():
            if f"{each.source.name}:{labels[label]}" not in without:
                items.append((partial(view, stored), label, photo, len(items), 0))
    return viewer.views(track(items, "remembering", transient=True), len(labels)) if items else None


def write_memory(folder: ModelFolder, data: Sequence[SourceData], without: Collection[str] = ()) -> ModelCard:
    card = folder.card
    if not (views := remember(Viewer(folder), data, without)):
        return card
    views.save(folder.path / MEMORY, MEMORY_STEPS, len(card.trained_labels))
    sums = card.sha256 | {MEMORY: checksums(folder.path)[MEMORY]}
    card = card.model_copy(update={"format_version": FORMAT, "sha256": sums})
    documents.write(card, folder.path / CARD)
    return card


def holder_of_memory(folder: ModelFolder) -> ModelFolder | None:
    """A copy of a shipped model, made before models had a memory, borrows the shipped one's."""
    if MEMORY in folder.card.sha256:
        return folder
    weights = {(name, folder.card.sha256[name]) for name in (f"{p}.bin" for p in folder.card.naming_parts)}
    for path in shipped.catalogue("model").values():
        card = read_card(path / CARD)
        same = card.naming_parts == folder.card.naming_parts and weights <= card.sha256.items()
        if same and MEMORY in card.sha256:
            return ModelFolder(path)
    return None


if __name__ == "__main__":
    model, recipe, root, *left_out = sys.argv[1:]
    sources = [read_source(source, Path(root)) for source in load_recipe(recipe).sources]
    write_memory(ModelFolder(model), sources, left_out)
