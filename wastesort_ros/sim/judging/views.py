"""Match what perception reported to the true items, and so explain each item's fate."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

import numpy as np

from wastesort_ros.cell import Cell
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.sighting import CUT_OFF_ERROR, UNKNOWN, Sighting
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.sim.world.conveyor import Passenger

SAME_ITEM = 0.03  # m between the middle of a footprint and an item's centre of mass


@dataclass(frozen=True)
class View:
    sighting: Sighting
    footprint: Footprint
    centre: np.ndarray  # where the item truly was


class Views:
    def __init__(self, seen: Iterable[tuple[float, Sighting]]) -> None:
        self._seen = sorted(
            ((time, each, each.footprint) for time, each in seen if each.footprint), key=lambda row: row[0]
        )
        self._rows = np.reshape([(time, *footprint.centre) for time, _, footprint in self._seen], (-1, 3))

    def of(self, passenger: Passenger) -> list[View]:
        """Return the views of an item from before any cup landed on it."""
        if not passenger.trail:
            return []
        times, x, y = np.reshape(passenger.trail, (-1, 3)).T
        first, last = self._rows[:, 0].searchsorted(
            [times[0], passenger.landing[0] if passenger.landing else times[-1]]
        )
        own = self._rows[first:last]
        centres = np.c_[np.interp(own[:, 0], times, x), np.interp(own[:, 0], times, y)]
        matches = np.flatnonzero(np.hypot(*(own[:, 1:] - centres).T) < SAME_ITEM)
        rows = ((self._seen[first + index], centres[index]) for index in matches)
        return [View(sighting, footprint, centre) for (_, sighting, footprint), centre in rows]


def position_error(passenger: Passenger, views: list[View]) -> float | None:
    """Return the metres from where a cup landed to the spot that perception chose in its best view."""
    if not (views and passenger.landing):
        return None
    best = min(views, key=lambda view: view.sighting.error)
    return round(float(np.hypot(*(best.footprint.grasp[:2] - best.centre - passenger.landing[1]))), 4)


def _is_within_reach(moves: ArmMoves, view: View) -> bool:
    line = np.c_[
        moves.arm.base[0] + np.linspace(-1, 1, 41) * moves.arm.span, np.full(41, view.footprint.grasp[1])
    ]
    fits = any(view.sighting.label in bin.materials for bin in moves.bins_that_fit(view.footprint))
    return bool(fits and np.isfinite(moves.reach(line)).any() and not moves.is_too_tall(view.footprint))


def cause(
    passenger: Passenger, views: list[View], listed: Container[str], cell: Cell, arms: list[ArmMoves]
) -> str:
    """Return why an item is not where it belongs. `listed` has every id that was ever a grasp target."""
    named = [view for view in views if view.sighting.label != UNKNOWN]
    whole = [view for view in named if view.sighting.error < CUT_OFF_ERROR] or named
    if len(named) < cell.planner.min_views and not passenger.sealed_at:
        return "unseen"
    label = whole[-1].sighting.label if whole else passenger.item.label
    bins, true_bins = cell.bins_for(label), cell.bins_for(passenger.item.label)
    if passenger.sealed_at and bins != true_bins and not (passenger.tore_off and not passenger.bin):
        return "misclassified"
    if passenger.sealed_at:
        return "dropped" if passenger.tore_off else "missed the bin"
    if passenger.landing:
        return "no seal"
    if passenger.bin:
        return "missed the bin"  # it rolled or was knocked in
    if bins != true_bins:
        return "misclassified"
    if any(view.sighting.id in listed for view in named):
        return "no time" if any(_is_within_reach(moves, whole[-1]) for moves in arms) else "out of reach"
    needed = max(cell.planner.min_score, min((bin.purity for bin in bins), default=0))
    return "too uncertain" if whole[-1].sighting.score < needed else "out of reach"
