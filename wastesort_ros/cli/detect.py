"""Find and label the items in pictures, folders and videos."""

import argparse
import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError, skip
from wastesort_ros.shipped import DEFAULT_MIN_SCORE

if TYPE_CHECKING:
    import numpy as np


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE")
    shared.add_model(parser)
    shared.add_classifier(parser)
    shared.add_device(parser)
    parser.add_argument(
        "--min-score", type=float, default=DEFAULT_MIN_SCORE, metavar="S", help="default: %(default)s"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for detections.jsonl and annotated copies"
    )


def run(options: argparse.Namespace) -> None:
    import cv2

    from wastesort_ros.vision import batch
    from wastesort_ros.vision.detector import Detector
    from wastesort_ros.vision.drawing import draw_boxes
    from wastesort_ros.vision.pictures import read_picture
    from wastesort_ros.vision.video import VideoReader, VideoWriter

    results = options.out / "detections.jsonl"
    files = batch.expand(options.sources, skip=options.out if results.exists() else None)
    copies = list(batch.output_names(files, options.out))
    # Only an earlier run's annotated copies may be replaced.
    holds_inputs = options.out.resolve() in {path.resolve().parent for path in files}
    if holds_inputs or (not results.exists() and any(copy.exists() for copy in copies)):
        raise InputError(f"--out {options.out} holds pictures that could be overwritten; choose another")
    detector = Detector(
        options.model, options.min_score, device=options.device, classifier=options.classifier
    )
    options.out.mkdir(parents=True, exist_ok=True)
    unreadable = 0
    with results.open("w", encoding="utf-8") as lines:

        def detect(name: str, picture: "np.ndarray") -> "np.ndarray":
            found = detector(picture)
            rows = zip(
                found.labels, found.scores.round(4).tolist(), found.xyxy.round(1).tolist(), strict=True
            )
            detections = [{"label": label, "score": score, "xyxy": xyxy} for label, score, xyxy in rows]
            print(json.dumps({"image": name, "detections": detections}), file=lines)
            return draw_boxes(
                picture,
                found.xyxy,
                found.labels,
                [f"{each['label']} {each['score']:.2f}" for each in detections],
            )

        for path, copy in zip(shared.with_progress(files), copies, strict=True):
            try:
                if batch.is_video(path):
                    with closing(VideoWriter(copy, (reader := VideoReader(path)).rate)) as writer:
                        for number, (_, picture) in enumerate(reader):
                            writer.write(detect(f"{path}#{number}", picture))
                else:
                    copy.write_bytes(
                        cv2.imencode(
                            ".jpg", detect(str(path), read_picture(path)), [cv2.IMWRITE_JPEG_QUALITY, 88]
                        )[1].tobytes()
                    )
            except InputError as problem:
                unreadable += 1
                skip(problem)
    print(f"{len(files) - unreadable} of {len(files)} files read; see {results}")
