"""A model's parts in torch, and their weights as a model folder keeps them: 8 bits, scaled by channel."""

from functools import partial

import torch
from safetensors.torch import load, save
from timm.models._efficientnet_blocks import SqueezeExcite
from torch import Tensor, nn
from torch.nn.functional import linear

from wastesort_ros.errors import InputError
from wastesort_ros.networks.gcn import ExpertHead, ItemClassifier
from wastesort_ros.networks.yolov7 import ItemDetector
from wastesort_ros.vision.card import ModelFolder

MIN_PACKED = 2048  # weights in a tensor; smaller ones are kept exact


def build(part: str, shape: object, classes: int, pretrained: bool = False) -> nn.Module:
    if part == "detector":
        return ItemDetector(shape, classes, pretrained)  # type: ignore[arg-type]
    if part == "classifier":
        return ItemClassifier(shape, classes, pretrained)  # type: ignore[arg-type]
    return ExpertHead(shape, classes)  # type: ignore[arg-type]


def pack(network: nn.Module) -> bytes:
    tensors = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    for name, tensor in list(tensors.items()):
        if tensor.ndim > 1 and tensor.numel() >= MIN_PACKED and tensor.is_floating_point():
            scale = tensor.abs().amax(list(range(1, tensor.ndim)), keepdim=True).clamp(min=1e-12) / 127
            tensors[name], tensors[f"{name}.scale"] = (tensor / scale).round().to(torch.int8), scale
    return save(tensors)


def unpack(content: bytes) -> dict[str, Tensor]:
    tensors = load(content)
    for name in [name for name, tensor in tensors.items() if tensor.dtype == torch.int8]:
        tensors[name] = tensors[name] * tensors.pop(f"{name}.scale")
    return tensors


def load_part(folder: ModelFolder, part: str) -> nn.Module:
    """Return a part ready to run."""
    folder.require_weights()
    weights = unpack(folder.read(f"{part}.safetensors"))
    # A detector that was kept through a change of labels still guesses the old ones, unheeded.
    network = build(
        part, getattr(folder.card, part), len(weights.get("guess.logits.bias", folder.card.trained_labels))
    )
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        raise InputError(f"{folder.path}: the {part}'s weights do not fit its description") from error
    return ready(network)


def _gate_by_matrices(block: nn.Module, maps: Tensor) -> Tensor:
    """Squeeze-and-excite. OpenVINO keeps a matrix's weights in 8 bits, but not a float convolution's."""
    reduce, expand = block.conv_reduce, block.conv_expand
    squeezed = block.act1(linear(maps.mean((2, 3)), reduce.weight.flatten(1), reduce.bias))
    return maps * block.gate(linear(squeezed, expand.weight.flatten(1), expand.bias))[..., None, None]


def ready(network: nn.Module) -> nn.Module:
    """Give a trained part the form in which it runs fastest, with the same outputs."""
    if isinstance(network, ItemDetector):
        network.eval().fold()
    for module in network.modules():
        if type(module) is SqueezeExcite:
            module.forward = partial(_gate_by_matrices, module)
    return network.eval().requires_grad_(False)
