"""Where a pixel is in the cell, and the reverse."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from wastesort_ros.belt.lens import Lens
from wastesort_ros.cell import Camera
from wastesort_ros.errors import InputError

EDGE_MIDDLES = np.array([[0, 0.5], [0.5, 0], [1, 0.5], [0.5, 1]])  # as shares of a picture


def nominal_matrix(camera: Camera, width: int, height: int) -> np.ndarray:
    """Return the matrix of an ideal camera with the cell file's field of view along its long side."""
    focal = max(width, height) / 2 / np.tan(camera.field_of_view / 2)
    return np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])


class Mount:
    """The pose of a frame in the cell, such as the camera's optical one."""

    def __init__(self, position: np.ndarray, turn: Rotation) -> None:
        self.position, self.turn, self.rotation = position, turn, turn.as_matrix()

    @classmethod
    def of(cls, camera: Camera) -> "Mount":
        return cls(np.array(camera.position), Rotation.from_euler("xyz", camera.orientation))

    def looking_down(self, frame: str) -> "Mount":
        """Return this mount, if it could be that of a camera over the belt."""
        if self.position[2] <= 0 or self.rotation[2, 2] > -0.3:
            raise InputError(
                f"the z axis of {frame!r} does not look down at the belt: images must be in an optical frame"
            )
        return self

    def to_cell(self, optical: np.ndarray) -> np.ndarray:
        return optical @ self.rotation.T + self.position

    def to_optical(self, points: np.ndarray) -> np.ndarray:
        return (points - self.position) @ self.rotation


@dataclass(frozen=True)
class Pinhole:
    """Pixels are (..., 2) as x, y; points are (..., 3) in the cell frame."""

    mount: Mount
    matrix: np.ndarray
    lens: Lens | None = None  # None for no distortion

    def _rays(self, pixels: np.ndarray) -> np.ndarray:
        """In the cell frame, with unit length along the optical axis."""
        to_ray = self.mount.rotation @ np.linalg.inv(self.matrix)
        return (self.lens.straighten(pixels) if self.lens else pixels) @ to_ray[:, :2].T + to_ray[:, 2]

    def at_depth(self, pixels: np.ndarray, depth: np.ndarray) -> np.ndarray:
        return self.mount.position + self._rays(pixels) * depth[..., None]

    def across_and_height(self, depth: np.ndarray, stride: int) -> tuple[np.ndarray, np.ndarray]:
        """Return y and z for a depth image of every `stride`th pixel; much quicker than `at_depth`."""
        to_ray = (self.mount.rotation @ np.linalg.inv(self.matrix)).astype(np.float32)
        rows, columns = (stride * np.arange(side, dtype=np.float32) for side in depth.shape)
        rows = rows[:, None]
        if self.lens:
            columns, rows = self.lens.table[::stride, ::stride].transpose(2, 0, 1)
        y, z = (
            float(origin) + (down * rows + centre + right * columns) * depth
            for origin, (right, down, centre) in zip(self.mount.position[1:], to_ray[1:], strict=True)
        )
        return y, z

    def on_belt(self, pixels: np.ndarray) -> np.ndarray:
        rays = self._rays(pixels)
        return self.mount.position - rays * (self.mount.position[2] / rays[..., 2:])

    def span(self, size: tuple[int, int]) -> tuple[float, float]:
        """Return the stretch of belt, along x, between the middles of a picture's edges."""
        x = self.on_belt(EDGE_MIDDLES * size)[:, 0]
        return float(x.min()), float(x.max())

    def project(self, points: np.ndarray) -> np.ndarray:
        """Return where the points would be in the picture without the lens's distortion."""
        image = self.mount.to_optical(points) @ self.matrix.T
        return image[..., :2] / image[..., 2:]
