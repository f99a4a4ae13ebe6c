"""Pretrained backbones from the Hugging Face hub."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Self

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d, interpolate

from wastesort_ros.errors import InputError

REGION_GRID = 3  # an expert's patches are pooled to this many regions a side
DEPTHS = (1, 0.75, 0.5)  # shares of its layers; the earlier ones keep more of a material's texture

logging.getLogger("timm").setLevel(logging.ERROR)  # it warns of the head that a backbone leaves out


def from_hub(load: Callable[..., Any], name: str, **options: object) -> Any:  # noqa: ANN401
    try:
        return load(name, **options)
    except (OSError, RuntimeError, ValueError) as error:
        raise InputError(f"cannot load the backbone {name!r} from the Hugging Face hub: {error}") from error


class Normalise(nn.Module):
    """Turns BGR in [0, 1] into the RGB that a backbone was trained on. The defaults are ImageNet's."""

    def __init__(
        self, mean: Sequence[float] = (0.485, 0.456, 0.406), std: Sequence[float] = (0.229, 0.224, 0.225)
    ) -> None:
        super().__init__()
        gains = 1 / torch.tensor(std)
        # One small convolution runs faster in int8 than a flip, a shift and a scale.
        self.register_buffer("kernel", gains.diag().flip(1)[..., None, None])
        self.register_buffer("shift", -torch.tensor(mean) * gains)

    def forward(self, pictures: Tensor) -> Tensor:
        return torch.conv2d(pictures, self.get_buffer("kernel"), self.get_buffer("shift"))


class HubBranch(nn.Module):
    """A backbone's last three maps. What feeds the first stays frozen, which halves the cost of training."""

    network: Any
    renormalises = False  # whether the layers that learn also update their batch norm

    def freeze_early_layers(self, size: int) -> None:
        self.depthwise = any(getattr(module, "groups", 1) > 1 for module in self.modules())
        maps = self.train()(torch.zeros(1, 3, size, size))
        self.channels = tuple(features.shape[1] for features in maps)
        maps[0].sum().backward()
        for weights in self.parameters():
            weights.requires_grad, weights.grad = weights.grad is None, None

    def train(self, mode: bool = True) -> Self:
        super().train(False)
        for module in self.modules():
            if self.renormalises and isinstance(module, nn.BatchNorm2d) and module.weight.requires_grad:
                module.train(mode)
        return self

    def maps(self, pictures: Tensor) -> list[Tensor]:
        raise NotImplementedError

    def forward(self, pictures: Tensor) -> list[Tensor]:
        if self.depthwise and torch.is_autocast_enabled("cpu"):
            with torch.autocast("cpu", enabled=False):  # such layers train at half speed in bfloat16
                return self.maps(pictures)
        return self.maps(pictures)


class TimmBranch(HubBranch):
    def __init__(self, name: str, size: int, pretrained: bool) -> None:
        super().__init__()
        known = from_hub(timm.get_pretrained_cfg, name)
        self.fixed = {"img_size": size} if known and known.fixed_input_size else {}
        self.network = from_hub(
            timm.create_model,
            name,
            pretrained=pretrained,
            features_only=True,
            out_indices=(-3, -2, -1),
            **self.fixed,
        )
        self.normalise = Normalise(self.network.pretrained_cfg["mean"], self.network.pretrained_cfg["std"])
        self.freeze_early_layers(size)

    def maps(self, pictures: Tensor) -> list[Tensor]:
        if self.fixed:
            pictures = interpolate(pictures, self.fixed["img_size"], mode="bilinear")
        maps = self.network(self.normalise(pictures))
        if getattr(self.network, "output_fmt", None) == "NHWC":
            return [features.permute(0, 3, 1, 2) for features in maps]
        return list(maps)


class TransformersBranch(HubBranch):
    def __init__(self, name: str, size: int) -> None:
        from transformers import AutoBackbone

        super().__init__()
        self.network = from_hub(
            AutoBackbone.from_pretrained,
            name,
            out_indices=[-3, -2, -1],
            use_safetensors=True,
            trust_remote_code=False,
        )
        self.normalise = Normalise()
        self.freeze_early_layers(size)

    def maps(self, pictures: Tensor) -> list[Tensor]:
        return list(self.network(self.normalise(pictures)).feature_maps)


def hub_branch(name: str, size: int, pretrained: bool) -> HubBranch:
    """`name` is a timm model, with or without `timm/`, or `owner/model` in transformers' format."""
    name = name.removeprefix("timm/")
    return TransformersBranch(name, size) if "/" in name else TimmBranch(name, size, pretrained)


class RegionEncoder(nn.Module):
    """A frozen vision transformer. Gives (pictures, 1 + regions, channels): the whole, then each region.

    The channels of each of DEPTHS follow one another.
    """

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self.network = from_hub(timm.create_model, name, pretrained=True, num_classes=0, img_size=size)
        self.normalise = Normalise(self.network.pretrained_cfg["mean"], self.network.pretrained_cfg["std"])
        self.requires_grad_(False).eval()

    def forward(self, pictures: Tensor) -> Tensor:
        layers = [round(share * len(self.network.blocks)) - 1 for share in reversed(DEPTHS)]
        found = self.network.forward_intermediates(
            self.normalise(pictures), layers, return_prefix_tokens=True, norm=True, intermediates_only=True
        )
        patches, prefixes = zip(*reversed(found), strict=True)
        regions = adaptive_avg_pool2d(torch.cat(patches, 1), REGION_GRID).flatten(2).transpose(1, 2)
        return torch.cat([torch.cat(prefixes, 2)[:, :1], regions], 1)
