"""The training loop that every network shares."""

import time

import numpy as np
import torch
from rich.progress import Progress
from torch import Tensor, distributed, nn
from torch.nn.parallel import DistributedDataParallel

from wastesort_ros.errors import InputError
from wastesort_ros.training import machine
from wastesort_ros.training.checkpoint import Checkpoint
from wastesort_ros.training.recipe import Schedule

WARM_UP_STEPS = 150
DECAY_SHARE = 0.45  # of the steps; before that the rate is constant, so a run can be lengthened
COOL_DOWN_SHARE = 0.25  # of the steps done, added after an early stop to let the rate fall to zero
CHECKS = 20  # validations in a run
SAVE_SECONDS = 120

Figures = dict[str, float]


class Objective(nn.Module):
    """A network with its data and its loss."""

    network: nn.Module
    examples: int  # in one epoch
    settles = False  # whether batch norm is frozen while the rate falls

    def forward(self) -> tuple[Tensor, Figures]:
        """Return the loss on a new random batch, and any other figures to plot."""
        raise NotImplementedError

    def validate(self) -> Figures:
        """Return `val_loss` and any other figures; nothing if there is no validation data."""
        raise NotImplementedError


def _optimiser(network: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, weights in network.named_parameters():
        if weights.requires_grad:
            share = schedule.pretrained_rate if ".network." in name else 1
            groups.setdefault((share, schedule.weight_decay * (weights.ndim > 1)), []).append(weights)
    listed = [
        {"params": each, "share": share, "weight_decay": decay} for (share, decay), each in groups.items()
    ]
    if schedule.optimiser == "sgd":
        return torch.optim.SGD(listed, momentum=0.9, fused=True)
    if schedule.optimiser == "adam":
        return torch.optim.Adam(listed, fused=True)
    return torch.optim.AdamW(listed, betas=(0.9, 0.99), fused=True)


def has_stalled(history: list[Figures], patience: int | None) -> bool:
    losses = [entry["val_loss"] for entry in history if "val_loss" in entry]
    return bool(patience and losses and len(losses) - 1 - np.argmin(losses) >= patience)


def _set_training(objective: Objective, settled: bool) -> None:
    for module in objective.train().modules():
        if settled and isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            module.eval()


def fit(objective: Objective, schedule: Schedule, checkpoint: Checkpoint) -> None:
    """Train up to the schedule's last step, going on from the checkpoint if there is one."""
    network, (first, notes), name = objective.network, checkpoint.progress(), checkpoint.path.stem
    if first:
        checkpoint.load(network)
    network.to(machine.device(), memory_format=torch.channels_last)
    next_loss = DistributedDataParallel(objective) if distributed.is_initialized() else objective
    optimiser, planned = _optimiser(network, schedule), schedule.last_step(objective.examples)
    decay_from, last = notes.stop or (int(planned * (1 - DECAY_SHARE)), planned)
    step, recent, saved_at = first, [], time.monotonic()
    _set_training(objective, objective.settles and step > decay_from)
    with Progress(disable=machine.rank() > 0) as progress:
        bar = progress.add_task(name, total=last, completed=first)
        while (step := step + 1) <= last:
            # Warming up after a resume too rebuilds the optimiser's state, so none is stored.
            warmth = (step - first) / min(WARM_UP_STEPS, planned / 5)
            rate = schedule.learning_rate * min(1, warmth, (last - step + 1) / (last - decay_from))
            for group in optimiser.param_groups:
                group["lr"] = rate * group["share"]
            loss, figures = next_loss()
            if not loss.isfinite():
                raise InputError(f"the {name}'s loss is not finite at step {step}: lower its learning_rate")
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
            optimiser.step()
            recent.append({"loss": loss.item(), **figures})

            if checked := step % max(planned // CHECKS, 5) == 0 or step == last:
                entry = {key: np.mean([each[key] for each in recent]) for key in recent[0]}
                with torch.no_grad():
                    entry |= objective.eval().validate()
                notes.history.append({"step": step} | {key: round(float(entry[key]), 4) for key in entry})
                summary = ", ".join(f"{key} {value:.3f}" for key, value in entry.items())
                recent, stalled = [], machine.agreed(has_stalled(notes.history, schedule.patience))
                if stalled and step < decay_from:
                    decay_from, last = step, min(last, step + 1 + int(COOL_DOWN_SHARE * step))
                    notes = notes.model_copy(update={"stop": (decay_from, last)})
                    summary += "; no longer improving, so stopping early"
                if not machine.rank():
                    progress.print(f"{name}: step {step} of {last}, {summary}", soft_wrap=True)
            if checked or step == decay_from:
                _set_training(objective, objective.settles and step >= decay_from)
            if not machine.rank() and (checked or time.monotonic() > saved_at + SAVE_SECONDS):
                checkpoint.save(network, step, notes)
                saved_at = time.monotonic()
            progress.update(bar, total=last, completed=step)
