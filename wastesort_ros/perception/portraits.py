"""A small picture of each item, from its best view so far."""

import secrets
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from wastesort_ros.belt.tracker import Track
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.vision.crops import MARGIN, shrink
from wastesort_ros.wiring.records import Portrait

SIDE = 160  # pixels, at most; enough for `teach`
BETTER = 1.4  # times the quality of the last picture's view


def _jpeg(picture: np.ndarray, xyxy: np.ndarray) -> bytes:
    pad = MARGIN * (xyxy[2:] - xyxy[:2])
    left, top, right, bottom = np.r_[np.floor(xyxy[:2] - pad), np.ceil(xyxy[2:] + pad)].clip(0).astype(int)
    part = picture[top:bottom, left:right]
    size = np.array(part.shape[1::-1]) * min(SIDE / max(part.shape[:2]), 1)
    small = shrink(part, *size.round().clip(1).astype(int).tolist())
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


class Portraitist:
    def __init__(self) -> None:
        self._run, self._qualities = secrets.token_hex(6), WeakKeyDictionary[Track, float]()

    def take(
        self, stamp: float, picture: np.ndarray, tracks: list[Track], seen: list[Sighting], model: str
    ) -> list[Portrait]:
        """An item's first view is passed over, since a box that comes only once is seldom an item."""
        by_id, portraits = {str(track.id): track for track in tracks}, []
        for each in seen:
            if not (track := by_id.get(each.id)):
                continue
            if track not in self._qualities:
                self._qualities[track] = 0
            elif track.quality > BETTER * self._qualities[track]:
                self._qualities[track] = track.quality
                portraits.append(
                    Portrait(
                        key=f"{self._run}-{each.id}",
                        track=each.id,
                        stamp=stamp,
                        label=each.label,
                        score=each.score,
                        size=each.footprint.dimensions if each.footprint else None,
                        model=model,
                        jpeg=_jpeg(picture, track.xyxy),
                    )
                )
        return portraits
