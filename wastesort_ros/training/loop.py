"""The training loop that every network shares."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from wastesort_ros.training.recipe import Schedule

WARM_UP_STEPS = 150
DECAY_SHARE = 0.45  # of the steps; before that the rate is constant, so a run can be lengthened
SAVE_SECONDS = 120


def to_input(pictures: np.ndarray) -> Tensor:
    """Turn (pictures, height, width, 3) BGR bytes into network input."""
    return torch.from_numpy(pictures).permute(0, 3, 1, 2) / 255


def mixed_precision() -> torch.autocast:
    """bfloat16 doubles the speed on processors that have it, and is far slower on the rest."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported())


def step_reached(checkpoint: Path) -> int:
    return int(load_file(checkpoint)["step"]) if checkpoint.exists() else 0


def load_weights(network: nn.Module, checkpoint: Path) -> None:
    tensors = load_file(checkpoint)
    network.load_state_dict({name: tensors[name] for name in network.state_dict()})


def fit(network: nn.Module, next_loss: Callable[[], Tensor], schedule: Schedule, checkpoint: Path) -> None:
    """Train up to the schedule's last step, going on from the checkpoint if there is one."""
    if first := step_reached(checkpoint):
        load_weights(network, checkpoint)
    network.to(memory_format=torch.channels_last).train()
    trained = [weights for weights in network.parameters() if weights.requires_grad]
    groups = [
        {
            "params": [weights for weights in trained if weights.ndim > 1],
            "weight_decay": schedule.weight_decay,
        },
        {"params": [weights for weights in trained if weights.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    losses, saved_at = [], time.monotonic()
    with Progress() as progress:
        for step in progress.track(range(first + 1, schedule.steps + 1), description=checkpoint.stem):
            # Warming up after a resume too rebuilds the optimiser's state, so none is stored.
            remaining = (1 - (step - 1) / schedule.steps) / DECAY_SHARE
            for group in optimiser.param_groups:
                group["lr"] = schedule.learning_rate * min(1, (step - first) / WARM_UP_STEPS, remaining)
            loss = next_loss()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(trained, 5.0, foreach=True)
            optimiser.step()
            losses.append(loss.item())
            if step == schedule.steps or time.monotonic() > saved_at + SAVE_SECONDS:
                tensors = {name: tensor.contiguous() for name, tensor in network.state_dict().items()}
                save_file({**tensors, "step": torch.tensor(step)}, partial := checkpoint.with_suffix(".part"))
                partial.replace(checkpoint)
                progress.print(
                    f"{checkpoint.stem}: step {step} of {schedule.steps}, loss {np.mean(losses):.3f}"
                )
                losses, saved_at = [], time.monotonic()
