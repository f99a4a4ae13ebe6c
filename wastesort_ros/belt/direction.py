"""Find which way the belt runs in a recording that has no calibration."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from wastesort_ros.belt.shift import Thumbnail, measure_shift, proposals
from wastesort_ros.cell import Cell
from wastesort_ros.vision.detector import Detector

MAX_FRAMES = 600
ENOUGH_SHIFTS = 9
MIN_SHIFT = 0.06  # of the frame; smaller ones are too coarse to give an angle


def belt_direction(pictures: Iterable[np.ndarray], detector: Detector) -> float:
    """Return the angle of travel in the picture, from its x axis toward its y axis; 0 if nothing moves."""
    shifts: list[np.ndarray] = []
    before = None
    for picture in islice(pictures, MAX_FRAMES):
        boxes = detector(picture, expert=False).xyxy
        now = Thumbnail(picture, boxes), boxes, picture.shape
        if before and before[2] == picture.shape:
            shift = measure_shift(before[0], now[0], proposals(before[1], boxes), None)
            if shift is not None and np.linalg.norm(shift) < MIN_SHIFT * max(picture.shape):
                continue
            if shift is not None:
                shifts.append(shift / np.linalg.norm(shift))
        before = now
        if len(shifts) == ENOUGH_SHIFTS:
            break
    x, y = np.median(shifts, axis=0) if shifts else (1, 0)
    return float(np.arctan2(y, x))


def looking_down(cell: Cell, direction: float) -> Cell:
    """Return the cell with its camera facing straight down, turned so that the belt runs in `direction`."""
    camera = cell.camera.model_copy(update={"orientation": (np.pi, 0.0, direction)})
    return cell.model_copy(update={"camera": camera})
