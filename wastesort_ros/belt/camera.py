"""Where a pixel is in the cell, and the reverse."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from wastesort_ros.cell import Camera


def nominal_matrix(camera: Camera, width: int, height: int) -> np.ndarray:
    """Return the matrix of an ideal camera with the cell file's field of view along its long side."""
    focal = max(width, height) / 2 / np.tan(camera.field_of_view / 2)
    return np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])


class Mount:
    """The pose of the camera's optical frame in the cell."""

    def __init__(self, camera: Camera) -> None:
        self.position = np.array(camera.position)
        self.turn = Rotation.from_euler("xyz", camera.orientation)
        self.rotation = self.turn.as_matrix()

    def to_cell(self, optical: np.ndarray) -> np.ndarray:
        return optical @ self.rotation.T + self.position

    def to_optical(self, points: np.ndarray) -> np.ndarray:
        return (points - self.position) @ self.rotation


@dataclass(frozen=True)
class Pinhole:
    """Pixels are (..., 2) as x, y; points are (..., 3) in the cell frame."""

    mount: Mount
    matrix: np.ndarray

    def _rays(self, pixels: np.ndarray) -> np.ndarray:
        """In the cell frame, with unit length along the optical axis."""
        to_ray = self.mount.rotation @ np.linalg.inv(self.matrix)
        return pixels @ to_ray[:, :2].T + to_ray[:, 2]

    def at_depth(self, pixels: np.ndarray, depth: np.ndarray) -> np.ndarray:
        return self.mount.position + self._rays(pixels) * depth[..., None]

    def across_and_height(self, depth: np.ndarray, stride: int) -> tuple[np.ndarray, np.ndarray]:
        """Return y and z for a depth image of every `stride`th pixel; much quicker than `at_depth`."""
        to_ray = (self.mount.rotation @ np.linalg.inv(self.matrix)).astype(np.float32)
        rows, columns = (stride * np.arange(side, dtype=np.float32) for side in depth.shape)
        y, z = (
            float(origin) + ((down * rows + centre)[:, None] + right * columns) * depth
            for origin, (right, down, centre) in zip(self.mount.position[1:], to_ray[1:], strict=True)
        )
        return y, z

    def on_belt(self, pixels: np.ndarray) -> np.ndarray:
        rays = self._rays(pixels)
        return self.mount.position - rays * (self.mount.position[2] / rays[..., 2:])

    def project(self, points: np.ndarray) -> np.ndarray:
        image = self.mount.to_optical(points) @ self.matrix.T
        return image[..., :2] / image[..., 2:]
