"""Rigid bodies as the cup and the referee see them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wastesort_ros.sim.feed.items import Item


@dataclass(frozen=True)
class BodyState:
    """In the cell frame. An item's origin is its centre of mass; the cup's is the centre of its lip."""

    position: np.ndarray
    quaternion: tuple[float, float, float, float]  # xyzw
    velocity: np.ndarray
    spin: np.ndarray

    @cached_property
    def rotation(self) -> np.ndarray:
        # SciPy's Rotation would take a tenth of each physics step.
        x, y, z, w = self.quaternion
        skew = np.array(((0, -z, y), (z, 0, -x), (-y, x, 0)))
        return np.eye(3) + 2 * (w * skew + skew @ skew)

    def place(self, points: np.ndarray) -> np.ndarray:
        """Map (n, 3) points from the body's frame to the cell's."""
        return points @ self.rotation.T + self.position

    def velocity_at(self, point: np.ndarray) -> np.ndarray:
        return self.velocity + cross(self.spin, point - self.position)


def cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """np.cross takes thirty times as long on one pair, and this runs in every physics step."""
    (ax, ay, az), (bx, by, bz) = a.tolist(), b.tolist()
    return np.array((ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx))


def surface_under(item: Item, state: BodyState, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the item's height and its normal's z under (n, 2) points; -inf and 0 for a miss."""
    mesh = item.shape.mesh
    corners = state.place(np.asarray(mesh.vertices))[np.asarray(mesh.faces)]
    flat = corners[..., :2]
    corners = corners[((flat.max(1) >= points.min(0)) & (flat.min(1) <= points.max(0))).all(1)]
    origin, u, v = corners[:, 0], corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    normal = np.cross(u, v)
    up = normal[:, 2] > 1e-12
    if not up.any():
        return np.full(len(points), -np.inf), np.zeros(len(points))
    origin, u, v, normal = origin[up], u[up], v[up], normal[up]
    dx, dy = points[:, :1] - origin[:, 0], points[:, 1:] - origin[:, 1]
    s, t = (dx * v[:, 1] - dy * v[:, 0]) / normal[:, 2], (dy * u[:, 0] - dx * u[:, 1]) / normal[:, 2]
    inside = (s >= -1e-9) & (t >= -1e-9) & (s + t <= 1 + 1e-9)
    heights = np.where(inside, origin[:, 2] + s * u[:, 2] + t * v[:, 2], -np.inf)
    facing = normal[:, 2] / np.linalg.norm(normal, axis=1)
    return heights.max(1), np.where(inside.any(1), facing[heights.argmax(1)], 0)
