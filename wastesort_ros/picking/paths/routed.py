"""Picks whose free moves come from a router that plans from rest to rest, such as MoveIt.

The router takes the cup to a spot over the belt, and its route is retimed to arrive as the item does. From
there the cup follows the belt, presses and lifts. The router then takes the item to its bin.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.arms.kinematics import LIFT
from wastesort_ros.picking.paths import throw
from wastesort_ros.picking.paths.approach import Approach, Departure
from wastesort_ros.picking.paths.clearance import TOP_MARGIN
from wastesort_ros.picking.paths.load import Load
from wastesort_ros.picking.paths.motion import (
    SHARE_OF_LIMITS,
    TICK,
    Motion,
    NoMotion,
    PastLimit,
    braking,
    rest_to_rest,
    ticks,
)
from wastesort_ros.picking.paths.mover import Mover
from wastesort_ros.picking.paths.moves import HOMING_SHARE, ArmMoves
from wastesort_ros.picking.paths.pick import Pick, as_fast_as_allowed, scene_at
from wastesort_ros.picking.paths.retime import Route, easing
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target

# Takes the joints' start and goal, the item that the cup holds at the start, and a share of the limits.
Router = Callable[[np.ndarray, np.ndarray, Footprint | None, float], Route]

HOVER = 0.01  # m over the height that clears the belt's load
RUN_UP = 0.04  # s after the cup sets off from its spot, at which the item passes that spot
IN_STEP = 0.7  # s for which the cup then follows the item, at most
WAITS = np.arange(0.1, 6, 0.02)  # s from the departure until the cup is at its spot
LATE = 2  # ticks by which it may get there later
NEIGHBOURS = 0.35  # m along the belt
STOPPING = np.array([[3.0], [2.5], [60]])  # limits along the belt, with an item
SLOWER = 1.06 ** np.arange(16)


class RoutedMover(Mover):
    lead = ticks(0.25)

    def __init__(self, moves: ArmMoves, router: Router) -> None:
        super().__init__(moves)
        self._router, self._ease = router, easing(moves.chain.limits * SHARE_OF_LIMITS)

    def way_home(self, start: np.ndarray, goal: np.ndarray) -> np.ndarray:
        """The router knows only the joints' working range, and a person may leave the arm anywhere."""
        with suppress(NoMotion):
            return super().way_home(start, goal)
        return self._fitted(self._router(start, goal, None, HOMING_SHARE * self.moves.speed))

    def _fitted(self, route: Route, count: int = 0, load: Load | None = None) -> np.ndarray:
        """Return the quickest path of at least `count` ticks that the joints and the cup can bear."""
        for slower in SLOWER:
            path = route.retimed(max(count, round(route.least_ticks(self._ease) * slower)), self._ease)
            with suppress(PastLimit):
                self.moves.check_limits(path)
                if not load or load.bears(self.moves.chain.tool(path[:, 0])):
                    self.moves.check_zone(self.moves.chain.spheres(path[::4, 0]))
                    return path
        raise NoMotion("the cup cannot hold the item")

    def _to_the_spot(
        self, positions: np.ndarray, footprint: Footprint, speed: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the joints' path to the first spot that they reach before the item, and the state there."""
        moves, along = self.moves, np.array([speed, 0])
        spots = footprint.grasp[:2] + np.outer(WAITS + RUN_UP, along)
        stretch = moves.reach(spots + np.linspace(0, IN_STEP, 4)[:, None, None] * along)
        if not (usable := np.flatnonzero(np.isfinite(stretch).all((0, 2)))).size:
            raise NoMotion("the item passes too soon")
        coordinates = np.c_[stretch[0, usable], np.full(len(usable), min(moves.clear + HOVER, moves.top))]
        states = moves.with_joints(np.pad(coordinates[:, None], ((0, 0), (0, 2), (0, 0))))
        needed = rest_to_rest(
            states[:, 0, :-3] - positions, moves.chain.limits * SHARE_OF_LIMITS * moves.speed
        )
        needed, detour = needed + (self._ease - 1) * TICK, 0.0
        for _ in range(2):
            if not (in_time := np.flatnonzero(needed + detour <= WAITS[usable])).size:
                break
            state, count = states[in_time[0]], ticks(WAITS[usable[in_time[0]]])
            path = self._fitted(self._router(positions, state[0, :-3], None, moves.speed), count)
            if len(path) - 1 <= count + LATE:
                return path, state
            detour = 1.2 * len(path) * TICK - needed[in_time[0]]
        raise NoMotion("the item passes too soon")

    def _lift_off(
        self,
        limits: np.ndarray,
        footprint: Footprint,
        others: np.ndarray,
        speed: float,
        load: Load,
        pressed: float,
    ) -> np.ndarray:
        """Return the path up to rest. The cup keeps the belt's speed until the item clears its neighbours."""
        moves = self.moves
        lift = throw.lifting(
            moves, load, limits[:, LIFT], pressed, min(pressed + moves.clear + 2 * HOVER, moves.rest_height)
        )
        near = np.abs(others[:, 0] - footprint.centre[0]) < NEIGHBOURS
        if not (is_clear := lift[:, 0, 0] - pressed > others[near, 5].max(initial=0) + TOP_MARGIN).any():
            raise NoMotion("the item cannot be lifted clear")
        wait = int(is_clear.argmax())
        bounds = np.minimum(STOPPING, [[np.inf], [float(load.sideways(load.upward))], [np.inf]])
        along = np.arange(wait + 1) * TICK * speed
        steady = np.c_[along, np.full_like(along, speed), np.zeros_like(along)][..., None]
        run = np.concatenate([steady[:-1], braking(steady[-1], bounds)]) * [1, 0]
        swing = moves.arm.follow(footprint.grasp[:2] + run[:, 0], run[:, 1], run[:, 2])
        if np.isnan(swing).any():
            raise NoMotion("the item passes too soon")
        swing[-1, 1:] = 0
        return moves.join(swing, lift)

    def pick(self, departure: Departure, target: Target, bin: Bin, meeting: float, belt_map: BeltMap) -> Pick:
        moves, start = self.moves, max(departure.tick, departure.motion.end)
        footprint, _, speed = scene_at(belt_map, target, start)
        way_in, spot = self._to_the_spot(departure.motion.state(start)[0, :-3], footprint, speed)
        arrival = start + len(way_in) - 1
        from_the_spot = Departure(arrival, Motion(arrival, spot[None]), None)
        approach = Approach(moves, from_the_spot, *scene_at(belt_map, target, arrival))
        down, descent = as_fast_as_allowed(
            moves, lambda limits: approach.plan(limits, arrival * TICK + 2 * RUN_UP)
        )

        lift, load = arrival + len(down) - 1, Load.of(target, moves.cell, moves.spec.cup)
        footprint, others, speed = scene_at(belt_map, target, lift)
        up = as_fast_as_allowed(
            moves, lambda limits: self._lift_off(limits, footprint, others, speed, load, approach.pressed)
        )
        raised = moves.arm.cup(up[-1, 0, -3:-1])
        held = replace(
            footprint.moved(raised[0] - footprint.grasp[0]), grasp=np.append(raised, approach.pressed)
        )
        over_bin = moves.resting(moves.drop_point(bin, footprint, raised), up[-1, 0, -1])
        across = self._fitted(self._router(up[-1, 0, :-3], over_bin[0, :-3], held, moves.speed), load=load)

        parts = Motion.of_joints(0, way_in).path, down, up, Motion.of_joints(0, across).path
        motion = Motion(start, np.concatenate([*(part[:-1] for part in parts), over_bin[None]]))
        earliest, latest = moves.spec.cup.release_time
        off = motion.end - int(earliest / TICK)
        place = np.append(moves.arm.cup(over_bin[0, -3:-1]), over_bin[0, -1])
        return Pick(
            target,
            bin,
            motion,
            suction_on=arrival + descent,
            lift=lift,
            suction_off=off,
            free=off + ticks(latest) + 1,
            travel_at_lift=belt_map.belt.travel(lift * TICK),
            flight=throw.Flight(footprint, off + ticks(latest), place, np.zeros(3)),
            no_return=arrival + approach.no_return(down),
            load=load,
        )
