"""The backbone: several branches, fused at each scale by the entropy of their features."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot

from wastesort_ros.networks.hub import hub_branch
from wastesort_ros.networks.layers import conv_bn_relu, resized, scaled
from wastesort_ros.networks.nasnet import NasNetBranch
from wastesort_ros.networks.squeezenet import SqueezeNetBranch
from wastesort_ros.networks.vgg import ImageNetVggBranch, VggBranch
from wastesort_ros.vision.architecture import Architecture

STEM_BRANCHES = {"vgg": VggBranch, "squeezenet": SqueezeNetBranch, "nasnet": NasNetBranch}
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
    """Brings each branch's map to one shape and sums them: by entropy, the lowest alone, or evenly."""

    def __init__(self, inputs: Sequence[int], outputs: int, rule: str = "entropy") -> None:
        super().__init__()
        self.projections = nn.ModuleList(conv_bn_relu(channels, outputs) for channels in inputs)
        self.rule = rule

    def weights(self, maps: Sequence[Tensor]) -> Tensor:
        if self.rule == "mean" or len(maps) == 1:
            return maps[0].new_full((1, len(maps)), 1 / len(maps))
        weights = entropy_weights(maps)
        if self.rule == "lowest":
            chosen = one_hot(weights.argmax(1), len(maps)).to(weights.dtype)
            # The soft weights' gradient lets a branch that lost learn to win.
            return chosen + (weights - weights.detach()) if self.training else chosen
        return weights

    def forward(self, maps: Sequence[Tensor], size: Sequence[int]) -> Tensor:
        maps = [project(features) for project, features in zip(self.projections, maps, strict=True)]
        maps = [resized(features, size) for features in maps]
        weights = self.weights(maps).to(maps[0].dtype)[..., None, None]
        first, *others = (features * weights[:, i : i + 1] for i, features in enumerate(maps))
        return sum(others, first)


class FusedBackbone(nn.Module):
    """Maps BGR pictures in [0, 1] to features at strides 8, 16 and 32.

    `pretrained` fetches the hub branches' weights; leave it off when stored ones are loaded next.
    """

    def __init__(self, shape: Architecture, pretrained: bool) -> None:
        super().__init__()
        first, stem = max(16, scaled(64, shape.width)), max(32, scaled(64, shape.width))
        self.on_stem = [name in STEM_BRANCHES for name in shape.branches]
        self.stem = nn.Sequential()
        if any(self.on_stem):
            self.stem.extend(nn.Sequential(conv_bn_relu(3, first, 3, 2), conv_bn_relu(first, stem, 3, 2)))

        def branch(name: str) -> nn.Module:
            if name in STEM_BRANCHES:
                return STEM_BRANCHES[name](stem, shape.width)
            if name == "vgg-imagenet":
                return ImageNetVggBranch(pretrained)
            return hub_branch(name, shape.size, pretrained)

        self.branches = nn.ModuleList(map(branch, shape.branches))
        self.channels = tuple(scaled(each, shape.head_width or shape.width) for each in (256, 512, 768))
        self.fusions = nn.ModuleList(
            EntropyFusion([each.channels[scale] for each in self.branches], outputs, shape.fusion)
            for scale, outputs in enumerate(self.channels)
        )

    def forward(self, pictures: Tensor) -> list[Tensor]:
        x, (height, width) = self.stem(pictures), pictures.shape[2:]
        maps = [each(x if on else pictures) for each, on in zip(self.branches, self.on_stem, strict=True)]
        return [
            fuse([each[scale] for each in maps], (height // stride, width // stride))
            for scale, (fuse, stride) in enumerate(zip(self.fusions, (8, 16, 32), strict=True))
        ]
