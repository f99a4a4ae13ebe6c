"""How high a path must stay."""

import numpy as np

from wastesort_ros.cell import BIN_WALL, Cell
from wastesort_ros.picking.grasp import Footprint

SIDE_MARGIN = 0.006  # m
TOP_MARGIN = 0.008


def item_height(footprint: Footprint, cell: Cell) -> float:
    return float(footprint.size[2]) or cell.belt.tallest_item


def over_items(on_belt: np.ndarray, radius: float, footprints: list[Footprint], cell: Cell) -> np.ndarray:
    """Return the lowest safe height of a disc at each of (n, 2) points, in the footprints' frame."""
    if not footprints:
        return np.zeros(len(on_belt))
    offset = on_belt[:, None] - [each.centre for each in footprints]
    yaw = np.array([each.yaw for each in footprints])
    turned = (offset[..., 0] + 1j * offset[..., 1]) * np.exp(-1j * yaw)
    local = np.abs(np.stack([turned.real, turned.imag], -1))
    gap = np.linalg.norm((local - [each.size[:2] / 2 for each in footprints]).clip(0), axis=-1)
    tops = np.array([item_height(each, cell) for each in footprints]) + TOP_MARGIN
    return np.where(gap < radius + SIDE_MARGIN, tops, 0).max(1)


def over_bins(points: np.ndarray, radius: float, cell: Cell) -> np.ndarray:
    """Return the lowest safe height of a disc at each of (n, 2) points in the cell."""
    bins = cell.arm.bins
    gap = np.abs(points[:, None] - [bin.centre for bin in bins]) - np.array([bin.size for bin in bins]) / 2
    near = (gap < radius + BIN_WALL).all(-1)
    return np.where(near, [bin.rim + TOP_MARGIN for bin in bins], 0).max(1)
