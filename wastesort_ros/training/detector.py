"""Train the detector, with ultralytics' augmentation and loss."""

import random
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torchvision.ops import roi_align
from ultralytics.cfg import get_cfg
from ultralytics.data import YOLODataset
from ultralytics.utils.instance import Instances
from ultralytics.utils.loss import v8DetectionLoss
from ultralytics.utils.ops import xywh2xyxy, xyxy2xywh

from wastesort_ros.networks.yolov7 import ItemDetector
from wastesort_ros.training import machine
from wastesort_ros.training.data.datasets import SourceData
from wastesort_ros.training.data.examples import Example, spread
from wastesort_ros.training.data.paste import cut_outs, paste
from wastesort_ros.training.data.shelf import Shelf
from wastesort_ros.training.loop import Figures, Objective
from wastesort_ros.training.recipe import Part, Source
from wastesort_ros.vision.crops import shrink
from wastesort_ros.vision.pictures import read_picture

# Seen from above, an item has no upright. bgr=1 keeps OpenCV's channel order.
AUGMENTATION = {
    "mosaic": 0.5,
    "scale": 0.35,
    "translate": 0.2,
    "flipud": 0.5,
    "hsv_h": 0.02,
    "hsv_s": 0.4,
    "hsv_v": 0.5,
    "bgr": 1.0,
}
GUESS_WEIGHT = 3.0
TRANSPOSED_SHARE = 0.4
VALIDATION_PICTURES = 96  # from each source


class Scenes(YOLODataset):
    """One source's pictures with their boxes. A thing of no class is numbered -1."""

    def __init__(
        self, source: Source, examples: list[Example], labels: list[str], size: int, augment: bool
    ) -> None:
        self.examples, self.pasted = examples, source.pasted * augment
        self.numbers = {} if source.outliers else {label: number for number, label in enumerate(labels)}
        self.cut_outs = [each for example in examples if self.pasted for each in cut_outs(example, size)]
        self.shelf, self.shelved = Shelf(), dict[int, int]()  # each picture's place, once it has been read
        settings = get_cfg(overrides=AUGMENTATION)
        super().__init__("", size, augment=augment, hyp=settings, data={"names": {0: "item"}})
        self.buffer.extend(range(len(examples)))  # what a mosaic draws from
        self.transforms.transforms[-1].bgr = 1.0  # without augmentation, it would turn them to RGB

    def _classes(self, labels: list[str]) -> np.ndarray:
        return np.array([self.numbers.get(label, -1) for label in labels], np.float32)[:, None]

    def get_img_files(self, _: str) -> list[str]:
        return [str(example.path) for example in self.examples]

    def get_labels(self) -> list[dict[str, Any]]:
        return [
            {
                "im_file": str(example.path),
                "cls": self._classes(example.labels),
                "bboxes": xyxy2xywh(example.boxes).astype(np.float32),
                "normalized": True,
                "bbox_format": "xywh",
            }
            for example in self.examples
        ]

    def load_image(self, index: int, *_: object, **__: object) -> tuple[np.ndarray, Any, Any]:
        """Read and scale a picture as the running model does, and keep it."""
        if index not in self.shelved:
            picture = read_picture(self.examples[index].path)
            size = np.array(picture.shape[1::-1]) * self.imgsz / max(picture.shape[:2])
            self.shelved[index] = self.shelf.append(
                shrink(picture, *size.round().clip(1).astype(int).tolist())
            )
        picture = self.shelf[self.shelved[index]]
        return picture, picture.shape[:2], picture.shape[:2]

    def update_labels_info(self, label: dict[str, Any]) -> dict[str, Any]:
        label = super().update_labels_info(label)
        if self.cut_outs:
            boxes = xywh2xyxy(label["instances"].bboxes)
            for cut_out, name in random.choices(self.cut_outs, k=random.randint(0, self.pasted)):
                label["img"], boxes = paste(label["img"], boxes, cut_out)
                label["cls"] = np.concatenate([label["cls"], self._classes([name])])[: len(boxes)]
            label["instances"] = Instances(xyxy2xywh(boxes).astype(np.float32), label["instances"].segments)
        return label


def _guessing_loss(maps: Tensor, batch: dict[str, Any]) -> Tensor:
    """Judge the logits over the middle of each box, where the anchors that find it lie."""
    middles = xywh2xyxy(batch["bboxes"] * torch.tensor([1, 1, 0.5, 0.5])) * torch.tensor(
        maps.shape[:1:-1] * 2
    )
    regions = torch.cat([batch["batch_idx"][:, None], middles], 1).to(maps.device)
    logits = roi_align(maps, regions, 1, sampling_ratio=2, aligned=True).flatten(1)
    classes = batch["cls"].to(maps.device)
    targets = ((classes == torch.arange(maps.shape[1], device=maps.device)) | (classes < 0)).float()
    return cross_entropy(logits, targets / targets.sum(1, keepdim=True), label_smoothing=0.02)


class Detecting(Objective):
    def __init__(self, network: ItemDetector, part: Part, data: list[SourceData], labels: list[str]) -> None:
        super().__init__()
        data = [each for each in data if each.source.detector_share]
        self.network, self.batch = network.to(machine.device()), part.batch
        self.scenes = [Scenes(each.source, each.train, labels, part.size, augment=True) for each in data]
        self.shares = [each.source.detector_share for each in data]
        self.examples = sum(map(len, self.scenes))
        self.held_out = [
            Scenes(each.source, spread(each.val, VALIDATION_PICTURES), labels, part.size, augment=False)
            for each in data
            if each.val
        ]
        self.criterion = v8DetectionLoss(
            SimpleNamespace(parameters=network.parameters, args=get_cfg(), model=[network.head])
        )

    def _loss(self, batch: dict[str, Any]) -> Tensor:
        pictures = batch["img"].to(machine.device()).contiguous(memory_format=torch.channels_last)
        with machine.mixed_precision():
            output = self.network(pictures / 255)
        output.update(boxes=output["boxes"].float(), scores=output["scores"].float())
        loss = self.criterion(output, batch | {"cls": torch.zeros_like(batch["cls"])})[0].sum() / len(
            pictures
        )
        if "guesses" in output and len(batch["cls"]):
            loss = loss + GUESS_WEIGHT * _guessing_loss(output["guesses"].float(), batch)
        return loss

    def forward(self) -> tuple[Tensor, Figures]:
        drawn = random.choices(self.scenes, self.shares, k=self.batch)
        batch = Scenes.collate_fn([random.choice(each) for each in drawn])
        if random.random() < TRANSPOSED_SHARE:
            batch.update(img=batch["img"].transpose(2, 3), bboxes=batch["bboxes"][:, [1, 0, 3, 2]])
        return self._loss(batch), {}

    def validate(self) -> Figures:
        self.network.head.training = True  # for the raw outputs that the loss takes
        losses = [
            self._loss(Scenes.collate_fn([each[i] for i in range(start, len(each))[: self.batch]])).item()
            for each in self.held_out
            for start in range(0, len(each), self.batch)
        ]
        return {"val_loss": float(np.mean(losses))} if losses else {}
