"""How far the belt has run, from timed readings."""

from collections import deque

import numpy as np

FIT_SECONDS = 0.4


class BeltMotion:
    """Travel is in metres from an arbitrary zero. It is interpolated in the past and extrapolated ahead."""

    def __init__(self) -> None:
        self._readings: deque[tuple[float, float]] = deque(maxlen=256)
        self._fit: tuple[np.ndarray, np.ndarray, float, float] | None = None

    @property
    def last_reading(self) -> float:
        return self._readings[-1][0] if self._readings else -np.inf

    @property
    def is_known(self) -> bool:
        return len(self._readings) > 1

    def add(self, time: float, travel: float) -> None:
        if time > self.last_reading and np.isfinite(travel):
            self._readings.append((time, travel))
            self._fit = None

    def _fitted(self) -> tuple[np.ndarray, np.ndarray, float, float]:
        if self._fit is None:
            times, travels = np.transpose(self._readings or [(0.0, 0.0)])
            speed, latest = 0.0, travels[-1]
            if self.is_known:  # a line through the recent readings smooths the encoder's steps
                recent = times >= min(times[-1] - FIT_SECONDS, times[-2])
                speed, latest = np.polyfit(times[recent] - times[-1], travels[recent], 1)
            self._fit = times, travels, float(speed), float(latest)
        return self._fit

    @property
    def speed(self) -> float:
        return self._fitted()[2]

    def travel(self, time: float) -> float:
        times, travels, speed, latest = self._fitted()
        if time > times[-1]:
            return latest + speed * (time - times[-1])
        return float(np.interp(time, times, travels)) + speed * min(0, time - times[0])
