"""A network in training, as one safetensors file."""

from dataclasses import dataclass
from pathlib import Path

import torch
from pydantic import Field
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError


class Notes(Document):
    origin: str | None = None  # a digest of the architecture, labels and data
    stop: tuple[int, int] | None = None  # after an early stop: the first and last step of the cool-down
    history: list[dict[str, float]] = Field(default_factory=list)  # one entry for each check


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    origin: str | None = None

    def progress(self) -> tuple[int, Notes]:
        """Return the step reached."""
        if not self.path.exists():
            return 0, Notes(origin=self.origin)
        try:
            with safe_open(self.path, "pt") as file:
                step = int(file.get_tensor("step"))
                notes = Notes.model_validate_json((file.metadata() or {}).get("notes", "{}"))
        except (SafetensorError, ValueError) as error:
            raise InputError(f"{self.path} is damaged: {error}") from error
        if self.origin and notes.origin and self.origin != notes.origin:
            raise InputError(
                f"{self.path} was trained on other data, labels or layers: delete it, or name another "
                "--checkpoints folder"
            )
        return step, notes

    def load(self, network: nn.Module) -> None:
        tensors = load_file(self.path)
        try:
            network.load_state_dict({name: tensors[name] for name in network.state_dict()})
        except (KeyError, RuntimeError) as error:
            raise InputError(f"{self.path} holds other layers than the recipe describes") from error

    def save(self, network: nn.Module, step: int, notes: Notes) -> None:
        tensors = {name: tensor.contiguous().cpu() for name, tensor in network.state_dict().items()}
        partial = self.path.with_suffix(".part")
        save_file({**tensors, "step": torch.tensor(step)}, partial, {"notes": notes.model_dump_json()})
        partial.replace(self.path)
