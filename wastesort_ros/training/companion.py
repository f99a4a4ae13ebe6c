"""Train a companion: its network in the shared loop, or its SVM in one step."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from wastesort_ros.errors import InputError
from wastesort_ros.networks import companions
from wastesort_ros.training import machine
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.data.augment import distort
from wastesort_ros.training.data.crop_set import cut_crops
from wastesort_ros.training.data.shelf import Shelf
from wastesort_ros.training.features import encode, stacked
from wastesort_ros.training.job import Job
from wastesort_ros.training.loop import Figures, Objective, fit
from wastesort_ros.training.recipe import CompanionPart
from wastesort_ros.training.svm import accuracy, fit_bag
from wastesort_ros.vision.crops import shrink
from wastesort_ros.vision.descriptors import describe

VALIDATION_SHARE = 0.2  # of `max_per_label`
VALIDATION_BATCH = 128


def inputs_of(job: Job, part: CompanionPart, views: Iterable[np.ndarray], count: int) -> np.ndarray:
    if part.frozen:
        return encode(part.frozen.backbone, views, count, job.checkpoints)
    return stacked((describe(part, view) for view in views), count)


def untrained(job: Job, part: CompanionPart) -> tuple[nn.Module, np.ndarray]:
    """Also return a batch of one input."""
    blank = inputs_of(job, part, [np.zeros((part.size, part.size, 3), np.uint8)], 1)
    return companions.build(part, blank[0], len(job.labels)), blank


def _crops(job: Job, split: str, pixels: int, most: int) -> tuple[Shelf, np.ndarray]:
    """Return the views of every source that has classes, and the number of each one's class."""
    views, classes = Shelf(), list[int]()
    for each in (each for each in job.data if not each.source.outliers):
        source = each.source.model_copy(update={"max_crops_per_label": most})
        cut = cut_crops(source, getattr(each, split), job.labels, pixels)
        classes += list(cut.targets.argmax(1))
        for view in cut.crops:
            views.append(view)
    return views, np.array(classes, int)


def loss_of(logits: Tensor, classes: Tensor, kind: str) -> Tensor:
    """`logits` is (items, members, classes). Each member learns on its own."""
    targets = torch.eye(logits.shape[2], device=logits.device)[classes][:, None].expand_as(logits)
    if kind == "cross_entropy":
        return cross_entropy(logits.transpose(1, 2), targets.transpose(1, 2))
    shortfall = (1 - (2 * targets - 1) * logits).relu()  # of each class against the rest, from a margin of 1
    return (shortfall if kind == "hinge" else shortfall.square()).mean()


class Learning(Objective):
    def __init__(self, job: Job, part: CompanionPart) -> None:
        super().__init__()
        self.job, self.part, self.rng = job, part, np.random.default_rng(torch.initial_seed())
        self.network = untrained(job, part)[0]
        # Warped at twice the size, a view ends as sharp as one that was not warped.
        pixels = part.size * (2 if part.augmentation else 1)
        self.crops, self.classes = _crops(job, "train", pixels, part.max_per_label)
        self.examples = len(self.crops)
        if missing := [label for number, label in enumerate(job.labels) if number not in self.classes]:
            raise InputError(f"there is no {missing[0]!r} to train on: every class needs an item")
        if strays := set(part.leaning) - set(job.labels):
            raise InputError(f"companion.leaning: {strays.pop()!r} is not one of {', '.join(job.labels)}")
        if len(job.labels) < 2:
            raise InputError(
                f"a companion needs two classes or more, and the data has only {job.labels[0]!r}"
            )
        views, classes = _crops(job, "val", part.size, 1 + int(VALIDATION_SHARE * part.max_per_label))
        self.held_out = (inputs_of(job, part, views, len(views)), classes) if views else None
        self.fixed = None  # inputs that are too slow to make afresh for each batch
        if not (part.cnn and part.augmentation):
            copies = part.copies if part.augmentation else 0
            plain = (shrink(each, part.size, part.size) for each in self.crops)
            distorted = (self._distorted(each) for _ in range(copies) for each in self.crops)
            self.classes = np.tile(self.classes, 1 + copies)
            self.fixed = inputs_of(job, part, chain(plain, distorted), len(self.classes))

    def _distorted(self, crop: np.ndarray) -> np.ndarray:
        assert self.part.augmentation
        return distort(crop, self.part.size, self.part.augmentation, self.rng)

    def _judge(self, inputs: np.ndarray, classes: np.ndarray) -> tuple[Tensor, float]:
        """Return the loss, and the accuracy of the members' mean score."""
        with machine.mixed_precision():
            whole = torch.from_numpy(inputs).to(machine.device())
            batches = [whole] if self.training else whole.split(VALIDATION_BATCH)
            logits = torch.cat([self.network(batch) for batch in batches]).float()
        wanted = torch.from_numpy(classes).to(logits.device)
        hits = logits.softmax(2).mean(1).argmax(1) == wanted
        return loss_of(logits, wanted, self.part.loss), hits.float().mean().item()

    def forward(self) -> tuple[Tensor, Figures]:
        assert self.part.schedule
        chosen = self.rng.integers(len(self.classes), size=self.part.schedule.batch)
        if self.fixed is None:
            views = (self._distorted(self.crops[each]) for each in chosen)
            inputs = inputs_of(self.job, self.part, views, len(chosen))
        else:
            inputs = self.fixed[chosen]
        loss, right = self._judge(inputs, self.classes[chosen])
        heads = [each for name, each in self.network.named_parameters() if name.endswith("logits.weight")]
        return loss + self.part.head_penalty * sum(each.square().sum() for each in heads), {"accuracy": right}

    def validate(self) -> Figures:
        if not self.held_out:
            return {}
        loss, right = self._judge(*self.held_out)
        return {"val_loss": loss.item(), "val_accuracy": right}


def train_companion(job: Job, part: CompanionPart, checkpoint: Checkpoint) -> None:
    if part.schedule:
        fit(Learning(job, part), part.schedule, checkpoint)
    elif not machine.rank():
        data, notes = Learning(job, part), checkpoint.progress()[1]
        assert data.fixed is not None
        fit_bag(data.network, data.fixed, data.classes, part.cost, job.recipe.seed)
        splits = {"accuracy": (data.fixed, data.classes), "val_accuracy": data.held_out}
        figures = {name: accuracy(data.network, *split) for name, split in splits.items() if split}
        checkpoint.save(data.network, 1, notes.model_copy(update={"history": [{"step": 1, **figures}]}))
