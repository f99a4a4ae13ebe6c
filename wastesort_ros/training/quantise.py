"""Turn a trained part into the OpenVINO model that a CPU runs."""

import logging
from collections.abc import Iterable

import nncf
import numpy as np
import openvino as ov
import torch
from torch import nn

from wastesort_ros.networks.hub import REGION_GRID
from wastesort_ros.networks.serving import to_openvino
from wastesort_ros.training.data.crop_set import cut_crops, view
from wastesort_ros.training.data.examples import Example, spread
from wastesort_ros.training.job import Job
from wastesort_ros.vision.architecture import Architecture
from wastesort_ros.vision.crops import fit_picture
from wastesort_ros.vision.pictures import read_picture

SAMPLES = 48  # from each source


def _first_depthwise_layers(model: ov.Model) -> set[str]:
    """Return what leads to the second depthwise convolution, where channels differ too much for one scale."""
    pending = [op for op in model.get_ordered_ops() if op.get_type_name() == "GroupConvolution"][1:2]
    names = set()
    while pending:
        if (name := (op := pending.pop()).get_friendly_name()) not in names:
            names.add(name)
            pending += [source.get_node() for source in op.input_values()]
    return names


def _to_int8(model: ov.Model, pictures: list[np.ndarray], exact: Iterable[str] = ()) -> ov.Model:
    # Only feature maps gain from int8. The entropies, the graph layers and box decoding need the precision.
    shapes = {op.get_friendly_name(): op.get_output_partial_shape(0) for op in model.get_ops()}
    exact = [
        *exact,
        *(name for name, shape in shapes.items() if len(shape) != 4 or shape[1] == ov.Dimension(1)),
    ]
    nncf.set_log_level(logging.ERROR)
    model = nncf.quantize(
        model,
        nncf.Dataset([picture[None] for picture in pictures]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(pictures),
        ignored_scope=nncf.IgnoredScope(names=sorted(exact), validate=False),
    )
    # Of the layers left in float, those that take one vector hold half of a MobileNet's weights.
    others = [op.get_friendly_name() for op in model.get_ops() if len(op.get_output_partial_shape(0)) != 2]
    return nncf.compress_weights(model, ignored_scope=nncf.IgnoredScope(names=others, validate=False))


def _sample(examples: list[Example], count: int) -> list[Example]:
    return [examples[index] for index in np.random.default_rng(0).permutation(len(examples))[:count]]


def detector(network: nn.Module, job: Job, width: int, height: int) -> ov.Model:
    examples = [e for each in job.data if each.source.detector_share for e in _sample(each.train, SAMPLES)]
    scenes = [fit_picture(read_picture(example.path), width, height)[0] for example in examples]
    return _to_int8(to_openvino(network, width, height), scenes)


def classifier(network: nn.Module, job: Job, shape: Architecture) -> ov.Model:
    views = []
    for each in job.data:
        crops = cut_crops(each.source, _sample([e for e in each.train if e.labels], SAMPLES), job.labels)
        views += [view(stored, crops.size(shape)) for stored in spread(list(crops.crops), SAMPLES)]
    model = to_openvino(network, shape.size, shape.size, resizable=bool(shape.photo_size))
    return _to_int8(model, views, _first_depthwise_layers(model))


def expert(network: nn.Module) -> ov.Model:
    tokens = torch.zeros(1, 1 + REGION_GRID**2, network.whole.in_features)
    program = torch.export.export(
        nn.Sequential(network), (tokens,)
    )  # at the top, `graph` is torch's own name
    model = ov.convert_model(program, input=list(tokens.shape))
    model.remove_result(model.get_results()[1])  # the embedding
    return nncf.compress_weights(model)
