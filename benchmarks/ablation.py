"""Train the classifier with and without each of its parts, on equal budgets, and print a table.

python benchmarks/ablation.py TRASHNET CHECKPOINTS

Each is scored on val/ and test/ together; neither takes part in training or in any choice.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch

from wastesort_ros.networks.gcn import ItemClassifier
from wastesort_ros.networks.on_torch import TorchNetwork
from wastesort_ros.training import machine
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.classifier import Classifying
from wastesort_ros.training.data.crop_set import CropSet, cut_crops, view
from wastesort_ros.training.data.datasets import labels_of, read_source
from wastesort_ros.training.loop import fit
from wastesort_ros.training.recipe import Part, Source
from wastesort_ros.vision.architecture import PAPER_BRANCHES

BUDGET = {"width": 0.125, "size": 64, "batch": 32, "steps": 400, "learning_rate": 0.002, "weight_decay": 0.05}
SEEDS = range(3)
VARIANTS: dict[str, dict[str, Any]] = {
    "Three branches, entropy fusion, GCN": {},
    "VGG16 branch alone": {"branches": ["vgg"]},
    "SqueezeNet branch alone": {"branches": ["squeezenet"]},
    "NASNet branch alone": {"branches": ["nasnet"]},
    "Mean fusion": {"fusion": "mean"},
    "Lowest entropy alone": {"fusion": "lowest"},
    "Linear head": {"graph_layers": 0},
    "With ImageNet MobileNetV3 as a fourth branch": {
        "branches": [*PAPER_BRANCHES, "mobilenetv3_large_100.ra_in1k"]
    },
    "ImageNet VGG16, linear head": {"branches": ["vgg16.tv_in1k"], "graph_layers": 0},
    "ImageNet ResNet50, linear head": {"branches": ["resnet50.a1_in1k"], "graph_layers": 0},
}


def hits(part: Part, seed: int, train: CropSet, scored: CropSet, checkpoint: Path) -> np.ndarray:
    torch.manual_seed(seed)
    network = ItemClassifier(part, train.targets.shape[1], pretrained=True)
    fit(Classifying(network, part, [train], [], None), part, Checkpoint(checkpoint))
    run = TorchNetwork(network, part.size, part.size, str(machine.device()))
    return run([view(stored, part.size) for stored in scored.crops]).argmax(1) == scored.targets.argmax(1)


def resampled(results: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return accuracies over resampled seeds, on resampled photos that are the same for every variant."""
    photos = np.random.default_rng(0).integers(results.shape[1], size=(2000, 1, results.shape[1]))
    return 100 * results[rng.integers(len(results), size=(2000, len(results), 1)), photos].mean((1, 2))


if __name__ == "__main__":
    folder, state = map(Path, sys.argv[1:])
    state.mkdir(parents=True, exist_ok=True)
    source = Source(name="trashnet", credit="", train=["train"], val=["val", "test"], classifier_share=1)
    data = read_source(source, folder)
    sets = [cut_crops(source, examples, labels_of(data.train)) for examples in (data.train, data.val)]
    rows, reference, generator = [], None, np.random.default_rng(1)
    for name, changes in VARIANTS.items():
        settings = Part.model_validate(BUDGET | changes)
        found = np.array(
            [hits(settings, n, sets[0], sets[1], state / f"{name} {n}.safetensors") for n in SEEDS]
        )
        draws = resampled(found, generator)
        reference = draws if reference is None else reference
        interval, gain = (np.percentile(each, [2.5, 97.5]) for each in (draws, draws - reference))
        change = f"{gain[0]:+.1f} to {gain[1]:+.1f}" if changes else ""
        rows.append(f"| {name} | {found.mean():.1%} | {interval[0]:.1f} to {interval[1]:.1f} | {change} |")
    print(
        "| Classifier | Top-1 | 95% interval | Against the first row, points |\n|---|---|---|---|",
        *rows,
        sep="\n",
    )
