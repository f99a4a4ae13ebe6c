"""When the items that keep coming would strike a cup that stands still."""

import numpy as np

from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.targets.belt_map import BeltMap

TALL_BERTH = 0.6  # m upstream of the arm's reach, from where an item that is too tall sends it home


def is_among_the_items(moves: ArmMoves, positions: np.ndarray) -> bool:
    """Whether the cup is down over the belt, with the joints at those positions."""
    belt, (_, y, z) = moves.cell.belt, moves.chain.tool(positions[None])[0, :3, 3]
    return bool(abs(y) < belt.width / 2 + moves.spec.cup.diameter and z < belt.tallest_item)


def is_tall_item_near(moves: ArmMoves, belt_map: BeltMap, now: float) -> bool:
    """Whether an item is passing, or soon will be, that even the raised cup would strike."""
    base, span = moves.arm.base[0] - belt_map.belt.travel(now), moves.arm.span
    return any(
        -span - TALL_BERTH < each.footprint.centre[0] - base < span
        for each in belt_map.tall
        if moves.is_too_tall(each.footprint)
    )
