"""Train the classifier on labels and on a teacher's features."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, cross_entropy

from wastesort_ros.networks.gcn import ItemClassifier
from wastesort_ros.training.augment import jitter, lay_on_belt, relight
from wastesort_ros.training.crop_set import cut_crops, teacher_features
from wastesort_ros.training.datasets import Example
from wastesort_ros.training.loop import fit, mixed_precision, to_input
from wastesort_ros.training.recipe import Recipe

DISTILLATION_WEIGHT = 4.0
LAID_ON_BELT_SHARE = 0.4  # of the photos from class folders


def train_classifier(recipe: Recipe, examples: dict[str, list[Example]], checkpoint: Path) -> None:
    schedule, rng = recipe.classifier, np.random.default_rng(torch.initial_seed())
    sources = [source for source in recipe.sources if source.classifier_share]
    sets = [cut_crops(recipe, source, examples[source.name]) for source in sources]
    crops = [stored for crop_set in sets for stored in crop_set.crops]
    classes = torch.from_numpy(np.concatenate([crop_set.classes for crop_set in sets]))
    origin = np.repeat(np.arange(len(sets)), [len(crop_set.crops) for crop_set in sets])

    # Within a source, rare classes are drawn more often, half way to even.
    odds = [np.bincount(crop_set.classes)[crop_set.classes] ** -0.5 for crop_set in sets]
    chance = np.concatenate([s.classifier_share * o / o.sum() for s, o in zip(sources, odds, strict=True)])
    chance /= chance.sum()

    taught = np.array([source.distil for source in sources])[origin]
    features = [
        teacher_features(recipe.teacher, crop_set, checkpoint.parent)
        for source, crop_set in zip(sources, sets, strict=True)
        if source.distil
    ]
    targets = torch.zeros(len(crops), features[0].shape[1] if features else 1)
    if features:
        # Centred on each source, so that the student is not paid for telling the sources apart.
        targets[taught] = torch.from_numpy(np.concatenate([each - each.mean(0) for each in features]))

    network = ItemClassifier(schedule.width, schedule.size, len(recipe.labels))
    network.imitation = nn.Sequential(
        nn.Linear(network.features, 768), nn.GELU(), nn.Linear(768, targets.shape[1])
    )

    def augmented(index: int) -> np.ndarray:
        laid = sources[origin[index]].names is None and rng.random() < LAID_ON_BELT_SHARE
        return relight((lay_on_belt if laid else jitter)(crops[index], schedule.size, rng), rng)

    def next_loss() -> Tensor:
        chosen = rng.choice(len(crops), schedule.batch, p=chance)
        with mixed_precision():
            logits, embedding = network(to_input(np.stack([augmented(index) for index in chosen])))
            imitated = network.imitation(embedding)
        distance = (1 - cosine_similarity(imitated.float(), targets[chosen])) * torch.from_numpy(
            taught[chosen]
        )
        naming = cross_entropy(logits.float(), classes[chosen], label_smoothing=0.05)
        return naming + DISTILLATION_WEIGHT * distance.mean()

    fit(network, next_loss, schedule, checkpoint)
