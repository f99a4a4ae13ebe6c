"""Train the parts of a model from a recipe."""

import random
from pathlib import Path

import numpy as np
import torch

from wastesort_ros.training.classifier import train_classifier
from wastesort_ros.training.datasets import read_source
from wastesort_ros.training.detector import train_detector
from wastesort_ros.training.loop import step_reached
from wastesort_ros.training.recipe import Recipe

TRAINERS = {"detector": train_detector, "classifier": train_classifier}


def train(recipe: Recipe, data: Path, checkpoints: Path, parts: list[str]) -> None:
    examples = {
        source.name: read_source(source, [data / folder for folder in source.train])
        for source in recipe.sources
    }
    checkpoints.mkdir(parents=True, exist_ok=True)
    for part in parts:
        checkpoint = checkpoints / f"{part}.safetensors"
        for seed in (random.seed, np.random.seed, torch.manual_seed):
            seed(recipe.seed + step_reached(checkpoint))  # a resumed run draws new batches
        TRAINERS[part](recipe, examples, checkpoint)
