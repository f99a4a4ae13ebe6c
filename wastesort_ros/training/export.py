"""Write a model folder from trained checkpoints."""

from pathlib import Path
from typing import Any

import openvino as ov

from wastesort_ros import documents
from wastesort_ros.errors import InputError
from wastesort_ros.networks import stored
from wastesort_ros.teaching.remember import write_memory
from wastesort_ros.training import quantise
from wastesort_ros.training.calibrate import calibrate
from wastesort_ros.training.companion_file import write_companion
from wastesort_ros.training.job import Job
from wastesort_ros.training.recipe import PARTS
from wastesort_ros.training.staging import staged
from wastesort_ros.vision.architecture import Architecture
from wastesort_ros.vision.card import CARD, FORMAT, ModelCard, ModelFolder, checksums


def _write_part(job: Job, part: str, folder: Path, detector_input: tuple[int, int]) -> list[dict[str, float]]:
    """Return its training history."""
    checkpoint, shape = job.checkpoint(part), job.shape(part)
    step, notes = checkpoint.progress()
    if not step:
        raise InputError(f"{checkpoint.path} is missing: run `wastesort train` first")
    if part == "companion":
        write_companion(job, checkpoint, folder)
        return notes.history
    checkpoint.load(network := stored.build(part, shape, len(job.labels)))
    (folder / f"{part}.safetensors").write_bytes(packed := stored.pack(network))
    network.load_state_dict(stored.unpack(packed))  # so that every form of the model has the same weights
    if part == "detector":
        model = quantise.detector(stored.ready(network), job, *detector_input)
    elif isinstance(shape, Architecture):
        model = quantise.classifier(stored.ready(network), job, shape)
    else:
        model = quantise.expert(stored.ready(network))
    ov.save_model(model, folder / f"{part}.xml", compress_to_fp16=False)
    return notes.history


def _detector_scores(job: Job) -> dict[str, Any]:
    if not (job.base and "detector" in job.kept):
        return {
            "trusted": job.recipe.trusted if job.recipe.detector and job.recipe.detector.guesses else None
        }
    # Its guesses know nothing of what a newly trained classifier has learnt.
    kept = {"presence", "guesses", "trusted"} if "classifier" in job.kept else {"presence"}
    return job.base.card.model_dump(include=kept)


def export(job: Job, out: Path) -> ModelCard:
    base = job.base and job.base.card
    detector_input: Any = job.recipe.detector_input if "detector" in job.trained else None
    detector_input = detector_input or (base and base.detector_input)
    with staged(out) as staging:
        history = {part: _write_part(job, part, staging, detector_input) for part in job.trained}
        if job.base:
            history |= {part: each for part, each in job.base.card.history.items() if part in job.kept}
            for name in job.base.card.sha256:
                if name.partition(".")[0] in job.kept:
                    (staging / name).write_bytes(job.base.read(name))
        credits = (
            (base.credits if base else []) + [each.source.credit for each in job.data] + job.recipe.credits
        )
        card = ModelCard(
            format_version=FORMAT,
            labels=job.labels,
            detector_input=detector_input,
            **{part: job.shape(part) for part in PARTS},  # type: ignore[arg-type]
            **_detector_scores(job),
            sha256=checksums(staging),
            credits=list(dict.fromkeys(credits)),
            validation={},
            history=history,
        )
        documents.write(card, staging / CARD)
        card = calibrate(staging, job.data, new_detector="detector" in job.trained)
        documents.write(card, staging / CARD)
        return card if card.companion else write_memory(ModelFolder(staging), job.data)
