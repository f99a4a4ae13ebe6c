"""SqueezeNet: eight fire modules."""

import torch
from torch import Tensor, nn

from wastesort_ros.networks.layers import conv_bn_relu, scaled

# (squeeze, expand) channels of the fire modules at strides 8, 16 and 32.
STAGES = (((16, 64), (16, 64)), ((32, 128), (32, 128)), ((48, 192), (48, 192), (64, 256), (64, 256)))


class Fire(nn.Module):
    def __init__(self, inputs: int, squeeze: int, expand: int) -> None:
        super().__init__()
        self.squeeze = conv_bn_relu(inputs, squeeze)
        self.expand_1x1 = conv_bn_relu(squeeze, expand)
        self.expand_3x3 = conv_bn_relu(squeeze, expand, 3)
        self.bypass = inputs == 2 * expand

    def forward(self, x: Tensor) -> Tensor:
        squeezed = self.squeeze(x)
        expanded = torch.cat([self.expand_1x1(squeezed), self.expand_3x3(squeezed)], 1)
        return x + expanded if self.bypass else expanded


class SqueezeNetBranch(nn.Module):
    def __init__(self, inputs: int, width: float) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        self.channels: tuple[int, ...] = ()
        for fires in STAGES:
            stage = nn.Sequential(nn.MaxPool2d(2))
            for squeeze, expand in fires:
                # The squeeze layers are already thin, so they shrink half as fast.
                stage.append(Fire(inputs, scaled(squeeze, min(1, 2 * width)), scaled(expand, width)))
                inputs = 2 * scaled(expand, width)
            self.stages.append(stage)
            self.channels += (inputs,)

    def forward(self, x: Tensor) -> list[Tensor]:
        return [x := stage(x) for stage in self.stages]
