"""Spend a model's slow expert on the best views of each item."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np

from wastesort_ros.belt.tracker import Track
from wastesort_ros.vision.classifier import Classifier, with_expert

VIEWS_PER_SECOND = 4  # one for each of 200 items a minute, and a few second looks
VIEWS_PER_ITEM = 2
BETTER = 1.2  # times the quality of the view already judged
SURE = 0.9
NEW_VIEW_AFTER = 0.25  # s


@dataclass
class _Record:
    last_quality: float = 0.0
    judged_quality: float = 0.0
    judged_at: float = 0.0
    opinions: list[np.ndarray] = field(default_factory=list)


class BestViews:
    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        self._records: WeakKeyDictionary[Track, _Record] = WeakKeyDictionary()
        self._time, self._credit = np.inf, 1.0  # in views

    def probabilities(self, track: Track) -> np.ndarray:
        if not (track in self._records and (opinions := self._records[track].opinions)):
            return track.probabilities
        return with_expert(track.probabilities, np.mean(opinions, 0), self._classifier.card.boxes)

    def _is_due(self, track: Track, record: _Record, time: float) -> bool:
        if track.cut_off.any() and track.quality > record.last_quality:
            return False  # still coming into view
        if not record.opinions:
            return True
        unsure = time > record.judged_at + NEW_VIEW_AFTER and self.probabilities(track).max() < SURE
        worth = track.quality * (BETTER**2 if unsure else 1)
        return len(record.opinions) < VIEWS_PER_ITEM and worth > BETTER * record.judged_quality

    def consult(self, time: float, picture: np.ndarray, tracks: list[Track]) -> None:
        """Items not yet judged go first, the oldest before the rest."""
        if not self._classifier.card.expert:
            return
        earned = VIEWS_PER_SECOND * min(max(time - self._time, 0), 1)
        # Credit is not saved up, so a fast camera's frame is never held back by several views.
        self._time, self._credit = time, min(self._credit + earned, 1 + earned)
        records = {track: self._records.setdefault(track, _Record()) for track in tracks}
        for track in sorted(tracks, key=lambda track: (len(records[track].opinions), track.id)):
            record = records[track]
            if self._credit >= 1 and self._is_due(track, record, time):
                pose = len(record.opinions)
                record.opinions.append(
                    self._classifier.logits("expert", picture, track.xyxy[None], [pose])[0]
                )
                record.judged_quality, record.judged_at = track.quality, time
                self._credit -= 1
            record.last_quality = track.quality
