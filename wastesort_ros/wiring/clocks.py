"""Tell when another machine's clock, or a sensor's stamps, disagree with this machine's."""

import time
from collections import defaultdict, deque

from wastesort_ros.errors import InputError
from wastesort_ros.wiring import topics

MAX_SKEW = 0.01  # s; 10 mm at 1 m/s
MAX_AGE = 2.0  # s from a frame's stamp until its detections arrive
MAX_LEAD = 0.2  # s by which a stamp may be ahead of a simulated clock, which arrives in steps
STRAY = 1.0  # s after a good frame, in which a bad one counts as a stray
SPELL, SPELLS = 0.25, 6  # s, and how many are remembered
MIN_SPELLS = 4  # before a clock is called late, since a busy machine delays single messages


class ClockWatch:
    """DDS stamps each message with the sender's clock and the receiver's. Over a few messages, the least
    difference is the skew, give or take the network's delay."""

    def __init__(self) -> None:
        self._spells = defaultdict[str, deque[list[float]]](lambda: deque(maxlen=SPELLS))
        self._good_at = -float("inf")
        self._bad_stamp = 0.0, ""  # until when it counts, and what was wrong

    def add(self, topic: str, sent: float, received: float) -> None:
        if not (spells := self._spells[topic]) or not 0 <= received - spells[-1][0] < SPELL:
            spells.append([received, received - sent])
        spells[-1][1] = min(spells[-1][1], received - sent)

    def skew(self, topic: str) -> float | None:
        """Return how far the sender's clock is ahead, once that is known."""
        delays = [delay for _, delay in self._spells.get(topic, ())]
        return -min(delays) if len(delays) >= MIN_SPELLS or min(delays, default=0) < 0 else None

    def check_stamp(self, topic: str, age: float, is_simulated: bool) -> None:
        """`age` is from a frame's stamp until now. A stray among good frames raises, and is to be dropped."""
        if -(MAX_LEAD if is_simulated else MAX_SKEW) <= age <= MAX_AGE:
            self._good_at = time.monotonic()
        else:
            fault = (
                f"the stamps of {topic} are {abs(age):.2f} s {'old' if age > 0 else 'in the future'}: "
                "check the sender's clock, and that use_sim_time is the same everywhere"
            )
            if time.monotonic() < self._good_at + STRAY:
                raise InputError(fault)
            self._bad_stamp = time.monotonic() + SPELL, fault

    def _skewed(self, matters: bool) -> list[str]:
        """Detections carry the camera's stamps, so only the camera's clock matters, if it is known."""
        harmless = (topics.DETECTIONS, topics.DETECTIONS_3D) * (self.skew(topics.CAMERA_INFO) is not None)
        return [
            f"the clock of the machine that sends {topic} is {abs(skew) * 1000:.0f} ms "
            f"{'ahead of' if skew > 0 else 'behind'} this one's: synchronise them with chrony or PTP"
            for topic, spells in self._spells.items()
            if (topic not in harmless) == matters and abs(time.time() - spells[-1][0]) < MAX_AGE
            if (skew := self.skew(topic)) is not None and abs(skew) > MAX_SKEW
        ]

    def faults(self) -> list[str]:
        """Return what would make the arm miss."""
        until, fault = self._bad_stamp
        return self._skewed(matters=True) + [fault] * (time.monotonic() < until)

    def warnings(self) -> list[str]:
        return self._skewed(matters=False)
