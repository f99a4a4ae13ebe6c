"""What the perception node does with a frame."""

import itertools
from dataclasses import dataclass, field, replace

import numpy as np

from wastesort_ros.belt.best_views import BestViews
from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.belt.tracker import Tracker
from wastesort_ros.cell import Cell
from wastesort_ros.picking.footprint import Footprint, neighbours
from wastesort_ros.picking.grasp import Scene
from wastesort_ros.vision.detector import Detector

MIN_DETECTION_SCORE = 0.1  # low, since an item that will ride past is still in the arm's way
UNKNOWN = "unknown"  # the class of a thing that depth shows and the detector misses
MIN_CHANCE = 0.02  # of a class, for it to be listed
MIN_TRUST = 0.9  # a wrong first guess repeats in every view of an item, and ends in a wrong bin

# Standard deviations of a grasp point, in metres. They let the planner keep an item's best view.
CENTRED_ERROR = 0.002
ERROR_PER_SLANT = 0.01  # for each unit of tan(angle from straight down)
NO_DEPTH_ERROR = 0.012
CUT_OFF_ERROR = 0.03


@dataclass(frozen=True)
class Sighting:
    """One view of a tracked item."""

    id: str
    label: str
    score: float
    xyxy: np.ndarray | None = None
    footprint: Footprint | None = None  # None until it is placed
    error: float = 0.0
    chances: dict[str, float] = field(default_factory=dict)  # of each class that it may be


class Perception:
    def __init__(self, detector: Detector, cell: Cell) -> None:
        self._detector, self._cell, self._tracker = detector, cell, Tracker()
        self._cup = max(arm.cup.diameter for arm in cell.arms)
        self._poses, self._strangers = itertools.cycle(range(8)), itertools.count()
        self._best_views = BestViews(detector.classifier)

    def see(self, time: float, picture: np.ndarray) -> list[Sighting]:
        """Return the tracked and labelled boxes."""
        found = self._detector(picture, next(self._poses), expert=False, min_trust=MIN_TRUST)
        tracks = self._tracker.update(time, picture, found)
        self._best_views.consult(time, picture, tracks)
        sightings = []
        for track in tracks:
            probabilities, error = self._best_views.probabilities(track), CUT_OFF_ERROR * track.cut_off.sum()
            label = self._detector.classes[probabilities.argmax()]
            pairs = zip(self._detector.classes, probabilities.tolist(), strict=True)
            chances = {name: chance for name, chance in pairs if chance >= MIN_CHANCE}
            sightings.append(
                Sighting(str(track.id), label, probabilities.max(), track.xyxy, None, error, chances)
            )
        return sightings

    def place(
        self, seen: list[Sighting], picture: np.ndarray, depth: np.ndarray | None, camera: Pinhole
    ) -> list[Sighting]:
        """Give each item its footprint and grasp point, and add what only depth shows."""
        boxes = np.array([each.xyxy for each in seen]).reshape(-1, 4)
        scene, (x, y, z) = (
            Scene(picture, depth, camera, boxes, self._cup, self._cell.belt.width),
            camera.mount.position,
        )
        strangers = scene.strangers()
        footprints = [*map(scene.locate, range(len(seen))), *strangers]
        unnamed = [Sighting(f"{UNKNOWN}-{next(self._strangers)}", UNKNOWN, 0.0) for _ in strangers]
        placed = []
        # The detector sometimes boxes the end of a long item as well as the whole.
        pairs = neighbours(footprints, footprints[: len(seen)])
        pieces = {part for part, whole in pairs if footprints[part].is_piece_of(footprints[whole])}
        for index, (each, footprint) in enumerate(zip(seen + unnamed, footprints, strict=True)):
            slant = np.linalg.norm(footprint.centre - (x, y)) / z
            error = CENTRED_ERROR + ERROR_PER_SLANT * slant + (0 if footprint.size[2] else NO_DEPTH_ERROR)
            if index not in pieces:
                placed.append(replace(each, footprint=footprint, error=each.error + error))
        return placed
