"""Pictures that wait in a temporary file, so that memory does not grow with the data set."""

import os
import tempfile
import weakref
from collections.abc import Iterator

import numpy as np

from wastesort_ros.errors import InputError


class Shelf:
    """A list of 8-bit pictures. Each one that is read is a new copy."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.raw.close)  # without flushing, which a full disk would refuse
        self._places: list[tuple[int, tuple[int, ...]]] = []  # the first byte and the shape of each

    def append(self, picture: np.ndarray) -> int:
        """Return its index."""
        try:
            start = self._file.seek(0, os.SEEK_END)
            self._file.write(picture.tobytes())
            self._file.flush()
        except OSError as error:
            raise InputError(
                f"cannot keep pictures in {tempfile.gettempdir()}: {error.strerror}; set TMPDIR elsewhere"
            ) from error
        self._places.append((start, picture.shape))
        return len(self) - 1

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> np.ndarray:
        start, shape = self._places[index]
        self._file.seek(start)
        self._file.readinto(picture := np.empty(shape, np.uint8))  # type: ignore[arg-type]
        return picture

    def __iter__(self) -> Iterator[np.ndarray]:
        return (self[index] for index in range(len(self)))
