"""Pieces that every branch uses."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn.functional import interpolate


def scaled(channels: int, width: float) -> int:
    """Scale a paper's channel count, to a multiple of 8 as the processor's kernels prefer."""
    return max(8, round(channels * width / 8) * 8)


def conv_bn(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs)
    )


def conv_bn_relu(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
    return conv_bn(inputs, outputs, kernel, stride).append(nn.ReLU(inplace=True))


def resized(features: Tensor, size: Sequence[int]) -> Tensor:
    return (
        features if tuple(features.shape[2:]) == tuple(size) else interpolate(features, size, mode="bilinear")
    )
