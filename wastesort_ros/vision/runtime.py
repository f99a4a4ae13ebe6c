"""Load and run a model folder with OpenVINO."""

import hashlib
from pathlib import Path

import numpy as np
import openvino as ov

from wastesort_ros import documents, shipped
from wastesort_ros.errors import InputError
from wastesort_ros.vision.card import CARD, ModelCard


class Network:
    """Takes one (height, width, 3) BGR picture of its own size."""

    def __init__(self, model: ov.Model, threads: int) -> None:
        _, self.height, self.width, _ = model.input().shape
        settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round box corners by whole pixels
            "ENABLE_CPU_PINNING": False,
        }
        self._request = ov.Core().compile_model(model, "CPU", settings).create_infer_request()

    def __call__(self, picture: np.ndarray) -> np.ndarray:
        return self._request.infer(picture[None], share_inputs=True)[0][0]


class ModelFolder:
    def __init__(self, name_or_path: str | Path) -> None:
        self.path = shipped.find("model", name_or_path)
        self.card = documents.read(ModelCard, self.path / CARD)

    def _verified(self, name: str) -> bytes:
        path = self.path / name
        content = path.read_bytes() if path.is_file() else b""
        if hashlib.sha256(content).hexdigest() != self.card.sha256.get(name):
            raise InputError(f"{path} is missing or damaged: it does not match its checksum in {CARD}")
        return content

    def network(self, part: str, threads: int) -> Network:
        return Network(
            ov.Core().read_model(self._verified(f"{part}.xml"), self._verified(f"{part}.bin")), threads
        )
