"""Train the parts of a model."""

import random
from typing import Any

import numpy as np
import torch

from wastesort_ros.errors import InputError
from wastesort_ros.training import machine
from wastesort_ros.training.classifier import VALIDATION_CROPS, Classifying, teacher_targets
from wastesort_ros.training.companion import train_companion
from wastesort_ros.training.data.crop_set import cut_crops
from wastesort_ros.training.detector import Detecting
from wastesort_ros.training.expert import Advising
from wastesort_ros.training.job import Job
from wastesort_ros.training.loop import Objective, fit


def _objective(job: Job, part: str, settings: Any) -> Objective:  # noqa: ANN401
    network: Any = job.untrained(part)
    if part == "detector":
        return Detecting(network, settings, job.data, job.labels)
    data = [each for each in job.data if each.source.classifier_share or each.source.photo_share]
    sets = [cut_crops(each.source, each.train, job.labels) for each in data]
    for each in sets:
        if not each.crops:
            raise InputError(
                f"{each.source.name} has no item of at least {each.source.min_side} pixels a side"
            )
    held_out = [cut_crops(each.source, each.val, job.labels, most=VALIDATION_CROPS) for each in data]
    held_out = [each for each in held_out if each.crops]
    if part == "expert":
        return Advising(network, settings, sets, held_out, job.checkpoints)
    teacher = job.recipe.teacher if any(each.source.distil for each in sets) else None
    taught = teacher_targets(teacher, sets, job.checkpoints) if teacher else None
    return Classifying(network, settings, sets, held_out, taught)


def train(job: Job, parts: list[str]) -> None:
    job.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoints = {part: job.checkpoint(part) for part in parts}
    steps = {part: checkpoint.progress()[0] for part, checkpoint in checkpoints.items()}
    for part, checkpoint in checkpoints.items():
        if steps[part] and not machine.rank():
            print(f"{part}: going on from step {steps[part]}")
        # A resumed run, and each process of torchrun, draws batches of its own.
        seed = int(
            np.random.SeedSequence([job.recipe.seed, steps[part], machine.rank()]).generate_state(1)[0]
        )
        for set_seed in (random.seed, np.random.seed, torch.manual_seed):
            set_seed(seed)
        settings = getattr(job.recipe, part)
        if part == "companion":
            train_companion(job, settings, checkpoint)
        else:
            fit(_objective(job, part, settings), settings, checkpoint)
