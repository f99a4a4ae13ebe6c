"""The detector: YOLOv7's neck on the fused backbone. It finds items, and may guess their classes."""

import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, interpolate, max_pool2d
from ultralytics.nn.modules import Conv as CBS
from ultralytics.nn.modules import Detect, RepConv

from wastesort_ros.networks.fusion import FusedBackbone
from wastesort_ros.networks.hub import HubBranch
from wastesort_ros.networks.layers import conv_bn_relu, scaled
from wastesort_ros.vision.architecture import Architecture


class ELAN(nn.Module):
    """Joins paths that are 1, 1, 2 and 3 convolutions long."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        hidden = outputs // 2
        self.split = CBS(inputs, 2 * hidden)
        self.second, self.third = CBS(hidden, hidden, 3), CBS(hidden, hidden, 3)
        self.join = CBS(4 * hidden, outputs)

    def forward(self, *maps: Tensor) -> Tensor:
        both = self.split(torch.cat(maps, 1))
        second = self.second(both.chunk(2, 1)[1])
        return self.join(torch.cat([both, second, self.third(second)], 1))


class MP(nn.Module):
    """Halves the resolution by pooling and by a strided convolution, side by side."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.pooled = nn.Sequential(nn.MaxPool2d(2), CBS(channels, channels))
        self.strided = nn.Sequential(CBS(channels, channels), CBS(channels, channels, 3, 2))

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.pooled(x), self.strided(x)], 1)


class SPPCSPC(nn.Module):
    """Pools over 5, 9 and 13 cells (three 5-cell pools in a row), beside a cross-stage shortcut."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        hidden = outputs // 2
        self.before = nn.Sequential(CBS(inputs, hidden), CBS(hidden, hidden, 3), CBS(hidden, hidden))
        self.after = nn.Sequential(CBS(4 * hidden, hidden), CBS(hidden, hidden, 3))
        self.shortcut, self.join = CBS(inputs, hidden), CBS(2 * hidden, outputs)

    def forward(self, x: Tensor) -> Tensor:
        pools = [self.before(x)]
        for _ in range(3):
            pools.append(max_pool2d(pools[-1], 5, 1, 2))
        return self.join(torch.cat([self.after(torch.cat(pools, 1)), self.shortcut(x)], 1))


class Head(Detect):
    legacy = True  # plain convolutions, which a CPU runs faster than depthwise ones
    export = True  # in eval mode, return the decoded boxes alone
    xyxy = True


class Guess(nn.Module):
    """Class logits at stride 16. They cost little, and spare the GCN the items that are plain to see."""

    def __init__(self, in16: int, in32: int, classes: int) -> None:
        super().__init__()
        self.features, self.logits = conv_bn_relu(in16 + in32, in32, 3), nn.Conv2d(in32, classes, 1)

    def forward(self, f16: Tensor, f32: Tensor) -> Tensor:
        return self.logits(self.features(torch.cat([f16, interpolate(f32, scale_factor=2.0)], 1)))


class ItemDetector(nn.Module):
    """In eval mode, gives (pictures, 5 + guesses, anchors): xyxy in input pixels, a score, class logits."""

    def __init__(self, shape: Architecture, classes: int, pretrained: bool = False) -> None:
        super().__init__()
        width = shape.head_width or shape.width
        self.backbone = FusedBackbone(shape, pretrained)
        for branch in self.backbone.branches:
            if isinstance(branch, HubBranch):
                branch.renormalises = True  # on fixed statistics, a long run blows its activations up
        in8, in16, in32 = self.backbone.channels
        c8, c16, c32 = (scaled(channels, width) for channels in (160, 320, 512))
        self.pyramid = SPPCSPC(in32, c32)
        self.narrow32, self.down_to16 = CBS(c32, c16), ELAN(c16 + in16, c16)
        self.narrow16, self.down_to8 = CBS(c16, c8), ELAN(c8 + in8, c8)
        self.halve8, self.up_to16 = MP(c8), ELAN(2 * c8 + c16, c16)
        self.halve16, self.up_to32 = MP(c16), ELAN(2 * c16 + c32, c32)
        # RepConvN is RepConv without the identity path.
        self.outputs = nn.ModuleList(RepConv(channels, channels, bn=False) for channels in (c8, c16, c32))
        self.head = Head(nc=1, reg_max=8, ch=(c8, c16, c32))
        self.head.stride = torch.tensor([8.0, 16.0, 32.0])
        self.head.bias_init()
        self.guess = Guess(in16, in32, classes) if shape.guesses else None

    def forward(self, pictures: Tensor) -> Tensor | dict[str, Tensor]:
        f8, f16, f32 = self.backbone(pictures)
        p32 = self.pyramid(f32)
        p16 = self.down_to16(interpolate(self.narrow32(p32), scale_factor=2.0), f16)
        p8 = self.down_to8(interpolate(self.narrow16(p16), scale_factor=2.0), f8)
        p16 = self.up_to16(self.halve8(p8), p16)
        p32 = self.up_to32(self.halve16(p16), p32)
        found = self.head([output(p) for output, p in zip(self.outputs, (p8, p16, p32), strict=True)])
        if self.guess is None:
            return found
        logits = self.guess(f16, f32)
        if isinstance(found, dict):
            return found | {"guesses": logits}
        at_anchors = interpolate(logits, scale_factor=2.0), logits, avg_pool2d(logits, 2)
        return torch.cat([found, torch.cat([each.flatten(2) for each in at_anchors], 2)], 1)

    def fold(self) -> None:
        """Merge each RepConvN into one convolution with the same output."""
        for output in self.outputs:
            output.fuse_convs()
            output.forward = output.forward_fuse
