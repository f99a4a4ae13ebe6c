"""A frozen backbone's features, computed once for each picture and kept on disk."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from rich.progress import Progress

from wastesort_ros.networks.hub import REGION_GRID
from wastesort_ros.training import machine
from wastesort_ros.vision.runtime import Network, load_encoder


@cache
def _encoder(name: str, size: int) -> Network:
    return load_encoder(name, size, device=str(machine.device()))


def stacked(rows: Iterator[np.ndarray], count: int) -> np.ndarray:
    """Unlike np.stack, this never holds them twice."""
    first = next(rows)
    return np.fromiter(chain([first], rows), (first.dtype, first.shape), count)


def encode(name: str, views: Iterable[np.ndarray], count: int, folder: Path) -> np.ndarray:
    """Return (views, 1 + regions, channels) in float16."""

    def tokens(view: np.ndarray) -> np.ndarray:
        key = hashlib.sha256(name.encode() + view.tobytes()).digest()
        if not (row := store.execute("SELECT tokens FROM features WHERE key = ?", [key]).fetchone()):
            row = [_encoder(name, len(view))([view]).astype(np.float16).tobytes()]
            store.execute("INSERT OR REPLACE INTO features VALUES (?, ?)", [key, *row])
        return np.frombuffer(row[0], np.float16).reshape(1 + REGION_GRID**2, -1)

    with closing(sqlite3.connect(folder / "features.sqlite", timeout=60, isolation_level=None)) as store:
        store.execute("PRAGMA synchronous = OFF")
        store.execute("CREATE TABLE IF NOT EXISTS features (key BLOB PRIMARY KEY, tokens BLOB)")
        with Progress(transient=True, disable=machine.rank() > 0) as progress:
            return stacked(map(tokens, progress.track(views, count, description="features")), count)
