"""Fit a model's scores to its hit rates on the validation data."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rich.progress import track
from scipy.optimize import minimize

from wastesort_ros.training.data.datasets import SourceData
from wastesort_ros.training.data.examples import spread
from wastesort_ros.vision.boxes import iou
from wastesort_ros.vision.card import Calibration, ModelCard
from wastesort_ros.vision.classifier import Classifier, calibrated, softmax
from wastesort_ros.vision.companion import open_classifier
from wastesort_ros.vision.detector import find_items, rescored
from wastesort_ros.vision.pictures import read_picture
from wastesort_ros.vision.runtime import load_network

MAX_ITEMS = 400  # from each source
MAX_FRAMES = 120
PRIOR = 2.0  # items' worth of pull towards no change, so that a tiny or perfect set cannot run away


@dataclass(frozen=True)
class Opinions:
    name: str
    photos: bool
    targets: np.ndarray  # (items, classes), one-hot; all zero for things of no class
    own: np.ndarray  # the classifier's logits
    experts: np.ndarray | None

    def probabilities(self, calibration: Calibration) -> np.ndarray:
        return calibrated([self.own] if self.experts is None else [self.own, self.experts], calibration)


def _opinions(classifier: Classifier, data: SourceData) -> Opinions | None:
    labels, logits = [], defaultdict[str, list[np.ndarray]](list)
    items = sum(len(each.labels) for each in data.val)
    wanted = max(1, MAX_ITEMS // (3 if data.source.outliers else 1) * len(data.val) // max(items, 1))
    for example in track(spread(data.val, wanted), data.source.name, transient=True):
        picture = read_picture(example.path)
        xyxy = example.pixels(picture)
        large = (xyxy[:, 2:] - xyxy[:, :2]).min(1) >= data.source.min_side * (not example.photo)
        labels += list(np.array(example.labels)[large])
        for part in classifier.parts:
            logits[part] += list(
                classifier.photo_logits(part, picture)
                if example.photo
                else classifier.logits(part, picture, xyxy[large])
            )
    if not labels:
        return None
    targets = (np.array(labels)[:, None] == classifier.classes) & (not data.source.outliers)
    own, *experts = map(np.array, logits.values())
    return Opinions(data.source.name, data.val[0].photo, targets, own, experts[0] if experts else None)


def _fit(surprise: Callable[[np.ndarray], float], start: list[float], count: int) -> list[float]:
    """Minimise a mean over `count` items."""
    found = minimize(
        lambda x: surprise(x) + PRIOR / count * np.square(x - start).sum(), start, method="Nelder-Mead"
    )
    return found.x.tolist()


def _calibration(results: list[Opinions]) -> Calibration:
    """Each source counts equally."""

    def surprise(probabilities: Callable[[Opinions], np.ndarray]) -> float:
        return -float(np.mean([np.log(probabilities(each)[each.targets] + 1e-9).mean() for each in results]))

    count = sum(len(each.targets) for each in results)
    (warmth,) = _fit(lambda x: surprise(lambda each: softmax(each.own / np.exp(x))), [0], count)
    calibration = Calibration(temperature=round(np.exp(warmth), 3))
    if results[0].experts is None:
        return calibration

    def with_gains(logs: np.ndarray | list[float]) -> Calibration:
        return calibration.model_copy(update={"gains": tuple(np.exp(logs).round(4).tolist())})

    return with_gains(
        _fit(lambda x: surprise(lambda each: each.probabilities(with_gains(x))), [-0.7, -0.3], count)
    )


def _detector(classifier: Classifier, data: list[SourceData]) -> dict[str, object]:
    """Return the card's entries for the detector's scores and guesses."""
    network, frames, results = load_network(classifier.folder, "detector", 0, "cpu"), [np.zeros((2, 0))], []
    for each in data:
        labels, logits = [], []
        for example in (example for example in spread(each.val, MAX_FRAMES) if not example.photo):
            picture = read_picture(example.path)
            xyxy, presence, guesses = find_items(network, picture, 0.02)
            matched = np.zeros(len(xyxy), bool)
            for label, overlapping in zip(
                example.labels, iou(example.pixels(picture), xyxy) >= 0.5, strict=True
            ):
                for surest in np.flatnonzero(overlapping & ~matched)[:1]:
                    matched[surest] = True
                    labels.append(label)
                    logits.append(guesses[surest])
            frames.append(np.stack([presence, matched]))
        if np.size(logits) and not each.source.outliers:
            targets = np.array(labels)[:, None] == classifier.classes
            results.append(Opinions(each.source.name, False, targets, np.array(logits), None))
    scores, hits = np.concatenate(frames, 1)
    if not hits.any():
        return {"trusted": None}  # nothing shows that its guesses can be trusted

    def surprise(x: np.ndarray) -> float:
        return -np.log(np.abs(rescored(scores, np.exp(x[0]), x[1]) - 1 + hits) + 1e-9).mean()

    slope, offset = _fit(surprise, [0, 0], len(hits))
    fitted = round(float(np.exp(slope)), 3), round(offset, 3)
    return {"presence": fitted, "guesses": _calibration(results) if results else Calibration()}


def calibrate(folder: Path, data: list[SourceData], new_detector: bool) -> ModelCard:
    """Return the folder's card with its calibration and its validation figures."""
    classifier = open_classifier(folder)
    results = [found for each in data if (found := _opinions(classifier, each))]
    fitted = {
        kind: _calibration(chosen)
        for kind, photos in (("boxes", False), ("photos", True))
        if (chosen := [each for each in results if each.photos == photos and each.targets.any()])
    }
    kinds = {
        kind: fitted.get(kind) or next(iter(fitted.values()), Calibration()) for kind in ("boxes", "photos")
    }
    figures = {}
    for each in results:
        probabilities = each.probabilities(kinds["photos" if each.photos else "boxes"])
        if each.targets.any():
            figures[f"{each.name} top-1"] = (probabilities.argmax(1) == each.targets.argmax(1)).mean()
        else:
            figures[f"{each.name} mean score"] = probabilities.max(1).mean()
    detector = _detector(classifier, data) if new_detector else {}
    validation = {name: round(float(value), 3) for name, value in figures.items()}
    return classifier.card.model_copy(update={**kinds, **detector, "validation": validation})
