"""The companions. Each turns what vision/descriptors.py gives it into (items, members, classes) logits."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear, normalize

from wastesort_ros.vision.companion_design import Bag, Cnn, CompanionDesign
from wastesort_ros.vision.descriptors import textures

RBF_GAMMA = 1.0  # for unit vectors, whose squared distance is at most 2


class SmallCnn(nn.Module):
    def __init__(self, design: Cnn, size: int, classes: int) -> None:
        super().__init__()
        self.body, channels = nn.Sequential(), 3 if design.tones == "colour" else 1
        for layer in design.layers:
            self.body.append(
                nn.Conv2d(channels, channels := layer.channels, layer.kernel, layer.stride, layer.kernel // 2)
            )
            if design.batch_norm:
                self.body.append(nn.BatchNorm2d(channels))
            self.body.extend([nn.MaxPool2d(2), nn.ReLU()])  # the same as ReLU first, at a quarter of the cost
        flat = channels * design.last_side(size) ** 2
        self.body.extend([nn.Flatten(), nn.Linear(flat, design.dense), nn.ReLU(), nn.Dropout(design.dropout)])
        self.logits = nn.Linear(design.dense, classes)

    def forward(self, pictures: Tensor) -> Tensor:
        return self.logits(self.body(pictures.permute(0, 3, 1, 2).float() / 255))[:, None]


class Perceptron(nn.Module):
    """One hidden layer on standardised features."""

    def __init__(self, features: int, hidden: int, dropout: float, classes: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            # The large epsilon keeps a feature that hardly varies in training from swamping the rest later.
            nn.BatchNorm1d(features, eps=1e-3, affine=False),
            nn.Dropout(dropout),
            nn.Linear(features, hidden),
            nn.ReLU(),
        )
        self.logits = nn.Linear(hidden, classes)

    def forward(self, features: Tensor) -> Tensor:
        return self.logits(self.body(features))


class TextureVote(nn.Module):
    def __init__(self, lengths: list[int], hidden: int, dropout: float, classes: int) -> None:
        super().__init__()
        self.lengths = lengths
        self.members = nn.ModuleList(Perceptron(length, hidden, dropout, classes) for length in lengths)

    def forward(self, features: Tensor) -> Tensor:
        parts = features[:, 0].split(self.lengths, 1)
        return torch.stack([member(part) for member, part in zip(self.members, parts, strict=True)], 1)


class TokenHead(nn.Module):
    """Linear in a frozen backbone's token for the whole view, and the mean of its regions."""

    def __init__(self, channels: int, classes: int) -> None:
        super().__init__()
        self.standardise, self.logits = (
            nn.BatchNorm1d(2 * channels, affine=False),
            nn.Linear(2 * channels, classes),
        )

    def forward(self, tokens: Tensor) -> Tensor:
        features = torch.cat([tokens[:, 0].float(), tokens[:, 1:].mean(1).float()], 1)
        return self.logits(self.standardise(features))[:, None]


def root_sift(descriptors: Tensor) -> Tensor:
    return normalize(descriptors.float(), 1, -1).sqrt()


class BagOfFeatures(nn.Module):
    """One SVM for each class against the rest. scikit-learn finds the values; this holds and applies them."""

    def __init__(self, design: Bag, classes: int) -> None:
        super().__init__()
        self.kernel_name = design.kernel
        self.words, self.bias = nn.Buffer(torch.zeros(design.words, 128)), nn.Buffer(torch.zeros(classes))
        self.vectors, self.weights = (
            nn.Buffer(torch.zeros(0, design.words)),
            nn.Buffer(torch.zeros(classes, 0)),
        )

    def _load_from_state_dict(self, state: dict[str, Tensor], *rest: Any) -> None:  # noqa: ANN401
        """How many support vectors there are is known only from the weights."""
        self.vectors, self.weights = (torch.empty_like(state[name]) for name in ("vectors", "weights"))
        super()._load_from_state_dict(state, *rest)

    def histograms(self, descriptors: Tensor) -> Tensor:
        """Return unit vectors: the square root of each word's share."""
        nearest = linear(root_sift(descriptors), self.words, -self.words.square().sum(1) / 2).argmax(2)
        return (nearest[..., None] == torch.arange(len(self.words))).float().mean(1).sqrt()

    def kernel(self, histograms: Tensor, others: Tensor) -> Tensor:
        cosines = linear(histograms, others)
        if self.kernel_name == "rbf":
            return torch.exp(-RBF_GAMMA * (2 - 2 * cosines))
        return (1 + cosines) ** 3 if self.kernel_name == "polynomial" else cosines

    def forward(self, descriptors: Tensor) -> Tensor:
        return linear(self.kernel(self.histograms(descriptors), self.vectors), self.weights, self.bias)[
            :, None
        ]


def build(design: CompanionDesign, sample: np.ndarray, classes: int) -> nn.Module:
    """`sample` is one input."""
    if design.cnn:
        return SmallCnn(design.cnn, design.size, classes)
    if design.bag:
        return BagOfFeatures(design.bag, classes)
    if design.vote:
        lengths = list(map(len, textures(np.zeros((design.size, design.size, 3), np.uint8))))
        return TextureVote(lengths, design.vote.hidden, design.vote.dropout, classes)
    return TokenHead(sample.shape[1], classes)
