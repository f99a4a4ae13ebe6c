"""Draw labelled boxes."""

from collections.abc import Sequence

import cv2
import numpy as np

from wastesort_ros.colours import label_colour


def draw_boxes(
    picture: np.ndarray, xyxy: np.ndarray, labels: Sequence[str], captions: Sequence[str], copy: bool = True
) -> np.ndarray:
    """Return a BGR picture with a captioned box around each item."""
    picture = picture.copy() if copy else picture
    scale = max(0.4, max(picture.shape) / 1200)
    line = max(1, round(2 * scale))
    for (left, top, right, bottom), label, caption in zip(
        xyxy.astype(int).tolist(), labels, captions, strict=True
    ):
        colour = label_colour(label)
        cv2.rectangle(picture, (left, top), (right, bottom), colour, line + 1)
        (width, height), descent = cv2.getTextSize(caption, cv2.FONT_HERSHEY_SIMPLEX, scale, line)
        x, y = max(0, min(left, picture.shape[1] - width)), max(top, height + descent + 2)
        cv2.rectangle(picture, (x, y - height - descent - 2), (x + width, y), colour, cv2.FILLED)
        cv2.putText(
            picture, caption, (x, y - descent), cv2.FONT_HERSHEY_SIMPLEX, scale, (0, 0, 0), line, cv2.LINE_AA
        )
    return picture


def draw_crosses(picture: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """Return a copy of a BGR picture with a cross at each of (n, 2) pixels."""
    picture = picture.copy()
    for point in pixels.round().astype(int).tolist():
        for colour, thickness in (((0, 0, 0), 6), ((255, 255, 255), 2)):
            cv2.drawMarker(picture, point, colour, cv2.MARKER_CROSS, 22, thickness)
    return picture
