"""A shift as a page or as CSV."""

import csv
import io
from collections.abc import Iterator
from datetime import datetime

from wastesort_ros.monitor.ledger.shift import Shift
from wastesort_ros.spreadsheets import as_text
from wastesort_ros.templating import TEMPLATES


def local(time: float) -> datetime:
    return datetime.fromtimestamp(round(time)).astimezone()


def _rows(shift: Shift) -> Iterator[tuple[str, str, object, bool]]:
    """Yield a figure, what it is of, its value, and whether it is an estimate."""
    totals, down = shift.totals, sum(shift.downtime.values())
    yield "from", "", local(shift.began).isoformat(), False
    yield "to", "", local(shift.ended).isoformat(), False
    yield "items seen", "", totals.seen, False
    yield "items sorted", "", totals.picked, False
    yield "items not recorded", "", shift.lost, False
    yield "picks a minute", "while sorting", shift.per_minute(shift.sorting), False
    yield "picks a minute", "overall", shift.per_minute(shift.ended - shift.began), False
    yield "recovery", "", totals.recovery, True
    yield "value", "", totals.value, True
    yield "minutes sorting", "", shift.sorting / 60, False
    yield "minutes down", "", down / 60, False
    yield "minutes not recorded", "", shift.unrecorded / 60, False
    for label, count in totals.composition:
        yield "items of class", label, count, True
    for bin, count in sorted((+totals.by_bin).items()):
        yield "items in bin", bin, count, False
        yield "purity of bin", bin, totals.purity(bin), True
        yield "value of bin", bin, totals.values[bin], True
    for outcome, count in (+totals.by_outcome).most_common():
        yield "items with outcome", outcome, count, False
    for cause, seconds in shift.downtime.items():
        yield "minutes down because", cause, seconds / 60, False
    for time, rate in shift.rates:
        yield "picks a minute from", local(time).isoformat(), rate, False


def as_csv(shift: Shift) -> str:
    table = csv.writer(text := io.StringIO(), lineterminator="\n")
    table.writerow(["figure", "of", "value", "estimate"])
    for figure, of, value, is_estimate in _rows(shift):
        shown = round(value, 4) if isinstance(value, float) else value
        table.writerow([figure, as_text(of), shown, "yes" * is_estimate])
    return text.getvalue()


def as_page(shift: Shift) -> str:
    return TEMPLATES.get_template("shift.html.j2").render(shift=shift, totals=shift.totals, local=local)
