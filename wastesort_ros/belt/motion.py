"""How far the belt has run, from timed readings."""

from collections import deque

import numpy as np

SHORT_FIT, LONG_FIT = 0.2, 1.2  # s
STEADY = 0.0015  # m
MAX_SPEED_CHANGE = 0.025  # m/s from one short fit to the next


def _line(times: np.ndarray, travels: np.ndarray, seconds: float) -> tuple[float, float]:
    """Return the speed and the latest travel, by least squares over the last readings."""
    first = min(times.searchsorted(times[-1] - seconds), max(len(times) - 3, 0))
    ages, runs = times[first:] - times[-1], travels[first:]
    speed = (ages - ages.mean()) @ runs / np.square(ages - ages.mean()).sum()
    return speed, runs.mean() - speed * ages.mean()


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
            if self.is_known:
                speed, latest = _line(times, travels, SHORT_FIT)
                steady = _line(times, travels, LONG_FIT)
                # Readings from pictures are few and noisy, so the longer line is better while it fits.
                if (
                    np.abs(np.polyval(steady, times - times[-1]) - travels)[
                        times > times[-1] - LONG_FIT
                    ].max()
                    < STEADY
                ):
                    speed, latest = steady
            self._fit = times, travels, float(speed), float(latest)
        return self._fit

    @property
    def speed(self) -> float:
        return self._fitted()[2]

    @property
    def is_steady(self) -> bool:
        """Whether the speed is the same as just before, so that it can be planned on."""
        times, travels, _, _ = self._fitted()
        if (earlier := times.searchsorted(times[-1] - SHORT_FIT, "right")) < 2:
            return self.is_known
        now, before = _line(times, travels, SHORT_FIT), _line(times[:earlier], travels[:earlier], SHORT_FIT)
        return abs(now[0] - before[0]) < MAX_SPEED_CHANGE

    def travel(self, time: float) -> float:
        times, travels, speed, latest = self._fitted()
        if time > times[-1]:
            return latest + speed * (time - times[-1])
        return float(np.interp(time, times, travels)) + speed * min(0, time - times[0])
