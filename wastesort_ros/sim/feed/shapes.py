"""Item shapes as they rest on the belt: the long side along x, the origin at the centre of mass."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
import trimesh

SEGMENTS = 32

# (share of the length, share of the radius) from one end to the other.
PROFILES = {
    "can": [(0, 0.8), (0.05, 1), (0.92, 1), (1, 0.82)],
    "tin": [(0, 1), (1, 1)],
    "jar": [(0, 0.88), (0.05, 1), (0.76, 1), (0.84, 0.82), (1, 0.82)],
    "bottle": [(0, 0.85), (0.04, 1), (0.64, 1), (0.72, 0.8), (0.82, 0.42), (1, 0.4)],
    "rounded": [(0, 0.35), (0.03, 0.72), (0.09, 1), (0.91, 1), (0.97, 0.72), (1, 0.35)],
}


@dataclass(frozen=True)
class Solid:
    """A collision shape. A cylinder's size is (length, diameter, diameter); a hull is its own mesh."""

    kind: Literal["box", "cylinder", "hull"]
    size: np.ndarray
    centre: np.ndarray
    mesh: trimesh.Trimesh | None = None


@dataclass(frozen=True, eq=False)
class Shape:
    family: Literal["box", "cylinder", "crumpled"]
    mesh: trimesh.Trimesh  # what the camera sees and the cup feels
    solids: list[Solid]
    uv: np.ndarray  # (vertices, 2) texture coordinates
    inertia: np.ndarray  # 3x3, for each kilogram

    @cached_property
    def corners(self) -> np.ndarray:
        return np.unique(np.asarray(self.mesh.vertices), axis=0)

    def with_picture_on_top(self) -> "Shape":
        return replace(self, uv=_from_above(self.mesh))


def _from_above(mesh: trimesh.Trimesh) -> np.ndarray:
    return 0.01 + 0.98 * (mesh.vertices - mesh.bounds[0])[:, :2] / mesh.extents[:2]


def _faceted(mesh: trimesh.Trimesh) -> trimesh.Trimesh:
    mesh = mesh.copy()
    mesh.unmerge_vertices()
    return mesh


def box(size: np.ndarray) -> Shape:
    solid = trimesh.creation.box(size)
    mesh = _faceted(solid)
    return Shape(
        "box", mesh, [Solid("box", size, np.zeros(3))], _from_above(mesh), solid.moment_inertia / solid.mass
    )


def turned(profile: str, length: float, diameter: float, roll: float) -> Shape:
    """A lying can, jar or bottle. Its texture runs along it and wraps around it, starting at `roll`."""
    rings = np.array(PROFILES[profile]) * [length, diameter / 2]
    # Each end has a second ring at its edge, which keeps the edge sharp in the shading.
    outline = np.array([[0, 1e-4], rings[0], *rings, rings[-1], [length, 1e-4]])
    turn = np.linspace(0, 1, SEGMENTS + 1)
    x, radius, angle = outline[:, :1], outline[:, 1:], 2 * np.pi * turn + roll
    vertices = np.stack(np.broadcast_arrays(x, radius * np.cos(angle), radius * np.sin(angle)), -1).reshape(
        -1, 3
    )
    uv = np.stack(np.broadcast_arrays(0.01 + 0.98 * x / length, 1 - turn), -1).reshape(-1, 2)
    bands = [band for band in range(len(outline) - 1) if (outline[band] != outline[band + 1]).any()]
    a = (np.array(bands)[:, None] * len(turn) + np.arange(SEGMENTS)).ravel()
    b = a + len(turn)
    mesh = trimesh.Trimesh(
        vertices, np.concatenate([np.c_[a, a + 1, b], np.c_[a + 1, b + 1, b]]), process=False
    )
    middle, inertia = mesh.center_mass.copy(), mesh.moment_inertia / mesh.mass
    mesh.apply_translation(-middle)

    shoulder = rings[rings[:, 1] == diameter / 2, 0].max()
    neck = rings[-1, 1]
    parts = [(0, length, diameter / 2)]
    if length - shoulder > 0.1 * length:
        join = (shoulder + rings[-2, 0]) / 2
        parts = [(0, join, diameter / 2), (join, length, neck)]
    solids = [
        Solid("cylinder", np.array([end - start, 2 * r, 2 * r]), np.array([(start + end) / 2, 0, 0]) - middle)
        for start, end, r in parts
    ]
    return Shape("cylinder", mesh, solids, uv, inertia)


def crumpled(size: np.ndarray, rng: np.random.Generator) -> Shape:
    """A lump with dents and creases a few millimetres deep, flattened where it rests."""
    coarse = trimesh.creation.icosphere(1).apply_transform(
        trimesh.transformations.random_rotation_matrix(rng.random(3))
    )
    lumpy = coarse.vertices * rng.uniform(0.8, 1.1, (len(coarse.vertices), 1))
    lumpy[:, 2] = lumpy[:, 2].clip(-0.45, None)
    lumpy *= size / np.ptp(lumpy, axis=0)
    vertices, faces = trimesh.remesh.subdivide(lumpy, coarse.faces)
    creases = vertices[len(lumpy) :]
    creases += rng.normal(0, 0.0015, creases.shape)
    solid = trimesh.Trimesh(vertices.clip(lumpy.min(0), lumpy.max(0)), faces)
    middle = solid.center_mass.copy()
    mesh = _faceted(solid).apply_translation(-middle)
    hull = Solid("hull", size, np.zeros(3), trimesh.convex.convex_hull(lumpy - middle))
    return Shape("crumpled", mesh, [hull], _from_above(mesh), solid.moment_inertia / solid.mass)
