"""Train the detector, with ultralytics' augmentation and loss."""

import random
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import Tensor
from ultralytics.cfg import get_cfg
from ultralytics.data import YOLODataset
from ultralytics.utils.loss import v8DetectionLoss
from ultralytics.utils.ops import xyxy2xywh

from wastesort_ros.networks.yolov7 import ItemDetector
from wastesort_ros.training.datasets import Example
from wastesort_ros.training.loop import fit, mixed_precision
from wastesort_ros.training.recipe import Recipe

# Seen from above, an item has no upright. bgr=1 keeps OpenCV's channel order.
AUGMENTATION = {"mosaic": 0.6, "scale": 0.4, "translate": 0.2, "flipud": 0.5, "hsv_h": 0.1, "bgr": 1.0}
TRANSPOSED_SHARE = 0.4


class Scenes(YOLODataset):
    """One source's pictures with all boxes in one class."""

    def __init__(self, examples: list[Example], size: int) -> None:
        self.examples = examples
        super().__init__(
            "", size, hyp=get_cfg(overrides=AUGMENTATION), batch_size=64, data={"names": {0: "item"}}
        )

    def get_img_files(self, _: str) -> list[str]:
        return [str(example.path) for example in self.examples]

    def get_labels(self) -> list[dict[str, Any]]:
        return [
            {
                "im_file": str(example.path),
                "cls": np.zeros((len(example.boxes), 1), np.float32),
                "bboxes": xyxy2xywh(example.boxes).astype(np.float32),
                "normalized": True,
                "bbox_format": "xywh",
            }
            for example in self.examples
        ]


def train_detector(recipe: Recipe, examples: dict[str, list[Example]], checkpoint: Path) -> None:
    schedule = recipe.detector
    sources = [source for source in recipe.sources if source.detector_share]
    scenes = [Scenes(examples[source.name], schedule.size) for source in sources]
    shares = [source.detector_share for source in sources]
    network = ItemDetector(schedule.width)
    criterion = v8DetectionLoss(
        SimpleNamespace(parameters=network.parameters, args=get_cfg(), model=[network.head])
    )

    def next_loss() -> Tensor:
        batch = Scenes.collate_fn(
            [random.choice(each) for each in random.choices(scenes, shares, k=schedule.batch)]
        )
        pictures = batch["img"]
        if random.random() < TRANSPOSED_SHARE:
            pictures, batch["bboxes"] = pictures.transpose(2, 3), batch["bboxes"][:, [1, 0, 3, 2]]
        with mixed_precision():
            output = network(pictures.contiguous(memory_format=torch.channels_last) / 255)
        output.update(boxes=output["boxes"].float(), scores=output["scores"].float())
        return criterion(output, batch)[0].sum() / schedule.batch

    fit(network, next_loss, schedule, checkpoint)
