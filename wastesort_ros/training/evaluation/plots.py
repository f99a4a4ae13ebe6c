"""The plots of the evaluation page."""

import io
from collections.abc import Iterator, Mapping

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn import metrics

from wastesort_ros.colours import label_colour
from wastesort_ros.training.evaluation.evaluate import Evaluation

Curves = Mapping[str, tuple[np.ndarray, np.ndarray]]


def _axes(title: str, x: str, y: str) -> Axes:
    return Figure((4.6, 3.7), layout="constrained").add_subplot(title=title, xlabel=x, ylabel=y)


def _by_class(title: str, x: str, y: str, curves: Curves) -> Axes:
    axes = _axes(title, x, y)
    lines = [
        axes.plot(*curve, color=np.array(label_colour(name)[::-1]) / 300)[0] for name, curve in curves.items()
    ]
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.legend(lines, list(curves), fontsize="small", loc="lower center")
    return axes


def _confusion(counts: np.ndarray, labels: list[str]) -> Axes:
    axes = _axes("Confusion matrix", "", "")
    display = metrics.ConfusionMatrixDisplay(counts, display_labels=labels)
    display.plot(ax=axes, cmap="Blues", colorbar=False, xticks_rotation=30, values_format="d")
    return axes


def _training(history: dict[str, list[dict[str, float]]]) -> Iterator[Axes]:
    for part, checks in history.items():
        for figure in ("loss", "accuracy"):
            if len(checks) > 1 and figure in checks[-1]:
                axes = _axes(f"Training the {part}: {figure}", "step", figure)
                for key, name in ((figure, "training"), (f"val_{figure}", "validation")):
                    if points := [(check["step"], check[key]) for check in checks if key in check]:
                        axes.plot(*np.transpose(points), ".-", label=name)
                axes.legend()
                yield axes


def _all_axes(result: Evaluation) -> Iterator[Axes]:
    labels = result.card.labels
    yield _confusion(np.array(result.figures["naming"]["confusion"]), labels)
    columns = {labels[i]: (result.truth == i, result.probabilities[:, i]) for i in np.unique(result.truth)}
    if len(columns) > 1:
        curves = {name: metrics.precision_recall_curve(*each)[1::-1] for name, each in columns.items()}
        yield _by_class("Naming: precision and recall", "recall", "precision", curves)
        curves = {name: metrics.roc_curve(*each)[:2] for name, each in columns.items()}
        yield _by_class("Naming: ROC", "false positive rate", "true positive rate", curves)
    if result.box_precisions:
        curves = {name: (np.linspace(0, 1, len(each)), each) for name, each in result.box_precisions.items()}
        yield _by_class("Finding: precision and recall, IoU 0.5", "recall", "precision", curves)
    yield from _training(result.card.history)


def draw_plots(result: Evaluation) -> dict[str, bytes]:
    """Return PNG files by title."""
    plots = {}
    with matplotlib.rc_context({"text.parse_math": False}):  # a class name stays text
        for axes in _all_axes(result):
            axes.figure.savefig(file := io.BytesIO(), dpi=130)  # type: ignore[union-attr]
            plots[axes.get_title()] = file.getvalue()
    return plots
