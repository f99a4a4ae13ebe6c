"""The peer: YOLO11n through ultralytics' OpenVINO int8 export. As a program, this is its `yolo` command.

Its weights are random, so it finds no boxes and pays nothing for suppressing or drawing them.
"""

import shutil
import sys
from collections.abc import Callable, Sequence, Sized
from contextlib import chdir
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np
import yaml

CLASSES = 6


@dataclass(frozen=True)
class Peer:
    task: str  # detect or classify
    size: tuple[int, int]  # height and width of its input
    folder: Path

    def __str__(self) -> str:
        return "YOLO11n{} at {}x{}".format("-cls" * (self.task == "classify"), *self.size)

    @property
    def model(self) -> Path:
        return self.folder / "peer_openvino_model"

    def export(self, samples: Sequence[Path]) -> None:
        """The samples set the ranges of its 8-bit numbers."""
        for split in ("train", "val"):
            for number in range(CLASSES):
                (place := self.folder / "images" / split / str(number)).mkdir(parents=True)
                shutil.copy(samples[number % len(samples)], place)
        listing = {"train": "images/train", "val": "images/val", "nc": CLASSES}
        (self.folder / "data.yaml").write_text(yaml.safe_dump(listing))
        design, data = (
            ("yolo11n.yaml", "data.yaml") if self.task == "detect" else ("yolo11n-cls.yaml", "images")
        )
        with chdir(self.folder):
            made = (
                _ultralytics()
                .YOLO(design)
                .export(format="openvino", quantize=8, imgsz=self.size, data=str(self.folder / data))
            )
            Path(made).rename(self.model)

    def load(self) -> Callable[[np.ndarray], Sized]:
        model = _ultralytics().YOLO(self.model, task=self.task)
        return lambda picture: model(picture, imgsz=self.size, verbose=False)[0]

    def arguments(self, source: Path, out: Path) -> list[str]:
        """Like `wastesort`, it writes annotated copies when it detects, and none when it classifies."""
        size, save = "{},{}".format(*self.size), self.task == "detect"
        settings = {"model": self.model, "source": source, "imgsz": size, "project": out, "save": save}
        return [self.task, "predict", *(f"{key}={value}" for key, value in settings.items())]


def _ultralytics(part: str = "") -> ModuleType:
    import_module("wastesort_ros.networks")  # first, since it takes ultralytics offline
    return import_module(f"ultralytics{part}")


if __name__ == "__main__":
    sys.argv[0] = "ultralytics"  # a name of its command; under any other it keeps every picture in memory
    _ultralytics(".cfg").entrypoint()
