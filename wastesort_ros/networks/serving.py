"""Wrap a network so that it takes pictures as OpenCV has them, and convert it for OpenVINO."""

import warnings

import openvino as ov
import torch
from torch import Tensor, nn


class FromBytes(nn.Module):
    """Takes (pictures, height, width, 3) BGR bytes and gives the network's first output."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pictures: Tensor) -> Tensor:
        output = self.network(pictures.permute(0, 3, 1, 2).float() / 255)
        return output[0] if isinstance(output, tuple) else output


def trace(
    network: nn.Module, width: int, height: int, resizable: bool = False
) -> torch.export.ExportedProgram:
    """A resizable program takes any number of square pictures, of any multiple of 32 pixels."""
    example, wrapped = (
        torch.zeros(1 + resizable, height, width, 3, dtype=torch.uint8),
        FromBytes(network).eval(),
    )
    side = 32 * torch.export.Dim("side", min=2, max=40)
    free = ({0: torch.export.Dim.DYNAMIC, 1: side, 2: side},) if resizable else None
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        wrapped(example)  # the detector's head lays out its anchors on the first call
        return torch.export.export(wrapped, (example,), dynamic_shapes=free)


def to_openvino(network: nn.Module, width: int, height: int, resizable: bool = False) -> ov.Model:
    shape = [-1, -1, -1, 3] if resizable else [1, height, width, 3]
    with warnings.catch_warnings(action="ignore"):
        return ov.convert_model(trace(network, width, height, resizable), input=shape)
