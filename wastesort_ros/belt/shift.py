"""How far the belt's load has moved between two frames, from the pictures alone."""

import cv2
import numpy as np

from wastesort_ros.vision.crops import shrink

WIDTH = 80  # pixels, of the thumbnails that are compared
MIN_OVERLAP = 0.3  # of the frame
MIN_AGREEMENT = 0.35


class Thumbnail:
    """A small copy of a frame that shows only what is in the boxes, so that fixed parts do not count."""

    def __init__(self, picture: np.ndarray, xyxy: np.ndarray) -> None:
        self.scale = WIDTH / max(picture.shape[:2])
        height, width = (max(1, round(side * self.scale)) for side in picture.shape[:2])
        small = shrink(picture, width, height).astype(np.float32)
        boxed = np.zeros((height, width, 1), np.float32)
        for left, top, right, bottom in np.round(xyxy * self.scale).astype(int):
            boxed[top:bottom, left:right] = 1
        self.pixels = np.sqrt(small * boxed)

    def agreement(self, later: "Thumbnail", shift: np.ndarray) -> float:
        """Return the correlation of the two where they overlap, after moving this one by `shift` pixels."""
        height, width = self.pixels.shape[:2]
        dx, dy = np.round(shift * self.scale).astype(int).tolist()
        if max(0, width - abs(dx)) * max(0, height - abs(dy)) < MIN_OVERLAP * width * height:
            return -1.0
        before = self.pixels[max(0, -dy) : height - max(0, dy), max(0, -dx) : width - max(0, dx)]
        after = later.pixels[max(0, dy) : height - max(0, -dy), max(0, dx) : width - max(0, -dx)]
        before, after = (cv2.subtract(part, cv2.mean(part)).ravel() for part in (before, after))
        return float(before @ after / (np.linalg.norm(before) * np.linalg.norm(after) + 1e-6))


def proposals(before: np.ndarray, after: np.ndarray, limit: int = 40) -> np.ndarray:
    """Return the shifts that would carry a corner of an old box onto that of a new one of like size."""
    corners = (after[None] - before[:, None]).reshape(-1, 2, 2)
    sides = np.broadcast_to(before[:, None, 2:] - before[:, None, :2], (len(before), len(after), 2)).reshape(
        -1, 2
    )
    # The frame's edge may cut a box short along the belt, so one matching side is enough.
    mismatch = (np.abs(corners[:, 0] - corners[:, 1]) / sides).min(1)
    alike = np.argsort(mismatch)[: limit // 2]
    return corners[alike[mismatch[alike] < 0.3]].reshape(-1, 2)


def measure_shift(
    before: Thumbnail, after: Thumbnail, candidates: np.ndarray, expected: np.ndarray | None
) -> np.ndarray | None:
    """Return the candidate that best explains the pictures, or None if none does."""
    if expected is not None:
        candidates = np.vstack([candidates, expected])
    if not len(candidates):
        return None
    _, distinct = np.unique(np.round(candidates * before.scale), axis=0, return_index=True)
    candidates = candidates[distinct]
    agreement = np.array([before.agreement(after, shift) for shift in candidates])
    # Two like items can pass for one that jumped; the belt's last speed breaks the tie.
    surprise = 0 if expected is None else np.linalg.norm(candidates - expected, axis=1) * before.scale / WIDTH
    best = np.argmax(agreement - 0.5 * surprise)
    return candidates[best] if agreement[best] > MIN_AGREEMENT else None
