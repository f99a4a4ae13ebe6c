"""Run a model's parts with torch, which is how they reach a GPU."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from wastesort_ros.errors import InputError
from wastesort_ros.networks.hub import RegionEncoder
from wastesort_ros.networks.serving import FromBytes
from wastesort_ros.networks.stored import load_part
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.runtime import expert_features

BATCH = 64


def _usable(device: str) -> torch.device:
    try:
        return torch.zeros(1, device=device).device
    except (AssertionError, ImportError, RuntimeError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(
            f"cannot use the device {device!r} with torch {torch.__version__}: {cause}"
        ) from error


class TorchNetwork:
    def __init__(self, network: nn.Module, width: int, height: int, device: str) -> None:
        self.width, self.height, self._device = width, height, _usable(device)
        self._network = FromBytes(network).to(self._device).eval()

    @torch.no_grad()
    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        batches = torch.from_numpy(np.stack(pictures)).to(self._device).split(BATCH)
        return torch.cat([self._network(batch) for batch in batches]).cpu().numpy()


class Taught(nn.Module):
    """A classifier or an expert's head, followed by its lesson."""

    def __init__(self, network: nn.Module, lesson: np.ndarray, expert: bool) -> None:
        super().__init__()
        self.network, self.expert = network, expert
        self.register_buffer("lesson", torch.from_numpy(lesson))

    def forward(self, given: Tensor) -> Tensor:
        logits, embedding = self.network(given)
        features = expert_features(given) if self.expert else [embedding]
        return torch.cat([logits, *features], 1) @ self.lesson[:-1] + self.lesson[-1]


def load_encoder(name: str, size: int, device: str) -> TorchNetwork:
    return TorchNetwork(RegionEncoder(name, size), size, size, device)


def with_input(folder: ModelFolder, part: str, size: int | None) -> tuple[nn.Module, int, int]:
    """Return a part that takes pictures, with their width and height."""
    network, card = load_part(folder, part), folder.card
    if (lesson := folder.lesson(part)) is not None:
        network = Taught(network, lesson, expert=part == "expert")
    if part == "expert" and card.expert and size:
        network = nn.Sequential(RegionEncoder(card.expert.backbone, size), network)
    return network, *((size, size) if size else card.detector_input)  # type: ignore[misc]


def load_network(folder: ModelFolder, part: str, device: str, size: int | None) -> TorchNetwork:
    _usable(device)  # before anything slow
    return TorchNetwork(*with_input(folder, part, size), device)
