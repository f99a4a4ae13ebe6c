"""Follow each item through the frames and pool its class over its views."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import linear_sum_assignment

from wastesort_ros.belt.shift import Thumbnail, measure_shift, proposals
from wastesort_ros.vision.boxes import Detections, areas, intersections, iou

MIN_IOU = 0.25
MIN_PRESENCE_TO_START = 0.4
MAX_MISSES = 4  # frames
EDGE = 0.008  # of the frame; a box this near its edge is cut off by it
CUT_OFF_WEIGHT = 0.3


@dataclass(eq=False)
class Track:
    id: int
    xyxy: np.ndarray = field(default_factory=lambda: np.zeros(4))  # pixels, carried along between views
    cut_off: np.ndarray = field(default_factory=lambda: np.zeros(4, bool))  # by side, as in xyxy
    votes: np.ndarray | float = 0.0
    misses: int = 0
    quality: float = 0.0  # of the latest view

    @property
    def probabilities(self) -> np.ndarray:
        """The weighted mean over views. A product would overstate, since views of one item err together."""
        return np.divide(self.votes, np.sum(self.votes))


def cut_sides(box: np.ndarray, frame: np.ndarray) -> np.ndarray:
    """Return which sides of a box lie at the frame's edge. Both are xyxy."""
    return np.abs(box - frame) < EDGE * frame.max()


def _is_like(box: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Return which boxes have about this one's size, and lie within its length of it."""
    size, sizes = box[2:] - box[:2], others[:, 2:] - others[:, :2]
    apart = np.linalg.norm(others[:, :2] - box[:2], axis=1)
    return (np.abs(sizes - size).max(1) < 0.25 * size.max()) & (apart < size.max())


class Tracker:
    def __init__(self) -> None:
        self._ids = itertools.count()
        self.forget()

    def forget(self) -> None:
        self._tracks: list[Track] = []
        self._last: tuple[float, tuple[int, ...], Thumbnail, np.ndarray] | None = None
        self._velocity: np.ndarray | None = None  # pixels a second

    def rename(self, old: Sequence[str], new: Sequence[str]) -> None:
        """Keep each track, with its votes for the classes that another model has too."""
        shared = np.equal.outer(old, new)
        for track in self._tracks:
            track.votes = track.votes @ shared + 1e-9

    def update(self, time: float, picture: np.ndarray, found: Detections) -> list[Track]:
        """Return the tracks seen in this frame."""
        if self._last and (time <= self._last[0] or picture.shape != self._last[1]):
            self.forget()  # the clock jumped back, or this is another camera
        shift = self._shift(time, picture, found.xyxy)
        frame = np.array([0, 0, *picture.shape[1::-1]], float)
        for track in self._tracks:
            track.xyxy, track.misses = track.xyxy + np.tile(shift, 2), track.misses + 1
        owners = self._match(found, frame)

        seen: list[Track] = []
        for index, box in enumerate(found.xyxy):
            if index not in owners:
                known = np.array([track.xyxy for track in (*owners.values(), *seen)]).reshape(-1, 4)
                if found.presence[index] < MIN_PRESENCE_TO_START or self._repeats(box, known):
                    continue
                self._tracks.append(track := Track(next(self._ids)))
            else:
                track = owners[index]
            track.xyxy, track.misses = box, 0
            track.cut_off = cut_sides(box, frame)
            track.quality = (
                found.presence[index] * np.sqrt(areas(box)) * (CUT_OFF_WEIGHT if track.cut_off.any() else 1)
            )
            track.votes = track.votes + track.quality * found.probabilities[index]
            seen.append(track)
        self._tracks = [track for track in self._tracks if track.misses <= MAX_MISSES]
        return seen

    @staticmethod
    def _repeats(box: np.ndarray, known: np.ndarray) -> bool:
        """Whether a box is most of a known item, or a known item most of it."""
        shared, sizes = intersections(box[None], known)[0], areas(known)
        return bool(
            (
                (shared > 0.8 * np.minimum(sizes, areas(box)))
                & (shared > 0.3 * np.maximum(sizes, areas(box)))
            ).any()
        )

    def _shift(self, time: float, picture: np.ndarray, xyxy: np.ndarray) -> np.ndarray:
        last, thumbnail = self._last, Thumbnail(picture, xyxy)
        self._last = time, picture.shape, thumbnail, xyxy
        if last is None:
            return np.zeros(2)
        elapsed = time - last[0]
        expected = None if self._velocity is None else self._velocity * elapsed
        shift = measure_shift(last[2], thumbnail, proposals(last[3], xyxy), expected)
        if shift is None:
            return np.zeros(2) if expected is None else expected
        self._velocity = shift / elapsed if self._velocity is None else (self._velocity + shift / elapsed) / 2
        return shift

    def _match(self, found: Detections, frame: np.ndarray) -> dict[int, Track]:
        """Return the track of each box that has one."""
        xyxy, classes = found.xyxy, found.probabilities.argmax(1)
        overlap = np.zeros((len(self._tracks), len(xyxy)))
        for row, track in zip(overlap, self._tracks, strict=True):
            predicted = track.xyxy.clip(0, np.tile(frame[2:], 2))
            # Compare only the part of the belt that both frames show.
            shown = np.where(track.cut_off, predicted, frame)
            visible = xyxy.clip(np.tile(shown[:2], 2), np.tile(shown[2:], 2))
            row[:] = 0.8 * iou(predicted[None], visible)[0] + 0.2 * iou(predicted[None], xyxy)[0]
            if not track.cut_off.any() and areas(predicted) > 0.5 * areas(track.xyxy):
                # A can may roll out from under its prediction. Any box that does overlap is preferred.
                rolled = (classes == track.probabilities.argmax()) & _is_like(track.xyxy, xyxy)
                row[rolled] = row[rolled].clip(MIN_IOU + 0.01)
        rows, columns = linear_sum_assignment(overlap * (overlap > MIN_IOU), maximize=True)
        return {
            int(box): self._tracks[row]
            for row, box in zip(rows, columns, strict=True)
            if overlap[row, box] > MIN_IOU
        }
