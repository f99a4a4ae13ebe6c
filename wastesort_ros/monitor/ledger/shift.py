"""What a ledger says of a stretch of time."""

import math
import sqlite3
from collections import Counter
from dataclasses import dataclass

from wastesort_ros.monitor.ledger.store import QUARTER
from wastesort_ros.monitor.totals import Totals
from wastesort_ros.wiring.records import Outcome

MAX_BARS = 48
BAR_QUARTERS = (1, 2, 4, 8, 24, 96)

# Whole quarters of an hour come from the sums, and only the two ends from the rows.
ROWS = f"""
    SELECT * FROM totals WHERE quarter >= :first AND quarter < :last
    UNION ALL
    SELECT CAST(time / {QUARTER} AS INTEGER), class, outcome, coalesce(bin, ''), 1, belongs, belongs * value
    FROM items
    WHERE time >= :began AND time < min(:first * {QUARTER}, :ended)
        OR time >= max(:first, :last) * {QUARTER} AND time < :ended
"""
STATES = """
    SELECT down, sum(min(ended, :ended) - max(began, :began)) FROM states
    WHERE began < :ended AND ended > :began GROUP BY down ORDER BY 2 DESC
"""


@dataclass(frozen=True)
class Shift:
    began: float
    ended: float
    totals: Totals
    sorting: float  # s
    downtime: dict[str, float]  # s by cause, the longest first
    lost: int  # items that could not be written
    rates: list[tuple[float, float]]  # from each time, items sorted a minute

    @property
    def unrecorded(self) -> float:
        """Seconds for which no monitor ran."""
        return max(self.ended - self.began - self.sorting - sum(self.downtime.values()), 0)

    def per_minute(self, seconds: float) -> float | None:
        return 60 * self.totals.picked / seconds if seconds else None


def extent(database: sqlite3.Connection) -> tuple[float, float] | None:
    """Return the ledger's first time, and one just past its last."""
    ends = database.execute("""
        SELECT (SELECT min(time) FROM items), (SELECT max(time) + 0.001 FROM items),
            (SELECT min(began) FROM states), (SELECT ended FROM states ORDER BY began DESC LIMIT 1)""")
    times = [each for each in ends.fetchone() if each is not None]
    return (min(times), max(times)) if times else None


def read_shift(database: sqlite3.Connection, began: float, ended: float) -> Shift:
    span = {"began": began, "ended": ended, "first": math.ceil(began / QUARTER), "last": ended // QUARTER}
    totals = Totals()
    sums = f"SELECT class, outcome, bin, sum(items), sum(belongs), sum(value) FROM ({ROWS}) GROUP BY 1, 2, 3"
    for row in database.execute(sums, span):
        totals.add(*row)

    least = (ended - began) / QUARTER / MAX_BARS
    width = next((each for each in BAR_QUARTERS if each >= least), 96 * math.ceil(least / 96))
    bars = f"SELECT quarter / {width}, sum(items) FROM ({ROWS}) WHERE outcome = '{Outcome.SORTED}' GROUP BY 1"
    counts, rates, seconds = Counter(dict(database.execute(bars, span))), [], width * QUARTER
    for bar in range(int(began // seconds), math.ceil(ended / seconds)):
        first, last = max(bar * seconds, began), min((bar + 1) * seconds, ended)
        rates.append((first, 60 * counts[bar] / max(last - first, 1)))

    states = dict(database.execute(STATES, span))
    (lost,) = database.execute(
        "SELECT total(items) FROM losses WHERE time > :began - 60 AND time < :ended", span
    ).fetchone()
    return Shift(began, ended, totals, states.pop("", 0), states, int(lost), rates)
