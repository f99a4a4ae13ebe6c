"""What the cell's nodes last said of themselves."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

WATCHED = ("perception", "planner", "valve")
MAX_SILENCE = 0.55  # wall s
SIMULATED = 86400  # s from the wall clock, at least
NO_PLANNER = "the planner is not running"


@dataclass(frozen=True)
class Report:
    heard_at: float  # monotonic s
    problems: list[str]
    figures: Mapping[str, str]

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() < self.heard_at + MAX_SILENCE


class Peers:
    def __init__(self) -> None:
        self.reports: dict[str, Report] = {}
        self._stamp, self._offset, self._stamped_at = 0.0, 0.0, 0.0

    def hear(self, name: str, stamp: float, problems: list[str], figures: Mapping[str, str]) -> None:
        self.reports[name] = Report(time.monotonic(), problems, figures)
        if stamp and name != "monitor" and (name == "planner" or not self.figures("planner")):
            if abs(stamp - time.time()) < SIMULATED:
                self._offset = 0
            elif not self._stamp or abs(stamp + self._offset - self.now()) > 2 * MAX_SILENCE + 1:
                self._offset = self.now() - stamp
            self._stamp, self._stamped_at = stamp, time.monotonic()

    @property
    def has_clock(self) -> bool:
        """False until a node has given the time, which in simulation is once Gazebo runs."""
        return bool(self._stamp)

    def date(self, stamp: float) -> float:
        """Return seconds since 1970. A simulated clock starts at the wall's time, and keeps its own pace."""
        date, now = stamp + self._offset, self.now()
        return date if now - SIMULATED < date < now + 1 else now

    def now(self) -> float:
        if not self._offset:
            return time.time()
        return self._stamp + self._offset + max(time.monotonic() - self._stamped_at - MAX_SILENCE, 0)

    def figures(self, name: str) -> Mapping[str, str]:
        """Empty if the node is silent."""
        report = self.reports.get(name)
        return report.figures if report and report.is_fresh else {}

    @property
    def silent(self) -> list[str]:
        return [name for name, report in self.reports.items() if name in WATCHED and not report.is_fresh]

    @property
    def down(self) -> str:
        """Why the cell is not sorting, or nothing."""
        of_the_valve = "the valve node is silent" if "valve" in self.silent else ""
        return self.figures("planner").get("down", NO_PLANNER) or of_the_valve
