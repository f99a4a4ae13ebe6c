"""Tell when the items in view do not move as the encoder says that the belt does."""

from collections.abc import Mapping

import numpy as np

NOISE = 0.006  # m between two views of an item
JITTER = 0.01  # s in a camera's stamps
SCALE_ERROR = 0.02  # of the travel
NO_DEPTH_ERROR = 0.15  # more, since a tall item then seems to move faster than the belt
SAME_SIZE = 0.005  # m; an outline that has changed more says nothing of where its item is
VIEWS = 16
MAJORITY = 0.7
MIN_RUN = 0.11  # m over which an item must have been seen, to vouch for the belt


class SlipWatch:
    """A belt that slips, a picture that is frozen and a wrong encoder scale all look like this."""

    def __init__(self) -> None:
        self._views: dict[str, np.ndarray] = {}  # rows of travel, place on the belt, and length
        self._strikes = 0
        self.is_slipping = False

    def add(self, travel: float, speed: float, items: Mapping[str, tuple[float, float, bool]]) -> None:
        """Each item that is wholly in view gives its x, its length along x, and whether it has a height."""
        verdicts, agrees = [], False
        for name, (x, length, has_height) in items.items():
            views = self._views.get(name, np.zeros((0, 3)))
            like = views[np.abs(views[:, 2] - length) < SAME_SIZE]
            runs, drifts = np.abs(travel - like[:, 0]), x - travel - like[:, 1]
            allowed = NOISE + JITTER * abs(speed) + (SCALE_ERROR + NO_DEPTH_ERROR * (not has_height)) * runs
            if (verdict := np.sign(drifts[np.abs(drifts) > allowed].sum())) or runs.max(initial=0) > MIN_RUN:
                verdicts.append(verdict)
                agrees |= bool(((runs > MIN_RUN) & (np.abs(drifts) < allowed / 2)).any())
            self._views[name] = np.vstack([views[-VIEWS:], [travel, x - travel, length]])
        self._views = {name: self._views[name] for name in items}
        self._strikes = self._strikes + 1 if verdicts and abs(np.mean(verdicts)) > MAJORITY else 0
        if self._strikes >= 2 or (self._strikes and self.is_slipping):
            self.is_slipping, self._views = True, {name: views[-1:] for name, views in self._views.items()}
        elif agrees:
            self.is_slipping = False
