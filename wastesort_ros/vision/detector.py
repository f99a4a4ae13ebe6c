"""From a picture to labelled boxes."""

import ctypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_MIN_SCORE, DEFAULT_MODEL
from wastesort_ros.vision.boxes import Detections, iou
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.classifier import softmax
from wastesort_ros.vision.companion import open_classifier
from wastesort_ros.vision.crops import fit_picture
from wastesort_ros.vision.pictures import checked
from wastesort_ros.vision.runtime import Network, load_network

SAME_ITEM_IOU = 0.5
MAX_ITEMS = 300
LOWEST_SCORE = 0.001
MIN_PRESENCE_FOR_EXPERT = 0.05


def rescored(scores: np.ndarray | float, slope: float, offset: float) -> np.ndarray:
    """Scale and shift scores as logits."""
    scores = np.clip(scores, 1e-7, 1 - 1e-7)
    return 1 / (1 + np.exp(-offset) * (1 / scores - 1) ** slope)


def find_items(network: Network, picture: np.ndarray, min_presence: float) -> tuple[np.ndarray, ...]:
    """Return xyxy pixels, presence scores and any class logits, the surest first."""
    if picture.shape[0] > picture.shape[1]:  # items have no upright, so turn it to fill the input
        xyxy, *rest = find_items(network, cv2.transpose(picture), min_presence)
        return xyxy[:, [1, 0, 3, 2]], *rest
    canvas, (across, down) = fit_picture(picture, network.width, network.height)
    output = network([canvas])[0]
    anchors = output.T[output[4] >= min_presence].astype(float)
    xyxy = anchors[:, :4] = (anchors[:, :4] / (across, down, across, down)).clip(0, picture.shape[1::-1] * 2)
    sides = xyxy[:, 2:] - xyxy[:, :2]
    presence = anchors[:, 4] * (sides.min(1) >= 1)
    kept = cv2.dnn.NMSBoxes(np.hstack([xyxy[:, :2], sides]).tolist(), presence.tolist(), 0, SAME_ITEM_IOU)
    kept = np.array(kept[:MAX_ITEMS], int)
    # The mean of the anchors that an item drew is steadier than the surest of them.
    votes = (iou(xyxy[kept], xyxy) > 0.7) * presence
    # Not `@`: BLAS would wake threads that then spin on the classifier's cores.
    means = np.einsum("ka,af->kf", votes, anchors) / votes.sum(1, keepdims=True)
    return means[:, :4], presence[kept], means[:, 5:]


class Detector:
    """`Detector(model)(bgr_image)` returns Detections with `xyxy`, `labels` and `scores`.

    `model` is a shipped name or a folder. `threads=0` uses every core. `device` is cpu, cuda or cuda:N.
    `classifier`, a companion or another model, names every box in place of the model's own parts.
    Several threads may call one Detector at once.
    """

    def __init__(
        self,
        model: str | Path = DEFAULT_MODEL,
        min_score: float = DEFAULT_MIN_SCORE,
        threads: int = 0,
        device: str = "cpu",
        classifier: str | Path | None = None,
    ) -> None:
        if not 0 <= min_score <= 1:
            raise InputError(f"the minimum score must be from 0 to 1, not {min_score}")
        self.classifier = open_classifier(classifier or model, threads, device)
        folder = ModelFolder(model) if classifier else self.classifier.folder
        if folder.card.companion:
            raise InputError(f"{model} names items but cannot find them: give it as the classifier instead")
        self._card, self._trusted = folder.card, None if classifier else folder.card.trusted
        self.classes, self.min_score = self.classifier.classes, min_score
        with ThreadPoolExecutor(1) as helper:  # loading takes most of the time to the first detection
            loading = helper.submit(load_network, folder, "detector", threads, device)
            self.classifier.load(photo=False)
        self._network = loading.result()
        ctypes.CDLL(None).malloc_trim(0)  # hand back the 20 MB that compiling used

    def __call__(
        self, picture: np.ndarray, pose: int = 0, expert: bool = True, min_trust: float = 0
    ) -> Detections:
        """`pose`, from 0 to 7, turns and mirrors the crops; a new one for each frame gives fresh opinions.

        With `expert` off, a model's expert is left for the caller to consult on the views it chooses.
        `min_trust` raises the probability that a first guess needs in order to skip the classifier.
        """
        card = self._card
        slope, offset = card.presence
        lowest = rescored(max(self.min_score, LOWEST_SCORE), 1 / slope, -offset / slope)
        xyxy, raw, guesses = find_items(self._network, checked(picture), float(lowest))
        presence = rescored(raw, slope, offset)
        consulted = (presence >= MIN_PRESENCE_FOR_EXPERT) & bool(expert and self.classifier.card.expert)
        if self._trusted:
            probabilities = softmax(guesses / card.guesses.temperature)
            unsure = consulted | (probabilities.max(1) < max(self._trusted, min_trust))
        else:
            probabilities, unsure = np.empty((len(xyxy), len(self.classes))), np.ones(len(xyxy), bool)
        if unsure.any():
            probabilities[unsure] = self.classifier.probabilities(
                picture, xyxy[unsure], pose, consulted[unsure]
            )
        found = Detections(xyxy, presence, probabilities, self.classes)
        order = np.argsort(-found.scores, kind="stable")
        return found[order[found.scores[order] >= self.min_score]]
