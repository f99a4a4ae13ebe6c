"""VGG16 with shortcut connections and an extra two-convolution block."""

import timm
import torch
from torch import Tensor, nn

from wastesort_ros.networks.hub import Normalise, from_hub
from wastesort_ros.networks.layers import conv_bn, conv_bn_relu, scaled


class ShortcutBlock(nn.Module):
    """3x3 convolutions, with the output of the first added to that of the last."""

    def __init__(self, inputs: int, outputs: int, convolutions: int) -> None:
        super().__init__()
        self.first = conv_bn_relu(inputs, outputs, 3)
        middle = [conv_bn_relu(outputs, outputs, 3) for _ in range(convolutions - 2)]
        self.rest = nn.Sequential(*middle, conv_bn(outputs, outputs, 3))

    def forward(self, x: Tensor) -> Tensor:
        x = self.first(x)
        return (x + self.rest(x)).relu_()


class VggBranch(nn.Module):
    """Blocks 2 to 5 and the extra block; block 1 is the stem that the branches share."""

    def __init__(self, inputs: int, width: float) -> None:
        super().__init__()
        c4, c8, c16, c32 = (scaled(channels, width) for channels in (128, 256, 512, 512))
        self.channels = (c8, c16, c32)
        self.stages = nn.ModuleList(
            [
                nn.Sequential(ShortcutBlock(inputs, c4, 2), nn.MaxPool2d(2), ShortcutBlock(c4, c8, 3)),
                nn.Sequential(nn.MaxPool2d(2), ShortcutBlock(c8, c16, 3)),
                nn.Sequential(nn.MaxPool2d(2), ShortcutBlock(c16, c32, 3), ShortcutBlock(c32, c32, 2)),
            ]
        )

    def forward(self, x: Tensor) -> list[Tensor]:
        return [x := stage(x) for stage in self.stages]


class ImageNetVggBranch(nn.Module):
    """VGG16 at full resolution with ImageNet's weights, frozen up to block 4, and the extra block."""

    channels = (512, 512, 512)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        layers = from_hub(timm.create_model, "vgg16.tv_in1k", pretrained=pretrained).features
        self.frozen = nn.Sequential(Normalise(), *layers[:23]).requires_grad_(False)
        self.network = nn.ModuleList([layers[23:26], layers[26:29]])  # block 5: its first layer, the rest
        # The shortcut opens as it learns; open from the start, it would spoil the pretrained features.
        self.shortcut = nn.Parameter(torch.zeros(512))
        self.extra = nn.Sequential(nn.MaxPool2d(2), ShortcutBlock(512, 512, 2))

    def forward(self, pictures: Tensor) -> list[Tensor]:
        f8 = self.frozen(pictures)
        x = self.network[0](f8)
        f16 = (self.shortcut[:, None, None] * x + self.network[1](x)).relu_()
        return [f8, f16, self.extra(f16)]
