"""Write what `detect` finds: a JSON line for each picture and frame, and annotated copies."""

import ctypes
import itertools
import json
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import cv2
import numpy as np

from wastesort_ros.errors import InputError, skip
from wastesort_ros.vision import batch
from wastesort_ros.vision.detector import Detector
from wastesort_ros.vision.drawing import draw_boxes
from wastesort_ros.vision.pictures import read_picture
from wastesort_ros.vision.side_by_side import skipping_bad_input
from wastesort_ros.vision.video import VideoReader, VideoWriter

JPEG = [cv2.IMWRITE_JPEG_QUALITY, 88]
M_TRIM_THRESHOLD, M_TOP_PAD, M_MMAP_THRESHOLD = -1, -2, -3  # of glibc's mallopt


def reuse_freed_pictures() -> None:
    """For the whole process. Fresh pages for each picture would take a sixth of the time at 4K."""
    for setting, megabytes in {M_TRIM_THRESHOLD: 256, M_TOP_PAD: 64, M_MMAP_THRESHOLD: 32}.items():
        ctypes.CDLL(None).mallopt(setting, megabytes << 20)


@dataclass
class Annotator:
    detector: Detector
    lines: TextIO
    files_read: int = 0

    def write(self, jobs: Iterable[tuple[Path, Path]]) -> None:
        """Each job is a file and the place for its copy."""
        for are_videos, group in itertools.groupby(jobs, lambda job: batch.is_video(job[0])):
            if are_videos:
                for job in group:
                    self._video(*job)
            else:
                for line in skipping_bad_input(lambda job: self._picture(*job), group):
                    self.lines.write(line)
                    self.files_read += 1

    def _annotate(self, name: str, picture: np.ndarray) -> tuple[str, np.ndarray]:
        found = self.detector(picture)
        rows = zip(found.labels, found.scores.round(4).tolist(), found.xyxy.round(1).tolist(), strict=True)
        detections = [{"label": label, "score": score, "xyxy": xyxy} for label, score, xyxy in rows]
        captions = [f"{each['label']} {each['score']:.2f}" for each in detections]
        line = json.dumps({"image": name, "detections": detections}) + "\n"
        return line, draw_boxes(picture, found.xyxy, found.labels, captions, copy=False)

    def _picture(self, path: Path, copy: Path) -> str:
        line, annotated = self._annotate(str(path), read_picture(path))
        copy.write_bytes(cv2.imencode(".jpg", annotated, JPEG)[1])
        return line

    def _video(self, path: Path, copy: Path) -> None:
        try:
            with closing(VideoWriter(copy, (reader := VideoReader(path)).rate, hurried=True)) as writer:
                for line, annotated in batch.each_frame(reader, self._annotate):
                    self.lines.write(line)
                    writer.write(annotated)
            self.files_read += 1
        except InputError as problem:
            skip(problem)
