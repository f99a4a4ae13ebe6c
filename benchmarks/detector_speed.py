"""Time Detector and YOLO11n in OpenVINO int8, side by side, from a 640x480 array to labelled boxes.

python benchmarks/detector_speed.py FRAMES

YOLO11n has random weights, so it finds no boxes and pays nothing for suppressing them.
"""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

import cv2
import numpy as np
import yaml

from wastesort_ros import Detector, networks  # noqa: F401 (networks takes ultralytics offline)
from wastesort_ros.vision.pictures import list_pictures, read_picture

PEER_SIZES = [(480, 640), (256, 320)]
ROUNDS = 7
Runner = Callable[[np.ndarray], object]


def peer(size: tuple[int, int], samples: list[Path], folder: Path) -> Runner:
    from ultralytics import YOLO

    (folder / "images").mkdir(parents=True)
    for path in samples:
        shutil.copy(path, folder / "images")
    (data := folder / "data.yaml").write_text(
        yaml.safe_dump({"train": "images", "val": "images", "names": ["item"]})
    )
    with chdir(folder):
        exported = folder / YOLO("yolo11n.yaml").export(
            format="openvino", quantize=8, imgsz=size, data=str(data)
        )
    model = YOLO(exported, task="detect")
    return lambda frame: model(frame, imgsz=size, verbose=False)


def milliseconds(run: Runner, frame: np.ndarray) -> float:
    began = time.perf_counter()
    run(frame)
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    paths = list_pictures(Path(sys.argv[1]))
    frames, detector = [cv2.resize(read_picture(path), (640, 480)) for path in paths], Detector("effdl-fast")
    with tempfile.TemporaryDirectory() as scratch:
        runners: dict[str, Runner] = {"effdl-fast": detector}
        for height, width in PEER_SIZES:
            runners[f"YOLO11n at {height}x{width}"] = peer(
                (height, width), paths[:16], Path(scratch, str(width))
            )
        times: dict[str, list[float]] = {name: [] for name in runners}
        for _ in range(1 + ROUNDS):  # in turns, so that all meet the same machine; the first warms up
            for name, runner in runners.items():
                times[name] += [milliseconds(runner, frame) for frame in frames]
    print(f"{len(frames)} frames, {np.mean([len(detector(frame)) for frame in frames]):.1f} items on average")
    figures = {name: np.percentile(each[len(frames) :], [50, 99]) for name, each in times.items()}
    for name, (median, slowest) in figures.items():
        ratio = median / figures["effdl-fast"][0]
        print(f"{name}: median {median:.1f} ms ({ratio:.2f} times), p99 {slowest:.1f} ms")
