"""Everything known to be on the belt, also after it has left the camera's view."""

from collections import deque
from dataclasses import replace

import numpy as np

from wastesort_ros.belt.coverage import Coverage
from wastesort_ros.belt.motion import BeltMotion
from wastesort_ros.belt.naming import Namer
from wastesort_ros.belt.slip import SlipWatch
from wastesort_ros.cell import Bin, Cell
from wastesort_ros.perception.footprint import Footprint, neighbours
from wastesort_ros.perception.sighting import CUT_OFF_ERROR, UNKNOWN, Outlook, Sighting
from wastesort_ros.picking.paths.clearance import item_boxes
from wastesort_ros.picking.targets.bins import Bins
from wastesort_ros.picking.targets.jolts import MAX_ROLL, Jolts
from wastesort_ros.picking.targets.presume import presume
from wastesort_ros.picking.targets.target import Target
from wastesort_ros.wiring.records import Outcome

LEAVING = 0.1  # s from a seal until the item is clearly off its place
MAX_GAP = 4.0  # m of an unseen stretch that are near enough to matter
MAX_AGE = 120.0  # s unseen
MAX_ENCODER_AGE = 0.3  # s
MAX_IMAGE_AGE = 1.0  # s, with no encoder
JUMP = 0.5  # s by which a stamp is older than the last, when its clock has been set back

Placed = list[tuple[Sighting, Footprint]]  # each with its footprint at zero travel


def _whole(sightings: list[Sighting]) -> dict[str, Footprint]:
    """Return, by id, those that the frame's edge does not cut off."""
    return {each.id: each.footprint for each in sightings if each.footprint and each.error < CUT_OFF_ERROR}


class BeltMap:
    def __init__(self, cell: Cell) -> None:
        self._cell = cell
        self.bins = Bins(cell)
        self.lifted = deque[Target](maxlen=16)
        self.has_encoder, self._namer = False, Namer()
        self.targets: dict[str, Target] = {}
        self._observed_at = -np.inf
        self.clear()

    def clear(self) -> None:
        """Forget the belt and its load, but not the bins."""
        for target in [each for each in self.targets.values() if each.seen_at == self._observed_at]:
            self.forget(target, Outcome.SEEN_TWICE)  # the next frame shows it again
        self.belt, self.targets = BeltMotion(), {}
        self._taken = deque[tuple[float, str, Footprint]](maxlen=8)  # when, its id, and from where
        self.tall: list[Target] = []  # than belt.tallest_item
        self.coverage, self.slip = Coverage(), SlipWatch()
        self._observed_at, self.jolts = -np.inf, Jolts(self._cell.belt.width)
        self._places: dict[str, list[float]] = {}  # on the belt, by each view of the items in the last frame

    def read_encoder(self, time: float, position: float) -> None:
        # Its zero is not the one that the pictures gave.
        if not self.has_encoder or time < self.belt.last_reading - JUMP:
            self.has_encoder = True
            self.clear()
        self._add_reading(time, position * self._cell.belt.encoder_scale)

    def _add_reading(self, time: float, travel: float) -> None:
        self.belt.add(time, travel)
        if self.belt.is_known and not self.belt.is_steady:
            self.jolts.note_change(time, self.belt.travel(time))

    def is_fresh(self, now: float) -> bool:
        """Whether the belt's position is known well enough to move on."""
        limit = MAX_ENCODER_AGE if self.has_encoder else MAX_IMAGE_AGE
        return self.belt.is_known and abs(now - self.belt.last_reading) < limit

    def _follow_items(self, time: float, sightings: list[Sighting]) -> None:
        """Take the belt's travel from how far the items in view are from their places on it."""
        whole = _whole(sightings)
        both = [name for name in whole if name in self._places]
        if both:
            shaken = self.jolts.is_shaken(self.belt.travel(time))
            used = [name for name in both if not (shaken and whole[name].may_roll)] or both
            self.belt.add(self._observed_at, self.belt.travel(self._observed_at))
            travels = [whole[name].centre[0] - np.mean(self._places[name]) for name in used]
            self._add_reading(time, float(np.median(travels)))
        travel = self.belt.travel(time)
        self._places = {
            name: [*self._places.get(name, [])[-8:], each.centre[0] - travel] for name, each in whole.items()
        }

    def _named(self, time: float, sightings: list[Sighting]) -> list[Sighting]:
        """Ids count only if each item of the frame has one of its own."""
        if len({each.id for each in sightings} - {""}) == len(sightings):
            return sightings
        footprints = [each.footprint for each in sightings if each.footprint]
        boxes = np.array([np.r_[f.centre - f.half_extent, f.centre + f.half_extent] for f in footprints])
        speed = self.belt.speed if self.has_encoder and self.belt.is_known else None
        names = self._namer.name(time, boxes, speed)
        return [replace(each, id=name) for each, name in zip(sightings, names, strict=True)]

    def observe(self, time: float, sightings: list[Sighting], outlook: Outlook | None = None) -> None:
        """By default the frame shows the whole belt, from the cell file's camera."""
        outlook = outlook or Outlook(np.array(self._cell.camera.position))
        if time < self._observed_at - JUMP:
            self.clear()
        sightings = self._named(time, sightings)
        if not self.has_encoder:
            self._follow_items(time, sightings)
        travel, self._observed_at = self.belt.travel(time), time
        placed = self._news(
            time, [(each, each.footprint.moved(-travel)) for each in sightings if each.footprint]
        )
        in_view = [self._update(time, *each) for each in placed]
        eye = outlook.eye - [travel, 0, 0]
        for target in in_view:
            target.was_upstream = target.footprint.centre[0] < eye[0]
            if target.footprint.size[2]:
                target.presumed = None
            elif any(target.footprint is footprint for _, footprint in placed):
                target.presumed = presume(target, self._cell, eye)
        self._compare_with_neighbours(time, in_view)
        for target in list(self.targets.values()):
            if target.footprint.centre[0] + travel > self._cell.belt.end or time - target.seen_at > MAX_AGE:
                self.forget(target)
        self._judge_view(time, sightings, outlook)
        self.tall = [
            each for each in self.targets.values() if each.footprint.size[2] > self._cell.belt.tallest_item
        ]

    def _news(self, time: float, placed: Placed) -> Placed:
        """Leave out what has just been lifted, and what only depth shows of an item that is known."""
        for then, name, footprint in self._taken:
            if time < then + LEAVING:  # the frame is late
                placed = [each for each in placed if each[0].id != name and not each[1].is_same_as(footprint)]
        known = list(self.targets.values())
        pairs = neighbours([footprint for _, footprint in placed], [each.footprint for each in known])
        old_news = {
            new
            for new, old in pairs
            if placed[new][0].label == UNKNOWN and known[old].is_known_at(placed[new][1])
        }
        return [each for index, each in enumerate(placed) if index not in old_news]

    def _compare_with_neighbours(self, time: float, in_view: list[Target]) -> None:
        """Forget earlier tracks of these items, and note what lies on them."""
        known = list(self.targets.values())
        pairs = neighbours([each.footprint for each in in_view], [each.footprint for each in known])
        for seen, other in pairs:
            target, beside = in_view[seen], known[other]
            if beside.seen_at != time and target.label != UNKNOWN and beside.is_part_of(target.footprint):
                self.forget(beside, Outcome.SEEN_TWICE)
            elif beside is not target and target.footprint.lies_under(beside.footprint):
                target.covers.append(beside)

    def _judge_view(self, time: float, sightings: list[Sighting], outlook: Outlook) -> None:
        """Note what the frame has shown of the belt, unless it disagrees with the encoder."""
        travel, is_calm = self.belt.travel(time), self.jolts.is_calm(time)
        whole = _whole(sightings)
        if self.has_encoder:
            items = {
                name: (each.centre[0], 2 * each.half_extent[0], bool(each.size[2]))
                for name, each in whole.items()
                if is_calm or not each.may_roll
            }
            self.slip.add(travel, self.belt.speed, items)
        if self.slip.is_slipping:
            self.jolts.note_slip(time)
            self.doubt()
        elif outlook.is_complete:
            ends = [each.centre[0] + side * each.size.max() for each in whole.values() for side in (-1, 1)]
            beyond = [x for x in ends if not outlook.span[0] - MAX_ROLL < x < outlook.span[1] + MAX_ROLL]
            first, last = np.subtract(
                [min([outlook.span[0], *beyond]), max([outlook.span[1], *beyond])], travel
            )
            self.coverage.see(first, last)
            for target in [each for each in self.targets.values() if each.mistimed]:
                if first < target.footprint.centre[0] < last:
                    self.forget(target, Outcome.SEEN_TWICE)
        self.coverage.forget_beyond(self._cell.belt.end - travel)

    def doubt(self) -> None:
        """Nothing is known to be where it was seen, until it is seen again."""
        self.coverage.lose(-np.inf, np.inf)
        for target in self.targets.values():
            target.mistimed = True

    def carries(self, target: Target) -> bool:
        """A detector also boxes what stands beside the belt, such as a bin."""
        return bool(abs(target.footprint.centre[1]) < self._cell.belt.width / 2)

    def is_hidden(self, target: Target) -> bool:
        """Whether the item, or what may lie against it, is not known."""
        x, reach = target.footprint.centre[0], target.footprint.size[:2].max() / 2
        return target.mistimed or self.slip.is_suspect or self.coverage.hides(x - reach, x + reach)

    def _update(self, time: float, sighting: Sighting, footprint: Footprint) -> Target:
        if (target := self.targets.get(sighting.id)) and target.is_elsewhere(footprint):
            # A restarted detector uses its ids again. The old item rides past, and is still in the way.
            target.id, target.is_disowned = f"{target.id} at {target.seen_at}", True
            self.targets[target.id], target = target, None
        if not target:
            target = Target(sighting.id, sighting.label, sighting.score, footprint, sighting.error, time)
            self.targets[target.id] = target
        target.add_view(time, sighting, footprint)
        return target

    def forget(self, target: Target, outcome: Outcome | None = None) -> None:
        if self.targets.get(target.id) is target:
            target.outcome = outcome
            del self.targets[target.id]

    def is_arriving(self, target: Target) -> bool:
        """Whether the frame's edge has cut the item short so far, and a better view may come.

        One that backed out of view with the belt comes again under another id.
        """
        return target.error >= CUT_OFF_ERROR and (target.seen_at == self._observed_at or target.was_upstream)

    def obstacles(self, target: Target, reach: float, time: float) -> np.ndarray:
        """Return the boxes of the other items within `reach` along the belt, at zero travel."""
        x = target.footprint.centre[0]
        near = [
            each
            for each in self.targets.values()
            if each is not target and abs(each.footprint.centre[0] - x) < reach
        ]
        boxes = item_boxes([each.footprint for each in near], self._cell)
        # An item rolls across its length.
        rolls = [self.jolts.roll(each, time) for each in near]
        boxes[np.arange(len(near)), 2 + boxes[:, 2:4].argmin(1)] += rolls
        belt, gaps = self._cell.belt, np.reshape(self.coverage.gaps, (-1, 2)).clip(x - MAX_GAP, x + MAX_GAP)
        unseen = [
            ((a + b) / 2, 0, (b - a) / 2, belt.width / 2, 0, belt.tallest_item) for a, b in gaps if a < b
        ]
        return np.vstack([boxes, *unseen])

    def count_in(self, time: float, target: Target, bin: Bin) -> None:
        """The item has left the belt, under any id that it had."""
        self._taken.append((time, target.id, target.footprint))
        for other in [target, *self.targets.values()]:
            if other is target or other.footprint.is_same_as(target.footprint):
                self.forget(other, Outcome.SEEN_TWICE)
        target.outcome, target.bin, target.is_recorded = Outcome.UNDECIDED, bin, False
        self.lifted.append(target)
        self.bins.add(target, bin)

    def is_unplaced(self, target: Target, time: float) -> bool:
        """Whether it is too unsure where the item will be by then, for a cup to come down on it."""
        return bool(self.is_hidden(target) or self.jolts.roll(target, time))

    def is_covered(self, target: Target) -> bool:
        return any(each.id in self.targets for each in target.covers)

    def candidates(self) -> list[Target]:
        """Return the items that are free to be picked, the furthest downstream first."""
        chosen = [
            target
            for target in self.targets.values()
            if target.views >= self._cell.planner.min_views
            and not (target.tried or target.is_disowned)
            and not (target.covers and self.is_covered(target))
        ]
        return sorted(chosen, key=lambda target: -target.footprint.grasp[0])

    def wanted(self) -> list[Target]:
        """Return the candidates that some bin would take."""
        bins = self._cell.bins
        return [target for target in self.candidates() if self.bins.taking(target, bins)]
