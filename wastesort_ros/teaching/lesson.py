"""Fit the linear layer that turns a part's logits and features into the logits of the taught model.

A label's logit starts as that of its trained class, or as the mean of them all for a class of its own. Only
labels that have pictures then get weights, so the order of the others never changes.
"""

from collections import Counter

import numpy as np
from scipy.optimize import minimize

from wastesort_ros.teaching.classes import Classes
from wastesort_ros.teaching.views import Views
from wastesort_ros.vision.classifier import softmax
from wastesort_ros.vision.runtime import apply_lesson

CLASS_WEIGHT = 0.15  # of a taught class's views together; the whole memory weighs 1
FULL_CLASS = 40  # views; a class with fewer weighs less
DECAY = 3e-4
LOGIT_SCALE = 0.1  # as inputs, beside features whose vector is about 1 long
BIAS_SCALE = 10
SPLIT_CREDIT = 0.7  # for naming a remembered item as one of the kinds that its class has been split into
KIND_SHARE = 0.25  # of the margin, for a kind: it starts level with its class


def _start(classes: Classes, outputs: int) -> np.ndarray:
    trained = len(classes.trained)
    lesson = np.zeros((outputs + 1, len(classes.labels)), np.float32)
    for place, label in enumerate(classes.labels):
        if (root := [label, *classes.ancestors(label)][-1]) in classes.trained:
            lesson[classes.trained.index(root), place] = 1
        else:
            lesson[:trained, place] = 1 / trained
    return lesson


def _credit(views: Views, classes: Classes) -> np.ndarray:
    """Return (views, labels): how right each answer is. A lone kind must not take over its whole class."""
    kinds = classes.later_kinds(views)
    is_split = kinds.sum(1, keepdims=True) > 1
    return (classes.own(views) + SPLIT_CREDIT * kinds * is_split).astype(np.float32)


def _weights(views: Views) -> np.ndarray:
    counts = Counter(views.labels[views.taught].tolist())
    taught = [CLASS_WEIGHT / max(counts[label], FULL_CLASS) for label in views.labels.tolist()]
    return np.where(views.taught, taught, 1 / max((~views.taught).sum(), 1)).astype(np.float32)


def fit_lesson(views: Views, part: str, classes: Classes, margin: float) -> np.ndarray:
    """Minimise the weighted mean of -log(sum of credit x probability), with weight decay."""
    outputs, trained = views.outputs[part], len(classes.trained)
    lesson, free = _start(classes, outputs.shape[1]), np.unique(views.labels[views.taught])
    if not free.size:
        return lesson
    mean, spread = outputs.mean(0), outputs.std(0)
    scale = 1 / (spread.clip(0.1 * np.median(spread) + 1e-6) * float(np.sqrt(len(spread) - trained)))
    scale[:trained] = LOGIT_SCALE
    inputs = np.hstack([(outputs - mean) * scale, np.full((len(views), 1), BIAS_SCALE, np.float32)])
    start, credit, weights = apply_lesson(outputs, lesson), _credit(views, classes), _weights(views)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logits = start.astype(float)
        # Not `@`: at this size BLAS spends longer on its threads than on the sums.
        logits[:, free] += np.einsum("vi,li->vl", inputs, flat.reshape(free.size, -1).astype(np.float32))
        probabilities = softmax(logits)
        right = (probabilities + 1e-300) * credit
        errors = (probabilities - right / right.sum(1, keepdims=True))[:, free] * weights[:, None]
        gradient = np.einsum("vl,vi->li", errors.astype(np.float32), inputs).ravel() + DECAY * flat
        return -weights @ np.log(right.sum(1)) + DECAY / 2 * np.square(flat).sum(), gradient

    zeros, options = np.zeros(inputs.shape[1] * free.size), {"maxiter": 100, "ftol": 1e-5}
    fitted = minimize(loss, zeros, jac=True, method="L-BFGS-B", options=options).x.reshape(free.size, -1).T
    lesson[:-1, free] += fitted[:-1] * scale[:, None]
    lesson[-1, free] = fitted[-1] * BIAS_SCALE - (mean * scale) @ fitted[:-1]
    lesson[-1, trained:] += [margin * (KIND_SHARE if parent else 1) for parent in classes.added.values()]
    return lesson


def fit_lessons(views: Views, classes: Classes, margin: float = 0) -> dict[str, np.ndarray]:
    return {part: fit_lesson(views, part, classes, margin) for part in views.outputs}
