"""Write an evaluation as report.html, which holds its own pictures, and as metrics.json."""

import base64
import json
from pathlib import Path

import cv2
import numpy as np

from wastesort_ros.shipped import DEFAULT_MIN_SCORE
from wastesort_ros.templating import TEMPLATES
from wastesort_ros.training.evaluation.evaluate import Evaluation
from wastesort_ros.training.evaluation.overfitting import overfitting_lines
from wastesort_ros.training.evaluation.plots import draw_plots
from wastesort_ros.vision.crops import crop, shrink
from wastesort_ros.vision.drawing import draw_boxes
from wastesort_ros.vision.pictures import read_picture

WORST_ITEMS = 18
ITEM_PIXELS, FRAME_PIXELS = 160, 640


def _address(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _jpeg(picture: np.ndarray) -> str:
    return _address(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes(), "jpeg")


def _worst_items(result: Evaluation) -> list[tuple[str, str, str]]:
    scores, guesses, shown = result.probabilities.max(1), result.probabilities.argmax(1), []
    for index in [each for each in np.argsort(-scores) if guesses[each] != result.truth[each]][:WORST_ITEMS]:
        example, number = result.items[index]
        picture = read_picture(example.path)
        view = crop(picture, example.pixels(picture)[number], ITEM_PIXELS, 0)
        caption = f"{example.labels[number]}, called {result.card.labels[guesses[index]]} {scores[index]:.2f}"
        shown.append((_jpeg(view), caption, example.path.name))
    return shown


def _worst_frames(result: Evaluation) -> list[tuple[str, str, str]]:
    shown = []
    for errors, example, found in result.worst_frames:
        picture = read_picture(example.path)
        scale = FRAME_PIXELS / max(picture.shape)
        picture = shrink(picture, *(max(1, round(side * scale)) for side in picture.shape[1::-1]))
        for corners in example.pixels(picture).astype(int).tolist():
            cv2.rectangle(picture, corners[:2], corners[2:], (255, 255, 255))
        captions = [f"{label} {score:.2f}" for label, score in zip(found.labels, found.scores, strict=True)]
        picture = draw_boxes(picture, found.xyxy * scale, found.labels, captions)
        shown.append(
            (
                _jpeg(picture),
                f"{errors} missed or false; holds {', '.join(example.labels)}",
                example.path.name,
            )
        )
    return shown


def write_page(result: Evaluation, title: str, out: Path) -> None:
    page = TEMPLATES.get_template("evaluation.html.j2").render(
        title=title,
        figures=result.figures,
        overfitting=overfitting_lines(result.figures["overfitting"]),
        min_score=DEFAULT_MIN_SCORE,
        plots={name: _address(content, "png") for name, content in draw_plots(result).items()},
        card=result.card,
        worst_items=_worst_items(result),
        worst_frames=_worst_frames(result),
    )
    (out / "metrics.json").write_text(json.dumps(result.figures, indent=1) + "\n")
    (out / "report.html").write_text(page, "utf-8", "replace")
