"""Why items are riding past, or would, in words for the person who can put it right."""

from wastesort_ros.cell import Cell
from wastesort_ros.errors import kind_of
from wastesort_ros.perception.sighting import CUT_OFF_ERROR, UNKNOWN
from wastesort_ros.picking.arm_planner import ArmPlanner
from wastesort_ros.picking.paths.motion import ticks
from wastesort_ros.picking.planner import STANDSTILL, Planner
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target
from wastesort_ros.wiring import topics

LATELY = 0.5  # s
SIZEABLE = 0.06  # m
LATE = 0.45  # s from an exposure until its detections


def _of_the_belt(belt_map: BeltMap, now: float) -> dict[str, bool]:
    belt, is_fresh = belt_map.belt, belt_map.is_fresh(now)
    is_measured = is_fresh and belt_map.has_encoder
    slips = belt_map.slip.is_slipping
    return {
        f"belt motion is unknown: {topics.ENCODER} is silent or late": not is_fresh
        and bool(belt_map.has_encoder or belt_map.wanted()),
        "the belt's speed is changing": is_measured and not belt.is_steady,
        "the belt has stopped": is_measured and abs(belt.speed) < STANDSTILL,
        "the belt runs backward": is_measured and belt.speed < -STANDSTILL,
        "the belt slips, or the picture is frozen: items do not move as the encoder says": slips,
    }


def _is_strange(target: Target, cell: Cell) -> bool:
    """Whether it falls short of a bin's purity on its own, even if surer items have made room for it."""
    bins = cell.bins_for(target.label)
    is_doubtful = bool(bins) and all(target.chance_of(bin.materials) < bin.purity for bin in bins)
    is_whole = target.error < CUT_OFF_ERROR and target.footprint.size[:2].min() > SIZEABLE
    return bool(
        is_whole and (target.label == UNKNOWN or target.score < cell.planner.min_score or is_doubtful)
    )


def _of_an_arm(name: str, arm: ArmPlanner, planner: Planner, now: float) -> dict[str, bool]:
    return {
        f"an item is stuck on the cup of {name}, or the cup is blocked": arm.is_stuck(ticks(now))
        and not planner.stop_causes,
        f"{topics.joint_states(arm.moves.spec)} is silent or late": not arm.joints.is_fresh(now),
        f"{name} can meet no item: raise `speed` or slow the belt": arm.chooser.is_outrun,
        f"move {name} by hand, since on its way home {arm.cannot_home}": bool(arm.cannot_home),
    }


def _of_the_items(name: str, arm: ArmPlanner, planner: Planner, now: float) -> dict[str, bool]:
    moves = arm.moves
    in_view = [each for each in planner.map.targets.values() if each.seen_at > now - LATELY]
    return {
        f"{name} dropped an item: the cup is weak, or `masses` are too low": now < arm.dropped_at + LATELY,
        f"an item is too tall for {name}": any(moves.is_too_tall(each.footprint) for each in in_view),
        f"an item is too large for the bins of {name}": not all(
            moves.bins_that_fit(each.footprint) for each in in_view
        ),
        "the model is unsure of an item, which may be of no known class": any(
            _is_strange(each, moves.cell) for each in in_view
        ),
    }


def stoppages(planner: Planner, now: float) -> list[str]:
    """Return the hindrances that count as downtime."""
    reasons = {
        **{f"stopped until `resume` is called, since {cause}": True for cause in planner.stop_causes},
        **dict.fromkeys(planner.clock_faults, True),
        f"{topics.BELT_HOLD} is true, since a cup is down among the items": planner.holds_the_belt,
        **_of_the_belt(planner.map, now),
    }
    for name, arm in planner.arms.items():
        reasons |= _of_an_arm(name, arm, planner, now)
    return [reason for reason, holds in reasons.items() if holds]


def downtime_cause(planner: Planner, now: float, missing: list[str], is_blind: bool, dry_run: bool) -> str:
    """Return the first reason for not sorting, or nothing. `missing` names the peers that are not there."""
    others = {"the camera cannot see the items": is_blind, "a dry run": dry_run}
    causes = [*stoppages(planner, now), *missing, *(cause for cause, holds in others.items() if holds)]
    return kind_of(causes[0]) if causes else ""


def lateness(age: float) -> str | None:
    """`age` is from a frame's exposure until its detections came."""
    return f"the camera or the detector lags: detections come {age:.2f} s late" if age > LATE else None


def hindrances(planner: Planner, now: float) -> list[str]:
    reasons = {f"the {bin.label!r} bin is full": True for bin in planner.map.bins.full}
    for name, arm in planner.arms.items():
        reasons |= _of_the_items(name, arm, planner, now)
    return stoppages(planner, now) + [reason for reason, holds in reasons.items() if holds]
