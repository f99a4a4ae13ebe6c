"""How well a model names items whose place is given."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import binomtest
from sklearn import metrics

CALIBRATION_BINS = 10


def calibration_error(scores: np.ndarray, hits: np.ndarray) -> float:
    """Return the mean gap between score and hit rate, over equal-width bins weighted by their counts."""
    bins = (scores * CALIBRATION_BINS).astype(int).clip(max=CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, scores - hits)).sum() / max(len(scores), 1))


def naming_figures(truth: np.ndarray, probabilities: np.ndarray, classes: Sequence[str]) -> dict[str, Any]:
    """Means are over the classes that the data holds."""
    guesses, everyone, present = probabilities.argmax(1), range(len(classes)), np.unique(truth)
    hits = guesses == truth
    precision, recall, f_score, items = metrics.precision_recall_fscore_support(
        truth, guesses, labels=everyone, zero_division=0
    )

    def ranking(measure: Any, index: int) -> float | None:  # noqa: ANN401
        return float(measure(truth == index, probabilities[:, index])) if len(present) > 1 else None

    by_class = {
        classes[index]: {
            "items": int(items[index]),
            "one_versus_rest_accuracy": float(((guesses == index) == (truth == index)).mean()),
            "precision": float(precision[index]),
            "recall": float(recall[index]),
            "f_score": float(f_score[index]),
            "auc": ranking(metrics.roc_auc_score, index),
            "average_precision": ranking(metrics.average_precision_score, index),
        }
        for index in present
    }
    rows: list[dict[str, Any]] = list(by_class.values())
    return {
        "items": len(truth),
        "accuracy": float(hits.mean()),
        "accuracy_interval": list(
            map(float, binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson"))
        ),
        "calibration_error": calibration_error(probabilities.max(1), hits),
        "mean": {
            key: None if value is None else float(np.mean([row[key] for row in rows]))
            for key, value in rows[0].items()
            if key != "items"
        },
        "classes": by_class,
        "confusion": metrics.confusion_matrix(truth, guesses, labels=everyone).tolist(),
    }
