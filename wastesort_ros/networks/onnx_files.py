"""Write a model's parts as ONNX."""

import logging
import warnings
from pathlib import Path

import torch

from wastesort_ros.networks.on_torch import with_input
from wastesort_ros.networks.serving import trace
from wastesort_ros.vision.card import ModelFolder


def write_onnx(folder: ModelFolder, out: Path) -> list[Path]:
    """Each file takes `pictures`, (1, height, width, 3) BGR bytes, and gives the part's raw `output`."""
    shapes, written = {"classifier": folder.card.classifier, "expert": folder.card.expert}, []
    sizes = {"detector": None} | {part: shape.size for part, shape in shapes.items() if shape}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    for part, size in sizes.items():
        program = trace(*with_input(folder, part, size))
        with warnings.catch_warnings(action="ignore"):
            model = torch.onnx.export(
                program, input_names=["pictures"], output_names=["output"], verbose=False
            )
        for node in model.model.graph:
            node.metadata_props.clear()  # stack traces, with this machine's paths
        model.save(path := out / f"{part}.onnx", external_data=False)
        written.append(path)
    return written
