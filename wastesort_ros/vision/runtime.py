"""Run the parts of a model: on the processor with OpenVINO, or on a GPU with torch."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
import openvino as ov

from wastesort_ros.errors import InputError, needs_training_packages
from wastesort_ros.vision.card import ModelFolder


class Network(Protocol):
    """Gives one output for each (height, width, 3) BGR picture of its own size."""

    width: int
    height: int

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray: ...


class CpuNetwork:
    """With `side_by_side`, each thread takes its own input; small networks gain little from sharing one."""

    def __init__(self, model: ov.Model, threads: int, side_by_side: bool = False) -> None:
        self.height, self.width = list(model.input().shape)[1:3]
        threads = threads or len(os.sched_getaffinity(0))
        settings = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": threads if side_by_side else 1,
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round box corners by whole pixels
            "DYNAMIC_QUANTIZATION_GROUP_SIZE": 128,
            "ENABLE_CPU_PINNING": False,
        }
        compiled = ov.Core().compile_model(model, "CPU", settings)
        self._requests = [compiled.create_infer_request() for _ in range(2 * threads * side_by_side or 1)]
        self._shape = list(model.output().shape)[1:]

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        outputs, lanes = np.empty((len(pictures), *self._shape), np.float32), len(self._requests)
        for index in range(len(pictures) + lanes):
            request = self._requests[index % lanes]
            if index >= lanes:
                request.wait()
                outputs[index - lanes] = request.get_output_tensor().data
            if index < len(pictures):
                request.get_input_tensor().data[:] = pictures[index]
                request.start_async()
        return outputs


class CpuExpert:
    def __init__(self, encoder: Network, head: Network) -> None:
        self._encoder, self._head, self.width, self.height = encoder, head, encoder.width, encoder.height

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        return self._head(list(self._encoder(pictures)))


def load_encoder(name: str, size: int, threads: int = 0, device: str = "cpu") -> Network:
    """Return a frozen backbone from the hub. Its OpenVINO form is made once, and kept in the user's cache."""
    if device != "cpu":
        with needs_training_packages("a GPU"):
            from wastesort_ros.networks import on_torch
        return on_torch.load_encoder(name, size, device)
    cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    folder = Path(cache, "wastesort_ros/backbones", f"{name}-{size}")
    if not folder.exists():
        print(f"fetching {name} from the Hugging Face hub into {folder}, once", file=sys.stderr)
        # In a process of its own, so that this one never holds torch's memory.
        command = [sys.executable, "-m", "wastesort_ros.networks.build_encoder", name, str(size), str(folder)]
        if (built := subprocess.run(command, capture_output=True, text=True, check=False)).returncode:
            raise InputError(built.stderr.strip().rpartition("\n")[2] or f"building {folder} was killed")
    try:
        return CpuNetwork(ov.Core().read_model(folder / "encoder.xml"), threads)
    except RuntimeError as error:
        raise InputError(f"{folder} is damaged: delete it, and it will be made again") from error


def load_network(
    folder: ModelFolder, part: str, threads: int, device: str, size: int | None = None
) -> Network:
    """`size` is the side of a classifier's or an expert's input."""
    if device != "cpu":
        with needs_training_packages("a GPU"):
            from wastesort_ros.networks import on_torch
        return on_torch.load_network(folder, part, device, size)
    model = ov.Core().read_model(folder.read(f"{part}.xml"), folder.read(f"{part}.bin"))
    if part == "expert" and folder.card.expert and size:
        return CpuExpert(load_encoder(folder.card.expert.backbone, size, threads), CpuNetwork(model, 1))
    if model.is_dynamic():
        model.reshape([1, size, size, 3])
    return CpuNetwork(model, threads, side_by_side=part == "classifier")
