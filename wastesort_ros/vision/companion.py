"""Run a companion, wherever a model's own classifier could run."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.classifier import Classifier, softmax
from wastesort_ros.vision.companion_design import CompanionDesign
from wastesort_ros.vision.compiled import core
from wastesort_ros.vision.crops import crop, posed, whole
from wastesort_ros.vision.descriptors import TEXTURES, describe
from wastesort_ros.vision.pictures import checked
from wastesort_ros.vision.runtime import CpuNetwork, load_encoder

NETWORK = "companion.onnx"
LEVELS = {"high": 0.8, "medium": 0.6, "low": 0.0}  # the least mean score that the members give the answer


def joined(opinions: np.ndarray, rule: str) -> np.ndarray:
    """Turn (items, members, classes) probabilities into (items, classes)."""
    mean = opinions.mean(1)
    if rule == "mean":
        return mean
    votes = np.eye(opinions.shape[2])[opinions.argmax(2)].sum(1)
    return (votes + mean) / (opinions.shape[1] + 1)  # less than one vote, so the mean only breaks ties


def confidence_level(opinions: np.ndarray, answer: int) -> str:
    """`opinions` is one item's (members, classes)."""
    return next(level for level, least in LEVELS.items() if opinions[:, answer].mean() >= least)


class Companion(Classifier):
    """Only a frozen backbone uses `device`; everything else is too small to gain from a GPU."""

    def __init__(self, folder: ModelFolder, design: CompanionDesign, threads: int, device: str) -> None:
        self.folder, self.card, self.classes = folder, folder.card, folder.card.labels
        self.design, self.parts = design, ["classifier"]
        self._encoder = design.frozen and load_encoder(design.frozen.backbone, design.size, threads, device)
        misfit = f"{folder.path / NETWORK} does not fit the design and labels on its card"
        try:
            self._network = CpuNetwork(core().read_model(folder.read(NETWORK)))
            blank = self._opinions([np.zeros((design.size, design.size, 3), np.uint8)])
        except (RuntimeError, ValueError) as error:
            raise InputError(f"{misfit}: {error}") from error
        if blank.shape[2:] != (len(self.classes),):
            raise InputError(misfit)

    def load(self, photo: bool) -> None:
        """Opening it has loaded everything."""

    def _opinions(self, views: Sequence[np.ndarray]) -> np.ndarray:
        inputs = [
            self._encoder([view])[0] if self._encoder else describe(self.design, view) for view in views
        ]
        return softmax(self._network(inputs).astype(float))

    def ballot(self, photo: np.ndarray, answer: str) -> tuple[str, dict[str, str]]:
        """Return the confidence level of a vote's answer, and the class that each member chose."""
        opinions = self.opinions(photo, whole(checked(photo))[None])[0]
        votes = {name: self.classes[row.argmax()] for name, row in zip(TEXTURES, opinions, strict=True)}
        return confidence_level(opinions, self.classes.index(answer)), votes

    def opinions(self, picture: np.ndarray, xyxy: np.ndarray, pose: int = 0) -> np.ndarray:
        """Return (boxes, members, classes) probabilities. Only a vote has more than one member."""
        return self._opinions([posed(crop(picture, box, self.design.size), pose) for box in xyxy])

    def photo_logits(self, part: str, picture: np.ndarray) -> np.ndarray:
        return self.logits(part, picture, whole(checked(picture))[None])

    def logits(
        self,
        part: str,
        picture: np.ndarray,
        xyxy: np.ndarray,
        poses: Sequence[int] = (0,),
        photo: bool = False,
    ) -> np.ndarray:
        """Only the first pose is judged, as in the papers."""
        rule = self.design.vote.join if self.design.vote else "mean"
        return np.log(joined(self.opinions(picture, xyxy, poses[0]), rule) + 1e-12)


def as_voter(classifier: Classifier) -> Companion | None:
    return classifier if isinstance(classifier, Companion) and classifier.design.vote else None


def open_classifier(model: str | Path, threads: int = 0, device: str = "cpu") -> Classifier:
    """Return a companion, or the classifier of a whole model."""
    folder = ModelFolder(model)
    if design := folder.card.companion:
        return Companion(folder, design, threads, device)
    return Classifier(folder, threads, device)
