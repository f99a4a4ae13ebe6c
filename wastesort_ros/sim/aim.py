"""Measure how far the cup landed from the spot on the item that perception chose."""

from collections.abc import Iterable, Sequence

import numpy as np

from wastesort_ros.picking.sighting import Sighting
from wastesort_ros.sim.conveyor import Passenger

SAME_ITEM = 0.03  # m between the middle of a footprint and an item's centre of mass


def position_errors(
    passengers: Sequence[Passenger], seen: Iterable[tuple[float, Sighting]]
) -> dict[int, float]:
    """Return metres by item, for those that a cup landed on. The spot is that of the item's best view."""
    rows = [
        (time, each.error, *each.footprint.centre, *each.footprint.grasp[:2])
        for time, each in seen
        if each.footprint
    ]
    views, errors = np.reshape(rows, (-1, 6)), {}
    for passenger in passengers:
        if passenger.landing:
            (landed_at, spot), (times, x, y) = passenger.landing, np.transpose(passenger.trail)
            own = views[slice(*views[:, 0].searchsorted([times[0], landed_at]))]
            centres = np.c_[np.interp(own[:, 0], times, x), np.interp(own[:, 0], times, y)]
            if len(matches := np.flatnonzero(np.hypot(*(own[:, 2:4] - centres).T) < SAME_ITEM)):
                best = matches[own[matches, 1].argmin()]
                errors[passenger.item.id] = float(np.hypot(*(own[best, 4:] - centres[best] - spot)))
    return errors
