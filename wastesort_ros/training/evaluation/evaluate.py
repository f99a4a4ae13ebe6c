"""Run a model over one split of a data set."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from rich.progress import track

from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_MIN_SCORE
from wastesort_ros.teaching.classes import Classes
from wastesort_ros.training.data.datasets import labels_of, read_folder
from wastesort_ros.training.data.examples import Example
from wastesort_ros.training.evaluation.copies import Thumbnails
from wastesort_ros.training.evaluation.naming import naming_figures
from wastesort_ros.training.evaluation.overfitting import overfitting_by_part
from wastesort_ros.training.evaluation.voting import voting_figures
from wastesort_ros.vision.boxes import Detections
from wastesort_ros.vision.card import ModelCard, ModelFolder
from wastesort_ros.vision.classifier import Classifier
from wastesort_ros.vision.companion import as_voter, open_classifier
from wastesort_ros.vision.crops import whole
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.pictures import read_picture

WORST_FRAMES = 6


@dataclass
class Evaluation:
    card: ModelCard
    items: list[tuple[Example, int]] = field(default_factory=list)  # each with the number of its box
    truth: np.ndarray = field(default_factory=lambda: np.zeros(0, int))
    probabilities: np.ndarray = field(default_factory=lambda: np.zeros(0))
    figures: dict[str, Any] = field(default_factory=dict)
    box_precisions: dict[str, np.ndarray] = field(default_factory=dict)
    worst_frames: list[tuple[int, Example, Detections]] = field(default_factory=list)  # with their errors


def _choose_split(examples: list[Example], wanted: str | None, folder: Path) -> str | None:
    splits = [
        split
        for split in ("test", "val", None, "train")
        if any(e.split == split and e.labels for e in examples)
    ]
    if wanted and wanted not in splits:
        raise InputError(f"{folder} has no labelled {wanted} split")
    return wanted or splits[0]


def _check_labels(examples: list[Example], classes: list[str]) -> None:
    if unknown := [label for label in labels_of(examples) if label not in classes]:
        raise InputError(
            f"the model does not know {', '.join(unknown)}; it knows {', '.join(classes)}. "
            f"Match them up with --rename, as in --rename '{unknown[0]}=CLASS'"
        )


def score(
    model: Detector | Classifier, examples: list[Example], named: list[str] | None = None
) -> Evaluation:
    """A classifier alone is scored only on the true boxes. `named` is every class of the whole data set."""
    detector, classifier = (model, model.classifier) if isinstance(model, Detector) else (None, model)
    _check_labels(examples, classes := classifier.classes)
    voter = as_voter(classifier)
    result, rows, frames, opinions = Evaluation(classifier.card), [], [], []
    if detector:
        # Only boxes wait for torch and ultralytics.
        from wastesort_ros.training.evaluation.finding import BoxScorer

        scorer = BoxScorer(classes)
    scored = [classes.index(label) for label in labels_of(examples)]
    pooling = Classes(classifier.card.trained_labels, classifier.card.added).pooling(
        named or labels_of(examples)
    )
    for example in track(examples, "scoring", transient=True):
        picture = read_picture(example.path)
        result.items += [(example, number) for number in range(len(example.labels))]
        xyxy = whole(picture)[None] if example.photo else example.pixels(picture)
        if voter:
            opinions += list(voter.opinions(picture, xyxy))
        if example.photo:
            rows.append(classifier.photo_probabilities(picture))
            continue
        rows += list(classifier.probabilities(picture, xyxy))
        if not detector:
            continue
        found = detector(picture)
        found = replace(found, probabilities=found.probabilities @ pooling)
        right = scorer.add(found, xyxy, np.array([classes.index(label) for label in example.labels], int))
        shown = found.scores >= DEFAULT_MIN_SCORE
        counted = shown & np.isin(found.probabilities.argmax(1), scored)
        frames.append((int(len(xyxy) + counted.sum() - 2 * right[counted].sum()), example, found[shown]))

    result.truth = np.array([classes.index(example.labels[number]) for example, number in result.items])
    result.probabilities = np.array(rows) @ pooling
    result.worst_frames = [
        each for each in heapq.nlargest(WORST_FRAMES, frames, lambda each: each[0]) if each[0]
    ]
    result.figures = {
        "pictures": len(examples),
        "labels": classes,
        "naming": naming_figures(result.truth, result.probabilities, classes),
        "overfitting": overfitting_by_part(classifier.card.history),
    }
    if voter:
        answers = result.probabilities.argmax(1)
        result.figures["voting"] = voting_figures(result.truth, np.array(opinions), answers)
    if frames:
        result.figures["finding"], result.box_precisions = scorer.figures()
    return result


def note_copies(result: Evaluation, copies: list[tuple[Path, Path]], folder: Path) -> None:
    """List the scored pictures that have a copy in another split, and score the rest on their own."""
    result.figures["near_copies"] = [[str(path.relative_to(folder)) for path in pair] for pair in copies]
    copied = {path for path, _ in copies}
    fresh = np.array([example.path not in copied for example, _ in result.items])
    if copies and fresh.any():
        result.figures["naming_without_copies"] = naming_figures(
            result.truth[fresh], result.probabilities[fresh], result.card.labels
        )


def _open(model: ModelFolder, classifier: str | None, device: str, photos: bool) -> Detector | Classifier:
    """Photos have no boxes to find, so they do not wait for a detector to compile."""
    if photos or (model.card.companion and not classifier):
        return open_classifier(classifier or model.path, device=device)
    return Detector(model.path, 0, device=device, classifier=classifier)


def evaluate(
    model: ModelFolder,
    classifier: str | None,
    device: str,
    folder: Path,
    split: str | None,
    rename: Mapping[str, str],
) -> Evaluation:
    """Score `split`; by default the test split, else the validation split, else everything.

    `classifier` names the items in place of the model's own parts.
    """
    thumbnails = Thumbnails()
    everything = read_folder(folder, rename=rename, check=thumbnails.take)
    split = _choose_split(everything, split, folder)
    examples = [each for each in everything if each.split == split]
    result = score(_open(model, classifier, device, examples[0].photo), examples, labels_of(everything))
    result.figures["split"] = split or "all"
    others = [each.path for each in everything if each.split != split]
    note_copies(result, thumbnails.near_copies([each.path for each in examples], others), folder)
    return result
