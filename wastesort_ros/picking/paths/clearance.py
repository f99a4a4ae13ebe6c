"""How high a path must stay."""

import numpy as np

from wastesort_ros.cell import BIN_WALL, Bin, Cell
from wastesort_ros.perception.footprint import Footprint

SIDE_MARGIN = 0.006  # m
TOP_MARGIN = 0.008


def item_height(footprint: Footprint, cell: Cell) -> float:
    """One of unknown height counts as the tallest."""
    return float(footprint.size[2]) or cell.belt.tallest_item


class Obstacles:
    """Upright boxes, as met by a rectangle that moves without turning: the cup, or the item that it holds.

    Two rectangles overlap unless one of their four edge directions separates them.
    """

    def __init__(self, boxes: np.ndarray, half_size: np.ndarray, yaw: float | None = None) -> None:
        """A box is x, y, half its length and width, yaw and top. With no `yaw`, the mover is a disc."""
        self.tops = boxes[:, 5]
        angles = np.stack([boxes[:, 4], boxes[:, 4] + np.pi / 4 if yaw is None else 0 * boxes[:, 4] + yaw], 1)
        angles = np.concatenate([angles, angles + np.pi / 2], 1)

        def extent(half: np.ndarray, turn: np.ndarray) -> np.ndarray:
            return half[..., :1] * np.abs(np.cos(turn)) + half[..., 1:] * np.abs(np.sin(turn))

        own = half_size[0] if yaw is None else extent(half_size, angles - yaw)
        self._reaches = (extent(boxes[:, 2:4], angles - boxes[:, 4:5]) + own + SIDE_MARGIN).T.ravel()
        axes = np.stack([np.cos(angles.T), np.sin(angles.T)])
        self._axes, self._centres = axes.reshape(2, -1), (axes * boxes[:, :2].T[:, None]).sum(0).ravel()

    def under(self, points: np.ndarray) -> np.ndarray:
        """Return the highest top that the mover would meet at each of (n, 2) points; -inf for none."""
        meets = np.abs(points @ self._axes - self._centres) < self._reaches
        return np.where(meets.reshape(len(points), 4, -1).all(1), self.tops, -np.inf).max(1, initial=-np.inf)


def item_boxes(footprints: list[Footprint], cell: Cell) -> np.ndarray:
    rows = [(*each.centre, *each.size[:2] / 2, each.yaw, item_height(each, cell)) for each in footprints]
    return np.reshape(rows, (-1, 6))


def moved_boxes(boxes: np.ndarray, travel: float) -> np.ndarray:
    return boxes + np.array([travel, 0, 0, 0, 0, 0])


def bin_boxes(bins: list[Bin]) -> np.ndarray:
    return np.array([(*bin.centre, *np.divide(bin.size, 2) + BIN_WALL, 0, bin.rim) for bin in bins])
