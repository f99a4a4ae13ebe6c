"""Train effdl-dino's expert on TrashNet's official training split alone, and score its official test split.

python benchmarks/official_split.py TRASHNET CHECKPOINTS

effdl-fast's classifier takes no part: its training photos include some of that test split.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch

from wastesort_ros.networks.gcn import ExpertHead
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.comparison.splits import official_split
from wastesort_ros.training.data.crop_set import cut_crops, view
from wastesort_ros.training.data.datasets import read_folder
from wastesort_ros.training.evaluation.naming import naming_figures
from wastesort_ros.training.expert import Advising
from wastesort_ros.training.features import encode
from wastesort_ros.training.loop import fit
from wastesort_ros.training.recipe import Source, load_recipe
from wastesort_ros.vision.classifier import PHOTO_POSES, softmax
from wastesort_ros.vision.crops import posed

if __name__ == "__main__":
    folder, state = map(Path, sys.argv[1:])
    state.mkdir(parents=True, exist_ok=True)
    splits = defaultdict(list)
    for example in official_split(folder, read_folder(folder)):
        splits[example.split].append(example)
    recipe, source = (
        load_recipe("effdl-dino"),
        Source(name="trashnet", credit="", train=[], classifier_share=1),
    )
    train, val, test = (cut_crops(source, splits[name], recipe.labels) for name in ("train", "val", "test"))
    part = recipe.expert
    assert part

    torch.manual_seed(recipe.seed)
    head = ExpertHead(part, len(recipe.labels))
    fit(Advising(head, part, [train], [val], state), part, Checkpoint(state / "official-split.safetensors"))
    logits = []
    for pose in PHOTO_POSES["expert"]:
        views = (posed(view(stored, part.photo_size), pose) for stored in test.crops)
        tokens = torch.from_numpy(encode(part.backbone, views, len(test.crops), state)).float()
        logits.append(head.cpu().eval()(tokens)[0].detach().numpy())
    figures = naming_figures(test.targets.argmax(1), softmax(np.mean(logits, 0)), recipe.labels)
    low, high = figures["accuracy_interval"]
    print(f"top-1 accuracy {figures['accuracy']:.1%} ({low:.1%} to {high:.1%}) of {figures['items']} photos")
    print(f"mean one-versus-rest accuracy {figures['mean']['one_versus_rest_accuracy']:.1%}")
