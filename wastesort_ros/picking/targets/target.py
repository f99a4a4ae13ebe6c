"""What the planner knows of one item."""

import itertools
from dataclasses import dataclass, field

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.sighting import CUT_OFF_ERROR, Sighting
from wastesort_ros.wiring.records import Outcome

SAME_PLACE = 0.02  # m
SAME_HEIGHT = 0.004  # m
MAX_GLIMPSE_VIEWS = 2
OTHER_ITEM = 0.15  # m beyond its own length
PLAUSIBLE = 0.15  # the probability from which a class's mass is allowed for
MIN_DRIFT = 0.008  # m between two whole views, for an item to count as moving
SETTLED_AFTER = 0.6  # s
SAME_EXTENT = 0.002  # m


@dataclass(eq=False)
class Target:
    id: str
    label: str
    score: float
    footprint: Footprint  # from its best view, moved to where it was at zero belt travel
    error: float
    seen_at: float
    views: int = 0
    tried: bool = False
    chances: dict[str, float] = field(default_factory=dict)  # of each class, where the detector gives them
    covers: list["Target"] = field(default_factory=list)  # what lies on it
    anchor: tuple[float, np.ndarray] | None = None  # the time and centre since which it has stayed put
    drift: float = 0.0  # m/s at which it was seen to move on the belt
    has_looked_round: bool = False  # in any whole view; a neighbour can spoil the best one
    presumed: Footprint | None = None  # in place of a footprint that has no height
    mistimed: bool = False  # a clock was wrong or the belt has slipped, so it may be anywhere along the belt
    extent: float = 0.0  # half its length along the belt, in the latest view
    was_upstream: bool = False  # of the camera, in the latest view
    is_disowned: bool = False  # its id now names another item
    # For the ledger.
    serial: int = field(default_factory=itertools.count().__next__)
    outcome: Outcome | None = None  # set by what takes it off the map
    bin: Bin | None = None
    is_recorded: bool = False

    @property
    def body(self) -> Footprint:
        """What the arm is to pick."""
        return self.presumed or self.footprint

    def add_view(self, time: float, sighting: Sighting, footprint: Footprint) -> None:
        """`footprint` is the sighting's, at zero belt travel."""
        self.label, self.score, self.chances = sighting.label, sighting.score, sighting.chances
        self.seen_at, self.views, self.covers = time, self.views + 1, []
        before, self.extent = self.extent, footprint.half_extent[0]
        # One that is cut off only at the belt's side keeps its extent, and still shows whether it rolls.
        if sighting.error < CUT_OFF_ERROR or (
            self.error >= CUT_OFF_ERROR and abs(self.extent - before) < SAME_EXTENT
        ):
            self.has_looked_round |= footprint.may_roll
            then, place = self.anchor = self.anchor or (time, footprint.centre)
            if (moved := np.hypot(*(footprint.centre - place))) > MIN_DRIFT and time > then:
                self.drift, self.anchor = moved / (time - then), (time, footprint.centre)
                self.error = np.inf if self.footprint.may_roll else self.error
            elif time > then + SETTLED_AFTER:
                self.drift = 0.0
        if sighting.error <= self.error or self.mistimed:
            self.footprint, self.error, self.mistimed = footprint, sighting.error, False

    @property
    def plausible(self) -> list[str]:
        """The classes that it may well be."""
        return [self.label, *(label for label, chance in self.chances.items() if chance > PLAUSIBLE)]

    def chance_of(self, materials: list[str]) -> float:
        chances = self.chances or {self.label: self.score}
        return sum(chances.get(material, 0) for material in materials)

    def is_elsewhere(self, seen: Footprint) -> bool:
        """Whether that is too far off to be this item."""
        reach = max(seen.size.max(), self.footprint.size.max()) + OTHER_ITEM
        return bool(np.linalg.norm(seen.centre - self.footprint.centre) > reach)

    def is_known_at(self, seen: Footprint) -> bool:
        """Whether a thing that only depth shows adds nothing to this."""
        return bool(
            seen.size[2] < self.footprint.size[2] + SAME_HEIGHT and seen.share_within(self.footprint) > 0.85
        )

    def is_part_of(self, seen: Footprint) -> bool:
        """Whether this is an earlier track of that item. A glimpse at the frame's edge is only its tip."""
        is_glimpse = self.error >= CUT_OFF_ERROR and (self.views <= MAX_GLIMPSE_VIEWS or self.was_upstream)
        reach = 0.6 * seen.size[:2].max() if is_glimpse else SAME_PLACE
        lower = seen.size[2] - self.footprint.size[2] if seen.size[2] and self.footprint.size[2] else 0
        # If they are not level, one lies on the other.
        is_level = -SAME_HEIGHT < lower < (np.inf if is_glimpse else SAME_HEIGHT)
        return bool(is_level and np.linalg.norm(seen.centre - self.footprint.centre) < reach)
