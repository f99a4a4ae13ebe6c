"""Find, track and name the items in each frame."""

import itertools

import numpy as np

from wastesort_ros.belt.best_views import BestViews
from wastesort_ros.belt.tracker import Track, Tracker
from wastesort_ros.perception.sighting import CUT_OFF_ERROR, Sighting
from wastesort_ros.vision.detector import Detector

MIN_DETECTION_SCORE = 0.1  # low, since an item that will ride past is still in the arm's way
MIN_CHANCE = 0.02  # of a class, for it to be listed
MIN_TRUST = 0.9  # a wrong first guess repeats in every view of an item, and ends in a wrong bin


class Perception:
    def __init__(self, detector: Detector) -> None:
        self._detector, self.tracker, self._poses = detector, Tracker(), itertools.cycle(range(8))
        self._best_views = BestViews(detector.classifier)
        self.tracks: list[Track] = []  # in the last frame

    def use(self, detector: Detector) -> None:
        self.tracker.rename(self._detector.classes, detector.classes)
        self._detector, self._best_views = detector, BestViews(detector.classifier)

    def see(self, time: float, picture: np.ndarray) -> list[Sighting]:
        """Return the tracked and labelled boxes."""
        found = self._detector(picture, next(self._poses), expert=False, min_trust=MIN_TRUST)
        self.tracks = tracks = self.tracker.update(time, picture, found)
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
