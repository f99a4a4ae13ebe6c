"""Tell when a camera has gone dark, frozen, slow or without depth, or its light has changed."""

from collections import deque

import numpy as np

STRIDE = 16  # pixels between the samples
DARK = 16  # grey levels
SAME_FRAMES = 2  # in a row
LIGHT_CHANGE = 1.3  # times the belt's brightness
FEWER_FRAMES = 1.6  # times the usual interval
MIN_SILENCE = 0.6  # s


class CameraHealth:
    def __init__(self) -> None:
        self._times, self._lights = deque[float](maxlen=200), deque[float](maxlen=4)
        self._sample, self._repeats, self._has_had_depth = np.zeros(0), 0, False
        self.faults: list[str] = []
        self.is_blind = False  # whether items might be passing unseen

    def is_silent(self, since: float) -> bool:
        """`since` is the time from the last frame's arrival."""
        return since > max(MIN_SILENCE, 3 * self._interval)

    @property
    def _interval(self) -> float:
        return float(np.median(np.diff(self._times))) if len(self._times) > 8 else 0.0

    def thaws(self, picture: np.ndarray) -> bool:
        """Whether this is the first new picture after a freeze."""
        return self._repeats >= SAME_FRAMES and not np.array_equal(picture[::STRIDE, ::STRIDE], self._sample)

    def add(self, time: float, picture: np.ndarray, depth: np.ndarray | None, has_items: bool) -> None:
        if self._times and time <= self._times[-1]:
            self._times.clear()
        self._times.append(time)
        sample, usual = picture[::STRIDE, ::STRIDE], self._interval
        self._repeats = self._repeats + 1 if np.array_equal(sample, self._sample) else 0
        self._sample, grey = sample.copy(), np.sort(sample.mean(2), axis=None)
        self._lights.append(float(grey[len(grey) // 8]) + 1)  # the belt is the darkest thing in view
        has_depth = depth is not None and bool((depth[::STRIDE, ::STRIDE] > 0).any())
        self._has_had_depth |= has_depth

        is_dark, is_frozen = grey[-1] < DARK, self._repeats >= SAME_FRAMES
        lacks_depth = self._has_had_depth and not has_depth
        faults = {
            "the camera is dark": is_dark,
            "the camera is frozen: it repeats one picture": is_frozen and not is_dark,
            "depth has dropped out": lacks_depth and not is_dark,
            "the light has changed sharply": not is_dark
            and max(self._lights) > LIGHT_CHANGE * min(self._lights),
            "the camera loses frames, or they come faster than they can be used": bool(usual)
            and time - self._times[-3] > 2 * FEWER_FRAMES * usual,
        }
        self.faults = [fault for fault, holds in faults.items() if holds]
        # With items in view, the planner sees for itself whether a still picture fits the belt's motion.
        self.is_blind = bool(is_dark or lacks_depth or (self._repeats and not has_items))
