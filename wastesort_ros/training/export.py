"""Turn trained checkpoints into an int8 model folder."""

import hashlib
import logging
import tempfile
import warnings
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from torch import Tensor, nn

from wastesort_ros import documents
from wastesort_ros.errors import InputError
from wastesort_ros.networks.gcn import ItemClassifier
from wastesort_ros.networks.yolov7 import ItemDetector
from wastesort_ros.training.crop_set import cut_crops
from wastesort_ros.training.datasets import Example, read_source
from wastesort_ros.training.loop import load_weights
from wastesort_ros.training.recipe import Recipe
from wastesort_ros.vision.card import CARD, ModelCard
from wastesort_ros.vision.crops import fit_picture
from wastesort_ros.vision.pictures import read_picture
from wastesort_ros.vision.runtime import Network

CALIBRATION_PICTURES = 48  # from each source


class FromBytes(nn.Module):
    """Takes (1, height, width, 3) BGR bytes, as OpenCV has them, and gives the network's first output."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pictures: Tensor) -> Tensor:
        output = self.network(pictures.permute(0, 3, 1, 2).float() / 255)
        return output[0] if isinstance(output, tuple) else output


def to_openvino(network: nn.Module, width: int, height: int) -> ov.Model:
    example, wrapped = torch.zeros(1, height, width, 3, dtype=torch.uint8), FromBytes(network).eval()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        wrapped(example)  # the head lays out its anchors on the first call
        return ov.convert_model(torch.export.export(wrapped, (example,)), input=list(example.shape))


def _quantise(model: ov.Model, pictures: list[np.ndarray]) -> ov.Model:
    # Only feature maps gain from int8. The entropies, the graph layers and box decoding need the precision.
    shapes = {op.get_friendly_name(): op.get_output_shape(0) for op in model.get_ops()}
    exact = [name for name, shape in shapes.items() if len(shape) != 4 or shape[1] == 1]
    kept = nncf.IgnoredScope(names=exact, validate=False)
    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        model,
        nncf.Dataset([picture[None] for picture in pictures]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(pictures),
        ignored_scope=kept,
    )


def _calibrate(
    recipe: Recipe, classifier: ov.Model, held_out: dict[str, list[Example]]
) -> tuple[float, dict[str, float]]:
    """Return the temperature that suits the validation crops, and the top-1 accuracy on each source's."""
    network, results = Network(classifier, threads=0), {}
    for source in recipe.sources:
        if source.val:
            crops = cut_crops(recipe, source, held_out[source.name])
            results[source.name] = (
                np.stack([network(view) for view in crops.views(network.width)]),
                crops.classes,
            )

    def surprise(temperature: float) -> float:
        return -sum(
            np.take_along_axis(log_softmax(logits / temperature, 1), classes[:, None], 1).mean()
            for logits, classes in results.values()
        )

    accuracy = {
        f"{name} top-1": (logits.argmax(1) == classes).mean() for name, (logits, classes) in results.items()
    }
    temperature = minimize_scalar(surprise, bounds=(0.3, 5)).x if results else 1.0
    return round(temperature, 3), {name: round(value, 3) for name, value in accuracy.items()}


def export(recipe: Recipe, data: Path, checkpoints: Path, out: Path) -> ModelCard:
    detector = ItemDetector(recipe.detector.width)
    classifier = ItemClassifier(recipe.classifier.width, recipe.classifier.size, len(recipe.labels))
    for part, network in (("detector", detector), ("classifier", classifier)):
        if not (path := checkpoints / f"{part}.safetensors").exists():
            raise InputError(f"{path} is missing: run `wastesort train` first")
        load_weights(network, path)
    detector.eval().fold()

    rng, size = np.random.default_rng(recipe.seed), recipe.classifier.size
    scenes, crops = [], []
    for source in recipe.sources:
        examples = read_source(source, [data / source.train[0]])
        sample = [examples[index] for index in rng.permutation(len(examples))[:CALIBRATION_PICTURES]]
        scenes += [fit_picture(read_picture(example.path), *recipe.detector_input)[0] for example in sample]
        crops += list(cut_crops(recipe, source, sample).views(size, slice(CALIBRATION_PICTURES)))
    parts = {
        "detector": _quantise(to_openvino(detector, *recipe.detector_input), scenes),
        "classifier": _quantise(to_openvino(classifier, size, size), crops),
    }
    held_out = {
        source.name: read_source(source, [data / each for each in source.val]) for source in recipe.sources
    }
    temperature, accuracy = _calibrate(recipe, parts["classifier"], held_out)

    out.mkdir(parents=True, exist_ok=True)
    # An earlier model in the folder stays whole until the new one is complete.
    with tempfile.TemporaryDirectory(dir=out, prefix=".") as name:
        staging = Path(name)
        for part, model in parts.items():
            ov.save_model(model, staging / f"{part}.xml", compress_to_fp16=False)
        card = ModelCard(
            format_version=1,
            labels=recipe.labels,
            temperature=temperature,
            sha256={
                file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in sorted(staging.iterdir())
            },
            credits=[source.credit for source in recipe.sources],
            validation=accuracy,
        )
        documents.write(card, staging / CARD)
        for file in staging.iterdir():
            file.replace(out / file.name)
    return card
