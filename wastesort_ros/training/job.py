"""A recipe together with its data, its base model and its checkpoints."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import nn

from wastesort_ros.errors import InputError
from wastesort_ros.networks import stored
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.data.datasets import SourceData, labels_of, read_own_data, read_source
from wastesort_ros.training.recipe import PARTS, Recipe
from wastesort_ros.vision.architecture import Architecture, ExpertArchitecture
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.companion_design import CompanionDesign

SHAPES: dict[str, Any] = {"expert": ExpertArchitecture, "companion": CompanionDesign}


class Job:
    def __init__(
        self, recipe: Recipe, data: Path | list[SourceData], checkpoints: Path, rename: Mapping[str, str] = {}
    ) -> None:
        self.recipe, self.checkpoints = recipe, checkpoints
        self.base = ModelFolder(recipe.base) if recipe.base else None
        if recipe.sources and rename:
            raise InputError("--rename is for a recipe without sources; give each source its `names` instead")
        if isinstance(data, list):
            self.data = data
        else:
            self.data = [read_source(source, data) for source in recipe.sources] or [
                read_own_data(data, rename, box_photos=not (self.base or recipe.companion))
            ]
        self.labels = recipe.labels or labels_of(
            [example for each in self.data if not each.source.outliers for example in each.train + each.val]
        )
        self.trained = [part for part in PARTS if getattr(recipe, part)]
        if self.base and recipe.detector and not any(each.source.detector_share for each in self.data):
            self.trained.remove("detector")  # photos have no boxes to teach it
        base = self.base and self.base.card
        self.kept = [part for part in PARTS if part not in self.trained and getattr(base, part, None)]
        if base and base.trained_labels != self.labels and (stale := set(self.kept) - {"detector"}):
            raise InputError(f"the labels differ from the base's, so the recipe must train its {stale.pop()}")

    def shape(self, part: str) -> Architecture | ExpertArchitecture | CompanionDesign | None:
        if self.base and part in self.kept:
            return getattr(self.base.card, part)
        kind, settings = SHAPES.get(part, Architecture), getattr(self.recipe, part)
        return settings and kind(**settings.model_dump(include=set(kind.model_fields)))

    def checkpoint(self, part: str) -> Checkpoint:
        base = self.base and {name: sha for name, sha in self.base.card.sha256.items() if ".npz" not in name}
        origin = hashlib.sha256(repr((self.shape(part), self.labels, self.recipe.seed, base)).encode())
        for example in (example for each in self.data for example in each.train):
            facts = (
                example.path.name,
                example.path.stat().st_size,
                example.labels,
                example.boxes.round(2).tolist(),
            )
            origin.update(repr(facts).encode())
        return Checkpoint(self.checkpoints / f"{part}.safetensors", origin.hexdigest())

    def untrained(self, part: str) -> nn.Module:
        """Return a part as training finds it: the base's, or a new one with pretrained hub branches."""
        if not (self.base and getattr(self.base.card, part)):
            return stored.build(part, self.shape(part), len(self.labels), pretrained=True)
        network = stored.build(part, self.shape(part), len(self.labels))
        weights, known = stored.unpack(self.base.read(f"{part}.safetensors")), self.base.card.trained_labels
        if part == "detector" and not self.base.card.trusted:
            known = []  # its guesses, if it has any, may be of other labels
        for name, fresh in network.state_dict().items():
            if name.startswith(("logits.", "guess.logits.")):
                rows = [
                    weights[name][known.index(each)] if each in known else row
                    for each, row in zip(self.labels, fresh, strict=True)
                ]
                weights[name] = torch.stack(rows)
        try:
            network.load_state_dict(weights)
        except RuntimeError as error:
            raise InputError(f"the recipe's {part} has other layers than that of {self.base.path}") from error
        return network
