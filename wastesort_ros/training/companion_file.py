"""Write a trained companion as the one ONNX file that its folder holds."""

from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import from_array, to_array
from safetensors.numpy import load
from torch import nn

from wastesort_ros.networks import stored
from wastesort_ros.networks.onnx_files import to_onnx
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.companion import untrained
from wastesort_ros.training.job import Job
from wastesort_ros.vision.companion import NETWORK


def _pack_weights(graph: onnx.GraphProto) -> None:
    """Keep them in 8 bits, as every model's are. NNCF's ONNX form of a convolution does not load."""
    floats = [each for each in graph.initializer if each.data_type == onnx.TensorProto.FLOAT]
    packed = load(stored.pack(nn.ParameterList(torch.tensor(to_array(each)) for each in floats)))
    for number, weights in enumerate(floats):
        if (scale := packed.get(f"{number}.scale")) is not None:
            parts = [f"{weights.name}.{part}" for part in ("int8", "scale")]
            graph.node.insert(0, onnx.helper.make_node("DequantizeLinear", parts, [weights.name], axis=0))
            weights.CopyFrom(from_array(packed[str(number)], parts[0]))
            graph.initializer.append(from_array(scale.ravel(), parts[1]))


def write_companion(job: Job, checkpoint: Checkpoint, folder: Path) -> None:
    part = job.recipe.companion
    assert part
    network, blank = untrained(job, part)
    checkpoint.load(network)
    leaning = torch.tensor([part.leaning.get(label, 0.0) for label in job.labels])
    network.register_forward_hook(lambda _network, _inputs, logits: logits + leaning)
    example = torch.from_numpy(blank)
    example = example.float() if example.is_floating_point() else example  # cached features are in halves
    model = to_onnx(torch.export.export(network.eval(), (example,)), "inputs").model_proto
    _pack_weights(model.graph)
    onnx.save(model, folder / NETWORK)
