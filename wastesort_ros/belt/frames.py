"""Where other programs' frames are in the cell, from TF."""

import numpy as np
from scipy.spatial.transform import Rotation

from wastesort_ros.belt.camera import Mount
from wastesort_ros.cell import Cell
from wastesort_ros.errors import InputError


class Frames:
    """The latest transform of each frame. That is enough, since a camera over a belt stands still."""

    def __init__(self, cell: Cell) -> None:
        self._cell, self._own_camera = cell, Mount.of(cell.camera)
        self._parents: dict[str, tuple[str, np.ndarray, np.ndarray]] = {}
        self._mounts: dict[str, Mount | None] = {}

    def add(self, parent: str, child: str, position: np.ndarray, quaternion: np.ndarray) -> None:
        own = [*self._own_camera.position, *self._own_camera.turn.as_quat()]
        if (
            child == self._cell.camera.frame
            and child in self._parents
            and np.allclose([*position, *quaternion], own)
        ):
            return  # the monitor's copy of the cell file yields to another's transform
        if np.isfinite([*position, *quaternion]).all() and quaternion.any():
            self._parents[child.lstrip("/")] = parent.lstrip("/"), position, quaternion
            self._mounts.clear()

    def _in_root(self, frame: str) -> tuple[str, np.ndarray]:
        pose, passed = np.eye(4), set()
        while frame in self._parents and frame not in passed:
            passed.add(frame)
            frame, position, quaternion = self._parents[frame]
            step = np.eye(4)
            step[:3, :3], step[:3, 3] = Rotation.from_quat(quaternion).as_matrix(), position
            pose = step @ pose
        return frame, pose

    def from_tf(self, frame: str) -> Mount | None:
        if frame not in self._mounts:
            (root, pose), (cell_root, cell_pose) = map(self._in_root, (frame.lstrip("/"), self._cell.frame))
            pose = np.linalg.inv(cell_pose) @ pose
            found = Mount(pose[:3, 3], Rotation.from_matrix(pose[:3, :3])) if root == cell_root else None
            self._mounts[frame] = found
        return self._mounts[frame]

    def mount(self, frame: str) -> Mount:
        """TF comes first, and then the cell file's camera."""
        if found := self.from_tf(frame):
            return found
        if frame.lstrip("/") == self._cell.camera.frame:
            return self._own_camera
        raise InputError(
            f"no transform from {frame!r} to {self._cell.frame!r}: publish one, "
            f"or set camera.frame in the cell file (it is {self._cell.camera.frame!r})"
        )
