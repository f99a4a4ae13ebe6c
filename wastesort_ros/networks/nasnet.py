"""NASNet-A: a reduction cell and a normal cell at each scale."""

import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, conv2d, max_pool2d

from wastesort_ros.networks.layers import conv_bn, conv_bn_relu, scaled


class Separable(nn.Module):
    """A depthwise convolution, then a pointwise one."""

    def __init__(self, channels: int, kernel: int, stride: int = 1) -> None:
        super().__init__()
        self.depthwise = nn.Conv2d(
            channels, channels, kernel, stride, kernel // 2, groups=channels, bias=False
        )
        self.pointwise, self.norm = conv_bn(channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        # As one convolution with the product of the two kernels: the same result, and at these widths
        # several times faster to train on a CPU.
        kernel = self.pointwise.weight * self.depthwise.weight.transpose(0, 1)
        return self.norm(conv2d(x, kernel, None, self.depthwise.stride, self.depthwise.padding))


class ReductionCell(nn.Module):
    """Halves the resolution of its two inputs and gives 4 x `filters` channels."""

    def __init__(self, previous: int, current: int, filters: int) -> None:
        super().__init__()
        self.fit_previous, self.fit_current = conv_bn_relu(previous, filters), conv_bn_relu(current, filters)
        self.current_5, self.previous_5 = Separable(filters, 5, 2), Separable(filters, 5, 2)
        self.previous_7a, self.previous_7b = Separable(filters, 7, 2), Separable(filters, 7, 2)
        self.first_3 = Separable(filters, 3)

    def forward(self, previous: Tensor, current: Tensor) -> Tensor:
        previous, current = self.fit_previous(previous), self.fit_current(current)
        peak = max_pool2d(current, 3, 2, 1)
        first = self.current_5(current) + self.previous_7a(previous)
        second = peak + self.previous_7b(previous)
        third = avg_pool2d(current, 3, 2, 1) + self.previous_5(previous)
        fourth = avg_pool2d(first, 3, 1, 1) + second
        fifth = self.first_3(first.relu()) + peak
        return torch.cat([second, third, fourth, fifth], 1).relu_()


class NormalCell(nn.Module):
    """Keeps the resolution of `current`, half that of `previous`, and gives 6 x `filters` channels."""

    def __init__(self, previous: int, current: int, filters: int) -> None:
        super().__init__()
        self.fit_previous = nn.Sequential(nn.AvgPool2d(2), *conv_bn_relu(previous, filters))
        self.fit_current = conv_bn_relu(current, filters)
        self.current_5, self.previous_5 = Separable(filters, 5), Separable(filters, 5)
        self.previous_3a, self.previous_3b = Separable(filters, 3), Separable(filters, 3)
        self.current_3 = Separable(filters, 3)

    def forward(self, previous: Tensor, current: Tensor) -> Tensor:
        previous, current = self.fit_previous(previous), self.fit_current(current)
        blocks = [
            previous,
            self.current_5(current) + self.previous_3a(previous),
            self.previous_5(previous) + self.previous_3b(previous),
            avg_pool2d(current, 3, 1, 1) + previous,
            2 * avg_pool2d(previous, 3, 1, 1),
            self.current_3(current) + current,
        ]
        return torch.cat(blocks, 1).relu_()


class NasNetBranch(nn.Module):
    def __init__(self, inputs: int, width: float) -> None:
        super().__init__()
        self.reductions, self.normals = nn.ModuleList(), nn.ModuleList()
        self.channels: tuple[int, ...] = ()
        previous = current = inputs
        for filters in (scaled(channels, width) for channels in (44, 88, 176)):
            self.reductions.append(ReductionCell(previous, current, filters))
            self.normals.append(NormalCell(current, 4 * filters, filters))
            previous, current = 4 * filters, 6 * filters
            self.channels += (current,)

    def forward(self, x: Tensor) -> list[Tensor]:
        previous, maps = x, []
        for reduction, normal in zip(self.reductions, self.normals, strict=True):
            previous = reduction(previous, x)
            x = normal(x, previous)
            maps.append(x)
        return maps
