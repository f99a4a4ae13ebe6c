"""Lay the items out on the belt: apart, against each other, or one on another."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import ConvexHull

from wastesort_ros.sim.feed.shapes import Shape

GAP = 0.01  # m, the least between two items that are not meant to touch
TOUCHING = 0.001  # m
MAX_PILE = 0.12  # m
TRIES = 30
NEIGHBOURS = 16  # earlier items that a new one could meet


@dataclass(frozen=True)
class _Laid:
    shape: Shape
    centre: np.ndarray  # m upstream of the first item, and y
    outline: np.ndarray  # around the centre, on the same axes

    @cached_property
    def radius(self) -> float:
        return float(np.linalg.norm(self.outline, axis=1).max())


def _outline(shape: Shape, yaw: float) -> np.ndarray:
    cos, sin = np.cos(yaw), np.sin(yaw)
    return shape.mesh.vertices[:, :2] @ [[-cos, sin], [sin, cos]]


def _touching_distance(first: np.ndarray, second: np.ndarray, direction: np.ndarray) -> float:
    """Return how far along `direction` the second outline's centre lies when the two just touch."""
    first, second = (each[ConvexHull(each).vertices] for each in (first, second))
    faces = ConvexHull((first[:, None] - second).reshape(-1, 2)).equations
    facing = faces[:, :2] @ direction
    return float((-faces[facing > 0, 2] / facing[facing > 0]).min())


def _can_rest_on(upper: Shape, lower: Shape) -> bool:
    """Nothing stays on a cylinder, and a cylinder stays only on a box."""
    bases = ("box",) if upper.family == "cylinder" else ("box", "crumpled")
    return lower.family in bases and upper.mesh.extents[2] + lower.mesh.extents[2] < MAX_PILE


class Layout:
    def __init__(self, width: float, speed: float, clutter: float, rng: np.random.Generator) -> None:
        self._width, self._speed, self._clutter, self._rng = width, speed, clutter, rng
        self._laid: list[_Laid] = []
        self._paired: list[int] = []

    def place(self, shape: Shape, due: float) -> tuple[float, float, float, float]:
        """Return when the item is fed, its y, its yaw, and its height over the belt."""
        count = len(self._laid)
        joins = len(self._paired) < self._clutter * (count + 1) and count - 1 not in (-1, *self._paired[-1:])
        if pose := joins and self._against_the_last(shape):
            self._paired += [count - 1, count]
        centre, yaw, raised = pose or self._apart(shape, due * self._speed)
        self._laid.append(_Laid(shape, centre, _outline(shape, yaw)))
        return centre[0] / self._speed, centre[1], yaw, raised

    @staticmethod
    def _is_clear(new: _Laid, others: list[_Laid]) -> bool:
        reach = new.radius + GAP
        return all(np.hypot(*(new.centre - other.centre)) > reach + other.radius for other in others[::-1])

    def _apart(self, shape: Shape, along: float) -> tuple[np.ndarray, float, float]:
        """Any pose on the belt, put off until it touches no earlier item."""
        along = max([along, *(each.centre[0] for each in self._laid[-1:])])
        while True:
            outline = _outline(shape, yaw := self._rng.uniform(-np.pi, np.pi))
            low, high = -self._width / 2 - outline[:, 1].min(), self._width / 2 - outline[:, 1].max()
            centre = np.array([along, low + (high - low) * self._rng.random()])
            if self._is_clear(_Laid(shape, centre, outline), self._laid[-NEIGHBOURS:]):
                return centre, yaw, 0.0
            along += 0.003

    def _against_the_last(self, shape: Shape) -> tuple[np.ndarray, float, float] | None:
        last, rng = self._laid[-1], self._rng
        for _ in range(TRIES):
            outline = _outline(shape, yaw := rng.uniform(-np.pi, np.pi))
            direction = np.array([np.cos(angle := rng.uniform(-np.pi / 2, np.pi / 2)), np.sin(angle)])
            distance, raised = _touching_distance(last.outline, outline, direction) + TOUCHING, 0.0
            if _can_rest_on(shape, last.shape):
                distance *= rng.uniform(0.1, 0.3) if shape.family == "cylinder" else rng.uniform(0.4, 0.8)
                raised = float(last.shape.mesh.extents[2]) + TOUCHING
            new = _Laid(shape, last.centre + distance * direction, outline)
            on_belt = np.abs(new.centre[1] + outline[:, 1]).max() < self._width / 2
            if on_belt and self._is_clear(new, self._laid[-NEIGHBOURS:-1]):
                return new.centre, yaw, raised
        return None
