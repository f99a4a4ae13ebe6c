"""Run one trial in a folder of its own, or go on with it."""

import hashlib
import json
import time
from pathlib import Path
from typing import Any

import numpy as np

from wastesort_ros.training.comparison.splits import PublicSet
from wastesort_ros.training.comparison.trials import Trial
from wastesort_ros.training.data.datasets import SourceData
from wastesort_ros.training.data.examples import Example, spread
from wastesort_ros.training.evaluation.evaluate import note_copies, score
from wastesort_ros.training.evaluation.page import write_page
from wastesort_ros.training.export import export
from wastesort_ros.training.job import Job
from wastesort_ros.training.recipe import load_recipe
from wastesort_ros.training.train import train
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.companion import open_classifier
from wastesort_ros.vision.pictures import read_picture

TIMED_PICTURES = 20


def _milliseconds(model: str | Path, examples: list[Example]) -> float:
    """Return the median from a decoded photo to its label, on one thread."""
    classifier, times = open_classifier(model, threads=1), []
    for example in spread(examples, TIMED_PICTURES):
        picture, start = read_picture(example.path), time.perf_counter()
        classifier(picture)
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times))


class Run:
    """Its folder's name changes with its recipe and its data, so nothing stale is taken up again."""

    def __init__(
        self, trial: Trial, public: PublicSet, scenes: list[SourceData], out: Path, steps: int | None
    ) -> None:
        self.trial, self.public = trial, public
        learnt, self.test = public.divided(trial.protocol, trial.classes)
        self.data = [learnt, *(scenes if trial.scenes else [])]
        changes, part = list(trial.changes), load_recipe(trial.model).companion
        if steps and part and part.schedule:
            changes.append(f"schedule.steps={steps}")
        self.recipe = part and load_recipe(trial.model, [f"companion.{each}" for each in changes])
        photos = [
            [(each.path.name, each.path.stat().st_size, each.labels) for each in split]
            for split in (*(half for each in self.data for half in (each.train, each.val)), self.test)
        ]
        subject = (
            self.recipe.model_dump(exclude_defaults=True) if self.recipe else ModelFolder(trial.model).card
        )
        self.folder = out / f"{trial.name}-{hashlib.sha256(repr((subject, photos)).encode()).hexdigest()[:8]}"

    def result(self) -> dict[str, Any] | None:
        return json.loads(path.read_text()) if (path := self.folder / "result.json").exists() else None

    def finish(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        model: str | Path = self.trial.model
        if self.recipe:
            train(job := Job(self.recipe, self.data, self.folder / "checkpoints"), job.trained)
            export(job, model := self.folder / "model")
        scored = score(open_classifier(model), self.test)
        scored.figures["split"] = f"test, {self.trial.protocol}"
        note_copies(scored, self.public.copies, self.public.folder)
        write_page(scored, self.trial.name, self.folder)
        last = scored.card.history.get("companion", [{}])[-1]
        result = {
            "trial": self.trial.name,
            "page": f"{self.folder.name}/report.html",
            "training_accuracy": scored.figures["overfitting"].get("companion", {}).get("training_accuracy"),
            "validation_accuracy": last.get("val_accuracy"),
            "milliseconds": _milliseconds(model, self.test),
            "figures": scored.figures,
        }
        (partial := self.folder / "result.part").write_text(json.dumps(result))
        partial.replace(self.folder / "result.json")
