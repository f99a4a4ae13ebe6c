"""Find pictures that are nearly the same in two splits, and so flatter a score."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
from rich.progress import track

from wastesort_ros.vision.crops import posed, shrink
from wastesort_ros.vision.pictures import read_picture
from wastesort_ros.vision.side_by_side import skipping_bad_input

SIDE = 32
ALIKE = 0.92  # correlation of the thumbnails' detail
ROWS = 64


def _detail(path: Path) -> np.ndarray:
    """Leaving out the broad shading keeps a shared background from making pictures alike."""
    grey = cv2.cvtColor(shrink(read_picture(path), 2 * SIDE, 2 * SIDE), cv2.COLOR_BGR2GRAY).astype(np.float32)
    detail = shrink(cv2.GaussianBlur(grey, (0, 0), 1) - cv2.GaussianBlur(grey, (0, 0), 4), SIDE, SIDE)
    return detail / max(np.linalg.norm(detail), 1)


class Thumbnails:
    def __init__(self) -> None:
        self._details: dict[Path, np.ndarray] = {}

    def take(self, paths: Iterable[Path]) -> list[Path]:
        """Return those that can be read, and name the rest."""
        shown = track(list(paths), "reading", transient=True)
        self._details.update(skipping_bad_input(lambda path: (path, _detail(path)), shown))
        return list(self._details)

    def near_copies(self, scored: list[Path], others: list[Path]) -> list[tuple[Path, Path]]:
        """Pair scored pictures with their copies: resized, recompressed, relit, turned or mirrored."""
        if not others:
            return []
        known, pairs = np.stack([self._details[path].ravel() for path in others]), []
        for start in range(0, len(scored), ROWS):
            paths = scored[start : start + ROWS]
            views = np.stack(
                [posed(self._details[path], pose).ravel() for path in paths for pose in range(8)]
            )
            likeness = (views @ known.T).reshape(len(paths), 8, -1).max(1)
            pairs += [
                (path, others[row.argmax()])
                for path, row in zip(paths, likeness, strict=True)
                if row.max() > ALIKE
            ]
        return pairs
