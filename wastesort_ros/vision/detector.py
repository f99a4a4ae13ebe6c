"""From a picture to labelled boxes."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_MIN_SCORE, DEFAULT_MODEL
from wastesort_ros.vision.boxes import Detections, iou
from wastesort_ros.vision.crops import crop, fit_picture, whole
from wastesort_ros.vision.runtime import ModelFolder, Network

SAME_ITEM_IOU = 0.5


def _checked(picture: np.ndarray) -> np.ndarray:
    if not (
        isinstance(picture, np.ndarray)
        and picture.dtype == np.uint8
        and picture.size
        and picture.shape[2:] == (3,)
    ):
        found = (
            f"{picture.dtype} {picture.shape}" if isinstance(picture, np.ndarray) else type(picture).__name__
        )
        raise InputError(f"expected a uint8 BGR array of shape (height, width, 3), not {found}")
    return picture


def find_items(network: Network, picture: np.ndarray, min_presence: float) -> tuple[np.ndarray, np.ndarray]:
    """Return xyxy pixels and presence scores, the surest first."""
    if picture.shape[0] > picture.shape[1]:  # items have no upright, so turn it to fill the input
        xyxy, presence = find_items(network, cv2.transpose(picture), min_presence)
        return xyxy[:, [1, 0, 3, 2]], presence
    canvas, scale = fit_picture(picture, network.width, network.height)
    output = network(canvas)
    output = output[:, output[4] >= min_presence].astype(float)
    xyxy = (output[:4].T / np.tile(scale, 2)).clip(0, np.tile(picture.shape[1::-1], 2))
    sides = xyxy[:, 2:] - xyxy[:, :2]
    presence = output[4] * (sides.min(1) >= 1)
    kept = np.array(
        cv2.dnn.NMSBoxes(np.c_[xyxy[:, :2], sides].tolist(), presence.tolist(), 0, SAME_ITEM_IOU), int
    )
    # The mean of the boxes that an item drew is steadier than the surest of them.
    votes = (iou(xyxy[kept], xyxy) > 0.7) * presence
    return votes @ xyxy / votes.sum(1, keepdims=True), presence[kept]


class Classifier:
    """`Classifier(model)(bgr_image)` returns the label and score of a picture of one item."""

    def __init__(self, model: str | Path = DEFAULT_MODEL, threads: int = 0) -> None:
        self.folder = ModelFolder(model)
        self.classes = self.folder.card.labels
        self._network = self.folder.network("classifier", threads)

    def probabilities(self, picture: np.ndarray, xyxy: np.ndarray, poses: Sequence[int]) -> np.ndarray:
        """Return (boxes, classes), averaged over poses. Each box is judged on its own."""
        logits = np.zeros((len(xyxy), len(self.classes)))
        for row, box in zip(logits, xyxy, strict=True):
            view = crop(picture, box, self._network.width)
            for pose in poses:
                posed = np.rot90(view[::-1] if pose & 4 else view, pose)
                row += self._network(np.ascontiguousarray(posed)) / len(poses)
        odds = np.exp((logits - logits.max(1, keepdims=True)) / self.folder.card.temperature)
        return odds / odds.sum(1, keepdims=True)

    def __call__(self, picture: np.ndarray) -> tuple[str, float]:
        probabilities = self.probabilities(picture, whole(_checked(picture))[None], range(4))[0]
        return self.classes[probabilities.argmax()], float(probabilities.max())


class Detector:
    """`Detector(model)(bgr_image)` returns Detections with `xyxy`, `labels` and `scores`.

    `model` is a shipped name or a folder. `threads=0` uses every core. Use one Detector in each thread.
    """

    def __init__(
        self, model: str | Path = DEFAULT_MODEL, min_score: float = DEFAULT_MIN_SCORE, threads: int = 0
    ) -> None:
        if not 0 <= min_score <= 1:
            raise InputError(f"the minimum score must be from 0 to 1, not {min_score}")
        self._classifier = Classifier(model, threads)
        self._network = self._classifier.folder.network("detector", threads)
        self.classes, self.min_score = self._classifier.classes, min_score

    def __call__(self, picture: np.ndarray, pose: int = 0) -> Detections:
        """`pose`, from 0 to 7, turns and mirrors the crops; a new one for each frame gives fresh opinions."""
        xyxy, presence = find_items(self._network, _checked(picture), max(self.min_score, 0.001))
        found = Detections(
            xyxy, presence, self._classifier.probabilities(picture, xyxy, [pose]), self.classes
        )
        order = np.argsort(-found.scores, kind="stable")
        return found[order[found.scores[order] >= self.min_score]]
