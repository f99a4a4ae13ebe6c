"""The overfitting measure of "Improving Waste Classification Using Convolutional Neural Networks"."""

from typing import Any

import numpy as np


def _whole(checks: list[dict[str, float]]) -> list[dict[str, float]]:
    """A run's last check may come a batch or two after another: too few to measure training accuracy."""
    spans = np.diff([0, *(each["step"] for each in checks)])
    return [
        each
        for each, span in zip(checks, spans, strict=True)
        if span >= np.median(spans) / 2 and {"accuracy", "val_accuracy"} <= each.keys()
    ]


def overfitting(checks: list[dict[str, float]]) -> dict[str, Any] | None:
    """Return O = sum(training accuracy - validation accuracy) / (En - Ea), over the checks after Ea.

    Ea is the last check at which validation improved, and En the last of all. The paper applies O only if
    training improved after Ea, so it is 0 otherwise. A fit in one step has no Ea: O is then its one gap.
    """
    if not (checks := _whole(checks)):
        return None
    trained, validated = np.transpose([(each["accuracy"], each["val_accuracy"]) for each in checks])
    gaps, best = trained - validated, int(validated.argmax())
    applies = bool((trained[best:] > trained[best]).any())
    measure = gaps[best + 1 :].mean() if applies else gaps[0] if len(checks) == 1 else 0
    return {
        "measure": float(measure),
        "from_step": int(checks[best]["step"]) if applies else None,
        "training_accuracy": float(trained[-1]),
        "last_gap": float(gaps[-1]),
    }


def overfitting_by_part(history: dict[str, list[dict[str, float]]]) -> dict[str, dict[str, Any]]:
    """A part with no record of both accuracies, such as a detector, is left out."""
    return {part: found for part, checks in history.items() if (found := overfitting(checks))}


def overfitting_lines(by_part: dict[str, dict[str, Any]]) -> list[str]:
    return [
        f"overfitting of the {part}: {each['measure']:.1%}"
        + (f" from step {each['from_step']}" if each["from_step"] else "")
        + f" (training minus validation accuracy at the end: {each['last_gap']:.1%})"
        for part, each in by_part.items()
    ] or ["overfitting: unknown, since the model has no record of training and validation accuracy"]
