"""Read and write video files."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from wastesort_ros.errors import InputError

SUFFIXES = {".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".webm"}
DEFAULT_RATE = 25.0


class VideoReader:
    """Iterates over (seconds, BGR picture), turned upright as a player would show it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = path.open("rb")
            # From an open file with no protocols allowed, so that a playlist named .mp4 fetches nothing.
            self._container = av.open(self._file, "r", options={"protocol_whitelist": "none"})
            self._stream = self._container.streams.video[0]
        except (av.FFmpegError, OSError, IndexError) as error:
            raise InputError(f"{path} is not a video, or is damaged") from error
        self._stream.thread_type = "AUTO"
        self.rate = float(self._stream.average_rate or DEFAULT_RATE)

    def __iter__(self) -> Iterator[tuple[float, np.ndarray]]:
        count, time, container = 0, 0.0, self._container
        # A sound track may run on after the last frame, so only a silent file's length says where that is.
        length = (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0
        with self._file, container:
            try:
                for count, frame in enumerate(container.decode(self._stream), 1):
                    time = (count - 1) / self.rate if frame.time is None else frame.time
                    picture = np.rot90(frame.to_ndarray(format="bgr24"), round(frame.rotation / 90))
                    yield time, np.ascontiguousarray(picture)
            except av.FFmpegError:
                length = np.inf
        if time + max(1, 3 / self.rate) < length:
            raise InputError(f"{self._path} is damaged after frame {count}")


class VideoWriter:
    """H.264 that browsers play. The first picture sets the size."""

    def __init__(self, path: Path, rate: float) -> None:
        self._container = av.open(path.absolute(), "w", options={"movflags": "faststart"})
        self._stream = self._container.add_stream(
            "libx264", Fraction(rate).limit_denominator(1001), {"preset": "superfast", "crf": "27"}
        )
        self._is_open = False

    def write(self, picture: np.ndarray) -> None:
        if not self._is_open:
            self._stream.height, self._stream.width = (side + side % 2 for side in picture.shape[:2])
            self._is_open = True
        self._container.mux(self._stream.encode(av.VideoFrame.from_ndarray(picture, format="bgr24")))

    def close(self) -> None:
        if self._is_open:
            self._container.mux(self._stream.encode())
        self._is_open = False
        self._container.close()
