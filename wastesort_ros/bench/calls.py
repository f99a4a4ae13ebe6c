"""Time a Python call from an array to labelled boxes, in a process of its own so that its memory shows."""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Sequence, Sized
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import psutil

from wastesort_ros.bench.costs import megabytes
from wastesort_ros.bench.peer import Peer
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.pictures import read_picture


def _silence() -> None:
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def apart() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _silence)


@cache
def _loaded(model: str | Peer) -> Callable[[np.ndarray], Sized]:
    return Detector(model) if isinstance(model, str) else model.load()


def time_calls(model: str | Peer, pictures: Sequence[Path]) -> np.ndarray:
    """Return the seconds, the megabytes and the number of boxes of each call, after one to warm up."""
    run, process, rows = _loaded(model), psutil.Process(), []
    for path in [pictures[0], *pictures]:
        picture, began = read_picture(path), time.perf_counter()
        boxes = len(run(picture))
        rows.append([time.perf_counter() - began, megabytes([process]), boxes])
    return np.array(rows[1:])
