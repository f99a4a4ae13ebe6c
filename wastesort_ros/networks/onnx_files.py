"""Write a model's parts as ONNX."""

import logging
import warnings
from pathlib import Path

import torch

from wastesort_ros.networks.on_torch import with_input
from wastesort_ros.networks.serving import trace
from wastesort_ros.vision.card import ModelFolder


def to_onnx(program: torch.export.ExportedProgram, takes: str) -> torch.onnx.ONNXProgram:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        model = torch.onnx.export(program, input_names=[takes], output_names=["output"], verbose=False)
    for node in model.model.graph:
        node.metadata_props.clear()  # stack traces, with this machine's paths
    return model


def write_onnx(folder: ModelFolder, out: Path) -> list[Path]:
    """Each file takes `pictures`, (1, height, width, 3) BGR bytes, and gives the part's raw `output`."""
    shapes, written = {"classifier": folder.card.classifier, "expert": folder.card.expert}, []
    sizes = {"detector": None} | {part: shape.size for part, shape in shapes.items() if shape}
    for part, size in sizes.items():
        model = to_onnx(trace(*with_input(folder, part, size)), "pictures")
        model.save(path := out / f"{part}.onnx", external_data=False)
        written.append(path)
    return written
