"""The part of the planner that turns a chosen item into motion. MoveIt can take its place."""

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.picking.paths.approach import Departure
from wastesort_ros.picking.paths.motion import ticks
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.paths.pick import Pick, plan_pick
from wastesort_ros.picking.targets.belt_map import BeltMap
from wastesort_ros.picking.targets.target import Target


class Mover:
    """The built-in one. Both methods raise NoMotion if there is no safe way."""

    lead = ticks(0.08)  # from now until a new plan takes over: time to compute and deliver it

    def __init__(self, moves: ArmMoves) -> None:
        self.moves = moves

    def pick(self, departure: Departure, target: Target, bin: Bin, meeting: float, belt_map: BeltMap) -> Pick:
        return plan_pick(self.moves, departure, target, bin, meeting, belt_map)

    def way_home(self, start: np.ndarray, goal: np.ndarray) -> np.ndarray:
        """Return a slow path of the joints, from rest to rest."""
        return self.moves.straight(start, goal)
