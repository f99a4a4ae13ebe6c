"""How well a model finds and names items in whole frames, by ultralytics' validator."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from ultralytics.models.yolo.detect import DetectionValidator
from ultralytics.utils.ops import xyxy2xywh

from wastesort_ros.shipped import DEFAULT_MIN_SCORE
from wastesort_ros.training.evaluation.naming import calibration_error
from wastesort_ros.vision.boxes import Detections


class BoxScorer:
    def __init__(self, classes: Sequence[str]) -> None:
        with tempfile.TemporaryDirectory() as unused:
            self._validator = validator = DetectionValidator(save_dir=Path(unused), args={"plots": False})
        # What init_metrics would take from one of ultralytics' own models and data loaders.
        validator.metrics.names, validator.seen = dict(enumerate(classes)), 0
        validator.is_custom_json = validator.build_gdict = False
        self._classes = classes

    def add(self, found: Detections, xyxy: np.ndarray, truth: np.ndarray) -> np.ndarray:
        """Return whether each detection is right, at an IoU of 0.5."""
        predictions = {"bboxes": found.xyxy, "conf": found.scores, "cls": found.probabilities.argmax(1)}
        batch = {
            "img": torch.empty(1, 0, 1, 1),  # one pixel, so that the boxes are not scaled
            "batch_idx": torch.zeros(len(truth)),
            "cls": torch.from_numpy(truth)[:, None],
            "bboxes": torch.from_numpy(xyxy2xywh(xyxy)),
            **dict.fromkeys(("ori_shape", "ratio_pad", "im_file"), ("",)),
        }
        self._validator.update_metrics(
            [{key: torch.from_numpy(each) for key, each in predictions.items()}], batch
        )
        return self._validator.metrics.stats["tp"][-1][:, 0]

    def figures(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """Return the figures, and each class's precision at evenly spaced recalls."""
        stats, box = self._validator.metrics.process(), self._validator.metrics.box
        shown, hits = stats["conf"] >= DEFAULT_MIN_SCORE, stats["tp"][:, 0]
        by_class = {}
        for index, average in zip(box.ap_class_index, box.all_ap, strict=True):
            right, items = hits[shown & (stats["pred_cls"] == index)], (stats["target_cls"] == index).sum()
            by_class[self._classes[index]] = {
                "items": int(items),
                "precision": float(right.sum() / max(len(right), 1)),
                "recall": float(right.sum() / items),
                "f_score": float(2 * right.sum() / (len(right) + items)),
                "ap50": float(average[0]),
                "ap50_95": float(average.mean()),
            }
        scored = shown & np.isin(stats["pred_cls"], box.ap_class_index)
        figures = {
            "map50": float(box.map50),
            "map50_95": float(box.map),
            "calibration_error": calibration_error(stats["conf"][scored], hits[scored]),
            "classes": by_class,
        }
        return figures, dict(zip(by_class, box.prec_values, strict=False))
