"""What the perception node does with a frame."""

import itertools
from dataclasses import dataclass

import numpy as np

from wastesort_ros.belt.best_views import BestViews
from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.belt.tracker import Tracker
from wastesort_ros.cell import Cell
from wastesort_ros.picking.grasp import Footprint, belt_colour, locate
from wastesort_ros.vision.detector import Detector

MIN_DETECTION_SCORE = 0.1  # low, since an item that will ride past is still in the arm's way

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
    footprint: Footprint | None = None  # None while the camera's matrix is unknown
    error: float = 0.0


class Perception:
    def __init__(self, detector: Detector, cell: Cell) -> None:
        self._detector, self._cell, self._tracker = detector, cell, Tracker()
        self._poses = itertools.cycle(range(8))
        self._best_views = BestViews(detector.classifier)

    def see(
        self, time: float, picture: np.ndarray, depth: np.ndarray | None, camera: Pinhole | None
    ) -> list[Sighting]:
        tracks = self._tracker.update(time, picture, self._detector(picture, next(self._poses), expert=False))
        self._best_views.consult(time, picture, tracks)
        boxes = np.array([track.xyxy for track in tracks]).reshape(-1, 4)
        belt = belt_colour(picture, boxes)
        sightings = []
        for index, track in enumerate(tracks):
            footprint, error = None, 0.0
            if camera:
                others = np.delete(boxes, index, 0)
                footprint = locate(
                    picture, depth, camera, track.xyxy, others, belt, self._cell.arm.cup.diameter
                )
                x, y, z = camera.mount.position
                slant = np.linalg.norm(footprint.centre - (x, y)) / z
                error = CENTRED_ERROR + ERROR_PER_SLANT * slant + CUT_OFF_ERROR * track.cut_off.sum()
                error += 0 if footprint.size[2] else NO_DEPTH_ERROR
            probabilities = self._best_views.probabilities(track)
            label = self._detector.classes[probabilities.argmax()]
            sightings.append(
                Sighting(str(track.id), label, probabilities.max(), track.xyxy, footprint, error)
            )
        # The detector sometimes boxes the end of a long item as well as the whole.
        wholes = [each.footprint for each in sightings if each.footprint]
        return [
            each
            for each in sightings
            if not (each.footprint and any(map(each.footprint.is_piece_of, wholes)))
        ]
