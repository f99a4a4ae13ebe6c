"""The backbone: three branches, fused at each scale by the entropy of their features."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from wastesort_ros.networks.layers import conv_bn_relu, scaled
from wastesort_ros.networks.nasnet import NasNetBranch
from wastesort_ros.networks.squeezenet import SqueezeNetBranch
from wastesort_ros.networks.vgg import VggBranch

TEMPERATURE = 0.2  # an entropy lower by this much earns e times the weight


def entropy_weights(maps: Sequence[Tensor]) -> Tensor:
    """Return (pictures, branches) weights that sum to 1 and favour low entropy.

    With p_c a branch's share of activation in channel c of one picture, H = -sum(p log p) / log(channels).
    """
    activation = torch.stack([features.mean((2, 3)) for features in maps], 1).float() + 1e-4
    share = activation / activation.sum(2, keepdim=True)
    entropy = -(share * share.log()).sum(2) / math.log(maps[0].shape[1])
    return (-entropy / TEMPERATURE).softmax(1)


class EntropyFusion(nn.Module):
    def __init__(self, inputs: Sequence[int], outputs: int) -> None:
        super().__init__()
        self.projections = nn.ModuleList(conv_bn_relu(channels, outputs) for channels in inputs)

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        maps = [project(features) for project, features in zip(self.projections, maps, strict=True)]
        weights = entropy_weights(maps).to(maps[0].dtype)[..., None, None]
        first, *others = (features * weights[:, i : i + 1] for i, features in enumerate(maps))
        return sum(others, first)


class FusedBackbone(nn.Module):
    """Maps pictures in [0, 1] to features at strides 8, 16 and 32. Width 1 has the papers' channels."""

    def __init__(self, width: float) -> None:
        super().__init__()
        first, stem = max(16, scaled(64, width)), max(32, scaled(64, width))
        self.stem = nn.Sequential(conv_bn_relu(3, first, 3, 2), conv_bn_relu(first, stem, 3, 2))
        self.branches = nn.ModuleList(
            kind(stem, width) for kind in (VggBranch, SqueezeNetBranch, NasNetBranch)
        )
        self.channels = tuple(scaled(channels, width) for channels in (256, 512, 768))
        self.fusions = nn.ModuleList(
            EntropyFusion([branch.channels[scale] for branch in self.branches], outputs)
            for scale, outputs in enumerate(self.channels)
        )

    def forward(self, pictures: Tensor) -> list[Tensor]:
        x = self.stem(pictures)
        scales = zip(*(branch(x) for branch in self.branches), strict=True)
        return [fuse(maps) for fuse, maps in zip(self.fusions, scales, strict=True)]
