"""Name the material in boxes and in photos of one item."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from wastesort_ros.shipped import DEFAULT_MODEL
from wastesort_ros.vision.architecture import input_side
from wastesort_ros.vision.card import Calibration, ModelFolder
from wastesort_ros.vision.crops import crop, posed, whole
from wastesort_ros.vision.pictures import checked
from wastesort_ros.vision.runtime import Network, load_network

PHOTO_POSES = {"classifier": (0, 5, 1, 2, 3, 4, 6, 7), "expert": (0, 5)}
FIRST_POSES = 2
SETTLED = 0.7  # where the first poses are this sure, the others change no label on validation photos


def softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def with_expert(probabilities: np.ndarray, expert_logits: np.ndarray, calibration: Calibration) -> np.ndarray:
    own, experts = calibration.gains
    return softmax(own * np.log(probabilities + 1e-9) + experts * expert_logits)


def calibrated(logits: Sequence[np.ndarray], calibration: Calibration) -> np.ndarray:
    """Return probabilities from the classifier's logits and, if there is one, the expert's."""
    own = softmax(logits[0] / calibration.temperature)
    return with_expert(own, logits[1], calibration) if len(logits) > 1 else own


class Classifier:
    """`Classifier(model)(bgr_image)` returns the label and score of a picture of one item."""

    def __init__(
        self, model: str | Path | ModelFolder = DEFAULT_MODEL, threads: int = 0, device: str = "cpu"
    ) -> None:
        self.folder = folder = model if isinstance(model, ModelFolder) else ModelFolder(model)
        self.card, self.classes = folder.card, folder.card.labels
        self.parts = self.card.naming_parts
        self._load = cache(lambda part, size: load_network(folder, part, threads, device, size))

    def network(self, part: str, photo: bool = False) -> Network:
        shape = getattr(self.card, part)
        return self._load(part, shape and input_side(shape, photo))

    def load(self, photo: bool) -> None:
        """Load now what would otherwise wait for the first picture."""
        for part in self.parts:
            self.network(part, photo)

    def logits(
        self,
        part: str,
        picture: np.ndarray,
        xyxy: np.ndarray,
        poses: Sequence[int] = (0,),
        photo: bool = False,
    ) -> np.ndarray:
        """Return the classifier's or the expert's (boxes, classes), averaged over poses."""
        network = self.network(part, photo)
        views = [crop(picture, box, network.width) for box in xyxy]
        logits = network([posed(view, pose) for view in views for pose in poses]) if views else np.zeros(0)
        return logits.reshape(len(xyxy), len(poses), len(self.classes)).mean(1, float)

    def photo_logits(self, part: str, picture: np.ndarray) -> np.ndarray:
        box, poses = whole(checked(picture))[None], PHOTO_POSES[part]
        first = self.logits(part, picture, box, poses[:FIRST_POSES], photo=True)
        if not (others := poses[FIRST_POSES:]) or softmax(first).max() >= SETTLED:
            return first
        rest = self.logits(part, picture, box, others, photo=True)
        return (FIRST_POSES * first + len(others) * rest) / len(poses)

    def probabilities(
        self,
        picture: np.ndarray,
        xyxy: np.ndarray,
        pose: int = 0,
        consulted: np.ndarray | slice = slice(None),
    ) -> np.ndarray:
        """Return (boxes, classes). Each box is judged on its own; an expert sees the `consulted` ones."""
        found = softmax(self.logits("classifier", picture, xyxy, [pose]) / self.card.boxes.temperature)
        if self.card.expert:
            opinions = self.logits("expert", picture, xyxy[consulted], [pose])
            found[consulted] = with_expert(found[consulted], opinions, self.card.boxes)
        return found

    def photo_probabilities(self, picture: np.ndarray) -> np.ndarray:
        return calibrated([self.photo_logits(part, picture) for part in self.parts], self.card.photos)[0]

    def __call__(self, picture: np.ndarray) -> tuple[str, float]:
        probabilities = self.photo_probabilities(picture)
        return self.classes[probabilities.argmax()], float(probabilities.max())
