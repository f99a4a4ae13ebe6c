"""How far to press an item whose height depth did not show."""

import numpy as np

from wastesort_ros.cell import Cell
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.targets.target import Target

LYING = 1.3  # times as long as wide, for an item to be taken to lie on its side
USED_STROKE = 0.75


def presume(target: Target, cell: Cell, eye: np.ndarray) -> Footprint:
    """Take the item to be as tall as it can be, and press as far below that as the bellows can yield.

    So it is never crushed. A lower item is missed, unless the stroke reaches down to the belt.
    `eye` is the camera's position, in the frame of the item's footprint.
    """
    seen, cup = target.footprint, min((arm.cup for arm in cell.arms), key=lambda cup: cup.stroke)
    tallest = cell.belt.tallest_item
    height = min(tallest, max(cell.heights.get(label, tallest) for label in target.plausible))
    if seen.size[:2].max() > LYING * seen.size[:2].min():
        height = min(height, seen.size[:2].min())
    lowest = 0 if cup.stroke >= height else height - USED_STROKE * cup.stroke
    # Its outline was cast onto the belt from about half its height.
    toward_eye = (eye[:2] - seen.centre) * (lowest and height / 2) / eye[2]
    grasp = np.append(seen.grasp[:2] + toward_eye, lowest and lowest + cup.press)
    return Footprint(seen.centre + toward_eye, np.append(seen.size[:2], height), seen.yaw, grasp)
