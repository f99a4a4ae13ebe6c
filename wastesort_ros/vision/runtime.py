"""Run the parts of a model: on the processor with OpenVINO, or on a GPU with torch."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import Protocol

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from wastesort_ros import extras, shipped
from wastesort_ros.errors import InputError
from wastesort_ros.user_folders import cache_folder
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.compiled import compile_once, core
from wastesort_ros.vision.side_by_side import lane_count

SMALL = 8e6  # bytes of weights; such a network loses more than it gains by sharing one input among threads


class Network(Protocol):
    """Gives one output for each (height, width, 3) BGR picture of its own size."""

    width: int
    height: int

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray: ...


def _settings(threads: int, lanes: int, scale_groups: int = 0) -> dict[str, object]:
    """`lanes` inputs run side by side, each on `threads` threads; 0 is every core."""
    return {
        "INFERENCE_NUM_THREADS": threads * lanes,
        "NUM_STREAMS": lanes,
        "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round box corners by whole pixels
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": scale_groups,
        # In a virtual machine, lanes that are not pinned wake on one core.
        "ENABLE_CPU_PINNING": 1 < lanes == len(os.sched_getaffinity(0)),
    }


class _Slots(threading.local):
    """One thread's requests, with views of their memory."""

    def __init__(self, compiled: ov.CompiledModel, count: int) -> None:
        self.requests = [compiled.create_infer_request() for _ in range(count)]
        self.inputs = [request.get_input_tensor().data for request in self.requests]
        self.outputs = [request.get_output_tensor().data for request in self.requests]


class CpuNetwork:
    """Several threads may call it at once."""

    def __init__(
        self, model: ov.Model | ov.CompiledModel, threads: int = 1, lanes: int = 1, scale_groups: int = 0
    ) -> None:
        if isinstance(model, ov.Model):
            model = core().compile_model(model, "CPU", _settings(threads, lanes, scale_groups))
        self.height, self.width = list(model.input().shape)[1:3]
        self._slots = _Slots(model, 2 * lanes if lanes > 1 else 1)

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        requests, inputs, results = self._slots.requests, self._slots.inputs, self._slots.outputs
        outputs, slots = np.empty((len(pictures), *results[0].shape[1:]), np.float32), len(requests)
        if min(slots, len(pictures)) == 1:
            for output, picture in zip(outputs, pictures, strict=True):
                inputs[0][:] = picture
                requests[0].infer(share_outputs=True)
                output[:] = results[0][0]
            return outputs
        for index in range(len(pictures) + slots):
            slot = index % slots
            if index >= slots:
                requests[slot].wait()
                outputs[index - slots] = results[slot][0]
            if index < len(pictures):
                inputs[slot][:] = pictures[index]
                requests[slot].start_async()
        return outputs


def expert_features(tokens: np.ndarray) -> list[np.ndarray]:
    """Return what a lesson sees: the whole item at the last depth, and its texture at the one before."""
    channels = tokens.shape[2] // 3
    return [tokens[:, 0, :channels], tokens[:, 1:, channels : 2 * channels].mean(1)]


class CpuExpert:
    def __init__(self, encoder: Network, head: Network, features: bool) -> None:
        self._encoder, self._head, self._features = encoder, head, features
        self.width, self.height = encoder.width, encoder.height

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        logits = self._head(list(tokens := self._encoder(pictures)))
        return np.hstack([logits, *expert_features(tokens)]) if self._features else logits


def apply_lesson(outputs: np.ndarray, lesson: np.ndarray) -> np.ndarray:
    # Not `@`: BLAS would wake threads that then spin on the networks' cores.
    return np.einsum("po,ol->pl", outputs, lesson[:-1]) + lesson[-1]


class CpuTaught:
    def __init__(self, network: Network, lesson: np.ndarray) -> None:
        self._network, self._lesson, self.width, self.height = network, lesson, network.width, network.height

    def __call__(self, pictures: Sequence[np.ndarray]) -> np.ndarray:
        return apply_lesson(self._network(pictures), self._lesson)


def load_encoder(name: str, size: int, threads: int = 0, device: str = "cpu") -> Network:
    """Return a frozen backbone from the hub. Its OpenVINO form is made once, and kept in the user's cache."""
    if device != "cpu":
        extras.require("a GPU", "torch")
        from wastesort_ros.networks import on_torch

        return on_torch.load_encoder(name, size, device)
    folder = cache_folder() / "backbones" / f"{name}-{size}"
    if not folder.exists():
        extras.require(f"the first use of {name}", "torch", "nncf", "timm", "transformers")
        print(f"fetching {name} from the Hugging Face hub into {folder}, once", file=sys.stderr)
        # In a process of its own, so that this one never holds torch's memory.
        command = [sys.executable, "-m", "wastesort_ros.networks.build_encoder", name, str(size), str(folder)]
        if (built := subprocess.run(command, capture_output=True, text=True, check=False)).returncode:
            raise InputError(built.stderr.strip().rpartition("\n")[2] or f"building {folder} was killed")
    try:
        return CpuNetwork(core().read_model(folder / "encoder.xml"), threads, scale_groups=128)
    except RuntimeError as error:
        raise InputError(f"{folder} is damaged: delete it, and it will be made again") from error


def _with_embedding(model: ov.Model) -> ov.Model:
    """Append to a classifier's logits the input of its last layer."""
    last = [op for op in model.get_ordered_ops() if op.get_type_name() == "MatMul"][-1]
    logits = model.get_results()[0].input_value(0)
    return ov.Model([ops.concat([logits, last.input_value(0)], 1)], model.get_parameters())


def load_untaught(folder: ModelFolder, part: str, threads: int, size: int | None, features: bool) -> Network:
    """Return a part as it was trained, on the processor. `features` follow the logits in its output."""
    files = f"{part}.xml", f"{part}.bin"
    graph, weights = map(folder.read, files)
    if part == "expert" and folder.card.expert and size:
        encoder = load_encoder(folder.card.expert.backbone, size, threads)
        return CpuExpert(encoder, CpuNetwork(core().read_model(graph, weights)), features)

    def read() -> ov.Model:
        if (model := core().read_model(graph, weights)).is_dynamic():
            model.reshape([1, size, size, 3])
        return _with_embedding(model) if features else model

    if len(weights) > SMALL:
        return CpuNetwork(read(), threads)
    lanes = lane_count(threads) if part == "classifier" else 1
    name = repr(([folder.card.sha256[each] for each in files], size, features, shipped.version()))
    return CpuNetwork(compile_once(name, read, _settings(1, lanes)), lanes=lanes)


def load_network(
    folder: ModelFolder, part: str, threads: int, device: str, size: int | None = None
) -> Network:
    """`size` is the side of a classifier's or an expert's input."""
    if device != "cpu":
        extras.require("a GPU", "torch")
        from wastesort_ros.networks import on_torch

        return on_torch.load_network(folder, part, device, size)
    lesson = folder.lesson(part)
    network = load_untaught(folder, part, threads, size, features=lesson is not None)
    return network if lesson is None else CpuTaught(network, lesson)
