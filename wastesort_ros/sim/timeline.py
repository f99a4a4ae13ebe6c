"""Play a scenario's events, and time the cell's answers to them."""

import math
from collections.abc import Sequence

from wastesort_ros.documents import Document
from wastesort_ros.sim.events import FAULTS, Event
from wastesort_ros.sim.world.drive import RAMP


class FaultOutcome(Document):
    """Times are seconds, and None for never."""

    fault: str
    began_at: float | None  # from the start of feeding
    ended_at: float
    named_after: float | None  # on /diagnostics, from its beginning
    sorting_after: float | None  # from its end until the cup next seals on an item that reaches its bin


class Timeline:
    def __init__(self, events: Sequence[Event]) -> None:
        self.events, self.now = events, -math.inf  # s of feeding
        self._began = {event: event.at for event in events if not FAULTS[event.fault].waits}
        self._named: dict[Event, float] = {}

    def active(self, fault: str) -> Event | None:
        return next(
            (each for each in self.events if each.fault == fault and each.at <= self.now < each.end), None
        )

    def amount(self, fault: str, otherwise: float = 0) -> float:
        return event.size if (event := self.active(fault)) else otherwise

    def has_begun(self, event: Event) -> bool:
        return event in self._began

    def begin(self, event: Event) -> None:
        """Note that a fault which waits has had its first effect."""
        self._began.setdefault(event, self.now)

    def strikes(self, fault: str) -> bool:
        """Whether it is active. Ask only where it then has an effect, since that is its beginning."""
        if event := self.active(fault):
            self.begin(event)
        return event is not None

    def hear(self, diagnostics: str) -> None:
        """Note which faults these words name."""
        for event, began in self._began.items():
            if began <= self.now and FAULTS[event.fault].named in diagnostics:
                self._named.setdefault(event, self.now)

    def outcomes(self, seals: Sequence[float]) -> list[FaultOutcome]:
        """`seals` are the times of the picks that were right."""
        outcomes = []
        for event in self.events:
            began, end = self._began.get(event), event.end + RAMP * event.fault.startswith("belt")
            if event.at > self.now:  # the run ended first
                began = None
            named = self._named.get(event)
            sorting = min((seal for seal in seals if seal >= end), default=None)
            outcomes.append(
                FaultOutcome(
                    fault=event.fault,
                    began_at=began,
                    ended_at=end,
                    named_after=None if named is None or began is None else round(named - began, 3),
                    sorting_after=None if sorting is None else round(sorting - end, 3),
                )
            )
        return outcomes
