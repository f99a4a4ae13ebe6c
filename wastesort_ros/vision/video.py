"""Read and write video files."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from wastesort_ros.errors import InputError

SUFFIXES = {".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".webm"}
DEFAULT_RATE = 25.0


class VideoReader:
    """Iterates over (seconds, BGR picture), turned upright as a player would show it."""

    def __init__(self, path: Path) -> None:
        self.path = path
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
        converter = VideoReformatter()  # one for all frames, since setting it up costs as much as using it
        with self._file, container:
            try:
                for count, frame in enumerate(container.decode(self._stream), 1):
                    time = (count - 1) / self.rate if frame.time is None else frame.time
                    picture = converter.reformat(frame, format="bgr24", threads=1).to_ndarray()
                    if frame.format.name == "bgr24":  # the decoder's own, on which later frames may build
                        picture = picture.copy()
                    yield time, np.ascontiguousarray(np.rot90(picture, round(frame.rotation / 90)))
            except av.FFmpegError:
                length = np.inf
        if time + max(1, 3 / self.rate) < length:
            raise InputError(f"{self.path} is damaged after frame {count}")


class VideoWriter:
    """H.264 that browsers play. The first picture sets the size. A `hurried` file is half as large again."""

    def __init__(self, path: Path, rate: float, hurried: bool = False) -> None:
        self._container = av.open(path.absolute(), "w", options={"movflags": "faststart"})
        settings = {"preset": "ultrafast", "qp": "30"} if hurried else {"preset": "superfast", "crf": "27"}
        self._stream = self._container.add_stream("libx264", Fraction(rate).limit_denominator(1001), settings)
        self._is_open = False

    def write(self, picture: np.ndarray) -> None:
        if not self._is_open:
            self._stream.height, self._stream.width = (side + side % 2 for side in picture.shape[:2])
            self._is_open = True
        if picture.shape[1::-1] != (size := (self._stream.width, self._stream.height)):
            picture = cv2.resize(picture, size)
        planes = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)  # several times as fast as FFmpeg's
        self._container.mux(self._stream.encode(av.VideoFrame.from_numpy_buffer(planes, format="yuv420p")))

    def close(self) -> None:
        if self._is_open:
            self._container.mux(self._stream.encode())
        self._is_open = False
        self._container.close()
