"""Train an expert's head on the features of its frozen backbone."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from wastesort_ros.errors import InputError
from wastesort_ros.networks.gcn import ExpertHead
from wastesort_ros.training import machine
from wastesort_ros.training.classifier import NOTHING_SHARE, SMOOTHING, naming, validation_figures
from wastesort_ros.training.data.augment import nothing
from wastesort_ros.training.data.crop_set import CropSet, draw_chances, view
from wastesort_ros.training.features import encode
from wastesort_ros.training.loop import Figures, Objective
from wastesort_ros.training.recipe import ExpertPart
from wastesort_ros.vision.crops import posed

POSES = (0, 5, 6, 3, 4, 1, 2, 7)  # the four turns come first
NOTHING_PICTURES = 200


class Advising(Objective):
    def __init__(
        self,
        network: ExpertHead,
        part: ExpertPart,
        sets: list[CropSet],
        held_out: list[CropSet],
        folder: Path,
    ) -> None:
        super().__init__()
        self.network, self.batch, self.rng = network, part.batch, np.random.default_rng(torch.initial_seed())

        def features(each: CropSet, pose: int = 0) -> np.ndarray:
            views = (posed(view(stored, each.size(part)), pose) for stored in each.crops)
            return encode(part.backbone, views, len(each.crops), folder)

        rows: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []
        chances = draw_chances(sets, [each.source.classifier_share for each in sets])
        for each, own in zip(sets, np.split(chances, np.cumsum([len(s.crops) for s in sets])), strict=False):
            poses = POSES[: part.photo_views if each.photos and not each.source.outliers else 1]
            rows += [(features(each, pose=pose), each.targets, own / len(poses)) for pose in poses]
        fixed, classes = np.random.default_rng(0), sets[0].targets.shape[1]
        blanks = (nothing(part.size, fixed) for _ in range(NOTHING_PICTURES))
        even = np.ones((NOTHING_PICTURES, classes), np.float32) / classes
        share = np.full(NOTHING_PICTURES, NOTHING_SHARE / NOTHING_PICTURES)
        rows.append((encode(part.backbone, blanks, NOTHING_PICTURES, folder), even, share))
        self.tokens, self.targets, chances = map(np.concatenate, zip(*rows, strict=True))
        self.chances, self.examples = chances / chances.sum(), len(chances)
        if self.tokens.shape[2] != part.channels:
            raise InputError(f"expert.channels must be {self.tokens.shape[2]} for {part.backbone}")
        self.held_out = [(features(each), each.targets) for each in held_out]

    def _logits(self, tokens: np.ndarray) -> Tensor:
        return self.network(torch.from_numpy(tokens).to(machine.device()).float())[0]

    def forward(self) -> tuple[Tensor, Figures]:
        chosen = self.rng.choice(self.examples, self.batch, p=self.chances)
        loss, hits = naming(self._logits(self.tokens[chosen]), self.targets[chosen], SMOOTHING)
        return loss, {"accuracy": float(hits.mean())}

    def validate(self) -> Figures:
        return validation_figures(
            [naming(self._logits(tokens), targets) for tokens, targets in self.held_out]
        )
