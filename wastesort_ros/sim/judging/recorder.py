"""Film a run: the cell beside what its camera sees."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from wastesort_ros.sim.world.sdf import OVERVIEW
from wastesort_ros.vision.crops import fit_picture
from wastesort_ros.vision.video import VideoWriter

CAMERA_WIDTH = 532
MAX_SECONDS = 120  # of video, since the page holds it


class Recorder:
    """Encodes in its own thread, so that physics does not wait."""

    def __init__(self, scratch: Path, rate: float) -> None:
        self.camera_view = np.zeros((1, 1, 3), np.uint8)
        self._path = scratch / "video.mp4"
        self._video = VideoWriter(self._path, rate)
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list = []

    def add(self, overview_rgb: np.ndarray, progress: dict[str, float]) -> None:
        if progress["seconds"] <= MAX_SECONDS:
            self._jobs.append(self._worker.submit(self._write, overview_rgb, self.camera_view, progress))

    def _write(self, overview_rgb: np.ndarray, camera_view: np.ndarray, progress: dict[str, float]) -> None:
        overview = cv2.cvtColor(overview_rgb, cv2.COLOR_RGB2BGR)
        caption = f"{progress['seconds']:.0f} s   {progress['sorted']} sorted"
        cv2.putText(
            overview,
            caption,
            (OVERVIEW[0] - 190, 26),
            cv2.FONT_HERSHEY_SIMPLEX,
            0.6,
            (20, 20, 20),
            1,
            cv2.LINE_AA,
        )
        self._video.write(np.hstack([overview, fit_picture(camera_view, CAMERA_WIDTH, OVERVIEW[1])[0]]))

    def close(self) -> None:
        self._worker.shutdown()
        self._video.close()

    def finish(self) -> bytes:
        """Empty if nothing was filmed."""
        self.close()
        for job in self._jobs:
            job.result()
        return self._path.read_bytes() if self._jobs else b""
