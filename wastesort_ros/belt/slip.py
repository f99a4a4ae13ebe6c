"""Tell when the items in view do not move as the encoder says that the belt does."""

from collections import deque
from collections.abc import Mapping

import numpy as np

NOISE = 0.006  # m between two views of an item
JITTER = 0.01  # s in a camera's stamps
SCALE_ERROR = 0.02  # of the travel
NO_DEPTH_ERROR = 0.15  # more, since a tall item then seems to move faster than the belt
SAME_SIZE = 0.005  # m; an outline that has changed more says nothing of where its item is
OTHER_ITEM = 0.2  # m
VIEWS = 16
MIN_JOLT, JOLT = 0.003, 5  # m, and times the usual disagreement from frame to frame
MAJORITY = 0.7
MIN_RUN = 0.11  # m over which an item must have been seen, to show that a slip is over


class SlipWatch:
    """A belt that slips, a picture that is frozen and a wrong encoder scale all look like this."""

    def __init__(self) -> None:
        self._views: dict[str, np.ndarray] = {}  # rows of travel, place on the belt, and length
        self._strikes = 0
        self._steps = deque[float]([0], maxlen=64)
        self.is_slipping = False
        self.is_suspect = False  # on the word of one frame, which is enough to call a pick off

    def add(self, travel: float, speed: float, items: Mapping[str, tuple[float, float, bool]]) -> None:
        """Each item that is wholly in view gives its x, its length along x, and whether it has a height."""
        astray, steady, agrees = list[tuple[float, float]](), list[float](), False
        steps = []
        for name, (x, length, has_height) in items.items():
            views = self._views.get(name, np.zeros((0, 3)))
            if len(views) and abs(x - travel - views[-1, 1]) > OTHER_ITEM + abs(travel - views[-1, 0]):
                views = views[:0]  # a restarted detector uses its ids again
            like = views[np.abs(views[:, 2] - length) < SAME_SIZE]
            runs, drifts = np.abs(travel - like[:, 0]), x - travel - like[:, 1]
            allowed = NOISE + JITTER * abs(speed) + (SCALE_ERROR + NO_DEPTH_ERROR * (not has_height)) * runs
            steps += drifts[-2:][:1].tolist()
            if (too_far := np.abs(drifts) > allowed).any():
                astray.append((np.sign(drifts[too_far].sum()), runs[too_far].min()))
            else:
                steady.append(runs.max(initial=-1))
                agrees |= bool(((runs > MIN_RUN) & (np.abs(drifts) < allowed / 2)).any())
            self._views[name] = np.vstack([views[-VIEWS:], [travel, x - travel, length]])
        step = min(np.abs(steps)) if len(steps) == 2 else abs(np.median(steps or [0]))
        self.is_suspect = bool(step > max(MIN_JOLT, JOLT * np.median(self._steps)))
        self._steps.extend([step] * bool(steps))
        # An item counts against a slip only if it has been in view long enough to have shown it.
        needed = min((run for _, run in astray), default=0)
        verdicts = [sign for sign, _ in astray] + [0 for run in steady if run >= needed]
        self._views = {name: self._views[name] for name in items}
        is_struck = (verdicts and abs(np.mean(verdicts)) > MAJORITY) or (self.is_suspect and step > 2 * NOISE)
        self._strikes = self._strikes + 1 if is_struck else 0
        if self._strikes >= 2 or (self._strikes and self.is_slipping):
            self.is_slipping, self._views = True, {name: views[-1:] for name, views in self._views.items()}
        elif agrees:
            self.is_slipping = False
