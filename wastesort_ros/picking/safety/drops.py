"""How much of the belt an item disturbs when it falls off the cup."""

import numpy as np

from wastesort_ros.cell import Belt
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.paths.load import GRAVITY
from wastesort_ros.picking.paths.throw import fall_time

DROP_ZONE = 0.35  # m either side of the cup, in which it may land
SNAG_ZONE = 2.5  # m upstream, whose items must first push aside one that has lodged
FRICTION = 0.5
STRAIGHT_BACK = 0.03  # m across the belt from where it lay


def may_snag(belt: Belt, item: Footprint, cup: np.ndarray, velocity: np.ndarray) -> bool:
    """Whether it may come to lie across the belt's edge, where it catches on a bin and turns others aside."""
    (_, y, height), (_, across, rising) = cup, velocity
    lands_at = y + across * fall_time(height - item.grasp[2], rising)
    rests_at = lands_at + across * abs(across) / (2 * FRICTION * GRAVITY)
    if abs(rests_at - item.grasp[1]) < STRAIGHT_BACK:
        return False
    reach, edge = np.hypot(*item.size[:2]) / 2, belt.width / 2
    is_on_the_belt = max(abs(lands_at), abs(rests_at)) + reach < edge
    is_beyond_it = abs(lands_at) - reach > edge and lands_at * across >= 0
    return not (is_on_the_belt or is_beyond_it)
