"""Model-labelled boxes for things that a data set shows but does not box. Boxes are xyxy fractions."""

import cv2
import numpy as np

from wastesort_ros.vision.crops import shrink

GRID = 160  # pixels across, for the masks


def item_on_board(picture: np.ndarray) -> np.ndarray:
    """Box what has edges or colour on a plain board; an item with no outline fills the picture."""
    small = cv2.GaussianBlur(shrink(picture, GRID, GRID), (3, 3), 0)
    rows, columns = np.nonzero(cv2.Canny(small, 25, 70))
    if len(rows) > 100:
        low, high = np.percentile([columns, rows], [0.5, 99.5], axis=1) / GRID
        if (high - low).min() > 0.15:
            return np.concatenate([low, high])[None]
    return np.array([[0.0, 0.0, 1.0, 1.0]])


def bright_things(picture: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Box the solid bright patches on a dark belt that lie outside the given boxes."""
    brightness = shrink(picture, GRID, GRID).max(2)
    bright = (brightness > np.percentile(brightness, 15) + 55).astype(np.uint8)
    bright = cv2.morphologyEx(bright, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    for left, top, right, bottom in np.round(boxes * GRID).astype(int):
        bright[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1] = 0
    # Opening removes slivers beside the boxes and the rails at the edge of the belt.
    bright = cv2.morphologyEx(bright, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9)))
    stats = cv2.connectedComponentsWithStats(bright)[2][1:]
    stats = stats[(stats[:, cv2.CC_STAT_AREA] > 0.008 * GRID**2) & (stats[:, 2:4].min(1) > 11)]
    return np.concatenate([stats[:, :2], stats[:, :2] + stats[:, 2:4]], 1) / GRID
