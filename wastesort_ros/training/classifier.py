"""Train the classifier on labels, on a teacher's features, and to be unsure of things of no class."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, cross_entropy

from wastesort_ros.networks.gcn import ItemClassifier
from wastesort_ros.networks.hub import DEPTHS
from wastesort_ros.training import machine
from wastesort_ros.training.data.augment import jitter, lay_on_belt, nothing, relight
from wastesort_ros.training.data.crop_set import CropSet, draw_chances, view
from wastesort_ros.training.features import encode
from wastesort_ros.training.loop import Figures, Objective
from wastesort_ros.training.recipe import Part

DISTILLATION_WEIGHT = 3.0
TEACHER_PIXELS, TEACHER_PHOTO_PIXELS = 140, 224
LAID_ON_BELT_SHARE = 0.5  # of the photos, when drawn at the size of a box
NOTHING_SHARE = 0.02
SMOOTHING = 0.05
VALIDATION_CROPS = 400  # from each source


def naming(logits: Tensor, targets: np.ndarray, smoothing: float = 0.0) -> tuple[Tensor, np.ndarray]:
    """Return the loss, and whether each crop that has a class was named rightly."""
    loss = cross_entropy(
        logits.float(), torch.from_numpy(targets).to(logits.device), label_smoothing=smoothing
    )
    return loss, (logits.argmax(1).cpu().numpy() == targets.argmax(1))[targets.max(1) == 1]


def validation_figures(results: list[tuple[Tensor, np.ndarray]]) -> Figures:
    """Each source counts equally."""
    if not results:
        return {}
    return {
        "val_loss": float(np.mean([loss.item() for loss, _ in results])),
        "val_accuracy": float(np.mean([hits.mean() for _, hits in results if len(hits)] or 0)),
    }


def teacher_targets(teacher: str, sets: list[CropSet], folder: Path) -> Tensor:
    """Return each crop's features, or zeros where its source is not distilled."""
    features = {}
    for index, each in enumerate(sets):
        if each.source.distil:
            size = TEACHER_PHOTO_PIXELS if each.photos else TEACHER_PIXELS
            tokens = encode(teacher, (view(stored, size) for stored in each.crops), len(each.crops), folder)
            last = np.split(tokens[:, 0], len(DEPTHS), 1)[0]
            # Centred on each source, so that the student is not paid for telling the sources apart.
            features[index] = last - last.mean(0, np.float32)
    channels = max((each.shape[1] for each in features.values()), default=1)
    rows = [features.get(index, np.zeros((len(each.crops), channels))) for index, each in enumerate(sets)]
    return torch.from_numpy(np.concatenate(rows)).float()


class Classifying(Objective):
    def __init__(
        self,
        network: ItemClassifier,
        part: Part,
        sets: list[CropSet],
        held_out: list[CropSet],
        taught: Tensor | None,
    ) -> None:
        super().__init__()
        self.network, self.part, self.held_out, self.taught = network, part, held_out, taught
        self.rng = np.random.default_rng(torch.initial_seed())
        self.crops = [(each, number) for each in sets for number in range(len(each.crops))]
        self.targets, self.examples = np.concatenate([each.targets for each in sets]), len(self.crops)
        self.batches = [
            (part.size, part.batch, draw_chances(sets, [s.source.classifier_share for s in sets]))
        ]
        if part.photo_size and any(shares := [each.source.photo_share for each in sets]):
            self.batches.append((part.photo_size, part.photo_batch, draw_chances(sets, shares)))
        self.settles = len(self.batches) > 1  # the two sizes differ in their statistics
        if taught is not None:
            network.imitation = nn.Sequential(
                nn.Linear(network.features, 768), nn.GELU(), nn.Linear(768, taught.shape[1])
            )

    def _augmented(self, index: int, size: int) -> np.ndarray:
        crop_set, number = self.crops[index]
        stored, photo = crop_set.crops[number], crop_set.photos
        laid = photo and self.settles and size == self.part.size and self.rng.random() < LAID_ON_BELT_SHARE
        return relight((lay_on_belt if laid else jitter)(stored, size, self.rng), self.rng)

    def _batch_loss(self, size: int, count: int, chances: np.ndarray) -> tuple[Tensor, np.ndarray]:
        chosen = self.rng.choice(len(chances), count, p=chances)
        blank, targets = self.rng.random(count) < NOTHING_SHARE, self.targets[chosen]
        targets[blank] = 1 / targets.shape[1]
        pictures = [
            nothing(size, self.rng) if empty else self._augmented(index, size)
            for index, empty in zip(chosen, blank, strict=True)
        ]
        with machine.mixed_precision():
            logits, embedding = self.network(machine.to_input(np.stack(pictures)))
        loss, hits = naming(logits, targets, SMOOTHING)
        if self.taught is not None:
            wanted = (self.taught[chosen] * torch.from_numpy(~blank)[:, None]).to(logits.device)
            distance = 1 - cosine_similarity(self.network.imitation(embedding.float()), wanted)
            loss = loss + DISTILLATION_WEIGHT * (distance * wanted.any(1)).mean()
        return loss, hits

    def forward(self) -> tuple[Tensor, Figures]:
        losses, hits = zip(*(self._batch_loss(*batch) for batch in self.batches), strict=True)
        return torch.stack(losses).mean(), {"accuracy": float(np.concatenate(hits).mean())}

    def validate(self) -> Figures:
        results = []
        for each in self.held_out:
            views = np.stack([view(stored, each.size(self.part)) for stored in each.crops])
            with machine.mixed_precision():
                logits = [
                    self.network(machine.to_input(views[i : i + 32]))[0] for i in range(0, len(views), 32)
                ]
            results.append(naming(torch.cat(logits), each.targets))
        return validation_figures(results)
