"""Plan one pick: the approach, and then the delivery."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.paths.approach import Approach, Departure
from wastesort_ros.picking.paths.clearance import moved_boxes
from wastesort_ros.picking.paths.delivery import Deliveries
from wastesort_ros.picking.paths.load import Load
from wastesort_ros.picking.paths.motion import TICK, Motion, PastLimit
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.throw import Flight
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target

T = TypeVar("T")
NEIGHBOURHOOD = 2.0  # m along the belt
LETTING_GO = 3  # ticks from the departure, before the suction may come on again


@dataclass(eq=False)
class Pick:
    """Times are ticks."""

    target: Target
    bin: Bin
    motion: Motion
    suction_on: int
    lift: int
    suction_off: int
    free: int  # from when the next pick may take over
    travel_at_lift: float  # of the belt, as the plan expects it
    flight: Flight | None  # None when nothing is lifted, as in a dry run
    no_return: int  # from when braking would no longer keep the cup off the item
    load: Load | None = None
    sealed: bool = False


def as_fast_as_allowed(moves: ArmMoves, plan: Callable[[np.ndarray], T]) -> T:
    """Call `plan` with ever gentler limits, until the joints keep to theirs."""
    for pace in moves.arm.paces[:-1]:
        with suppress(PastLimit):
            return plan(moves.paced(pace))
    return plan(moves.paced(moves.arm.paces[-1]))


def scene_at(belt_map: BeltMap, target: Target, tick: int) -> tuple[Footprint, np.ndarray, float]:
    """Return the item and the boxes of the others, where they will lie, and the belt's speed."""
    travel, others = belt_map.belt.travel(tick * TICK), belt_map.obstacles(target, NEIGHBOURHOOD, tick * TICK)
    return target.body.moved(travel), moved_boxes(others, travel), belt_map.belt.speed


def plan_pick(
    moves: ArmMoves, departure: Departure, target: Target, bin: Bin, meeting: float, belt_map: BeltMap
) -> Pick:
    """Plan a pick that meets the item at about the time `meeting`, or raise NoMotion."""
    start, belt = departure.tick, belt_map.belt
    footprint, others, speed = scene_at(belt_map, target, start)
    approach = Approach(moves, departure, footprint, others, speed)
    way_in, descent = as_fast_as_allowed(moves, lambda limits: approach.plan(limits, meeting))
    lift = start + len(way_in) - 1
    load = Load.of(target, moves.cell, moves.spec.cup)
    run = belt.travel(lift * TICK) - belt.travel(start * TICK)
    lifted = footprint.moved(run), moved_boxes(others, run), speed
    delivery = as_fast_as_allowed(
        moves, lambda limits: Deliveries(moves, limits, *lifted, load, approach.pressed).quickest(bin)
    )
    flight = replace(delivery.flight, release=lift + delivery.flight.release)
    return Pick(
        target,
        bin,
        Motion(start, np.concatenate([way_in[:-1], delivery.path])),
        suction_on=start + max(descent, LETTING_GO),
        lift=lift,
        suction_off=flight.release - round(np.mean(moves.spec.cup.release_time) / TICK),
        free=lift + delivery.free,
        travel_at_lift=belt.travel(lift * TICK),
        flight=flight,
        no_return=start + approach.no_return(way_in),
        load=load,
    )
