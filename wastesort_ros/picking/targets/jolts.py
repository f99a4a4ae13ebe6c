"""How far items may have moved on the belt since they were seen."""

import numpy as np

from wastesort_ros.picking.targets.target import Target

SHAKEN_FOR = 1.0  # m of travel after a change of speed, for which cans are not used to measure the belt
CALM_AFTER = 0.4  # s after it, by when a can that it has set rolling has been seen to move
MAX_ROLL = 0.2  # m
MAX_OVERHANG = 0.015  # m past the belt's edge, by a box around the item
ROLL_AHEAD = 0.6  # s, for the pick itself


class Jolts:
    """The belt's latest change of speed and its latest slip, either of which sets cans rolling."""

    def __init__(self, belt_width: float) -> None:
        self._belt_width = belt_width
        self._changed_at = self._travel_at_change = self._slipped_at = -np.inf

    def note_change(self, time: float, travel: float) -> None:
        self._changed_at, self._travel_at_change = time, travel

    def note_slip(self, time: float) -> None:
        self._slipped_at = time

    def is_shaken(self, travel: float) -> bool:
        """Whether cans are still a poor measure of the belt's travel."""
        return self._travel_at_change > travel - SHAKEN_FOR

    def is_calm(self, time: float) -> bool:
        """Whether cans have settled enough to be checked against the encoder."""
        return time > self._changed_at + 4 * CALM_AFTER

    def roll(self, target: Target, time: float) -> float:
        """Return how far an item may have rolled by then, or been turned by catching on a bin."""
        footprint = target.footprint
        overhang = abs(footprint.centre[1]) + footprint.half_extent[1] - self._belt_width / 2
        is_caught = overhang > MAX_OVERHANG and footprint.size[2]  # with no height, its outline is too large
        return max(self._rolled(target, time), MAX_ROLL / 2 if is_caught else 0.0)

    def _rolled(self, target: Target, time: float) -> float:
        footprint = target.footprint
        is_jolted = target.seen_at < max(self._changed_at, self._slipped_at) + CALM_AFTER
        if is_jolted and (footprint.may_roll or target.has_looked_round):
            return MAX_ROLL * abs(np.sin(footprint.yaw + np.pi / 2 * footprint.size[:2].argmax())) + 0.01
        if not footprint.may_roll:
            return 0.0
        return min(target.drift * (time + ROLL_AHEAD - target.seen_at), MAX_ROLL)
