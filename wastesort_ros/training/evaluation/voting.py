"""What each member of a vote, each way of joining them and each confidence level is worth."""

from typing import Any

import numpy as np

from wastesort_ros.vision.companion import LEVELS, confidence_level, joined
from wastesort_ros.vision.descriptors import TEXTURES


def voting_figures(truth: np.ndarray, opinions: np.ndarray, answers: np.ndarray) -> dict[str, Any]:
    """`opinions` is (items, members, classes), and `answers` are the classes that the model gave."""
    voters = dict(zip(TEXTURES, opinions.swapaxes(0, 1), strict=True))
    voters |= {rule: joined(opinions, rule) for rule in ("majority", "mean")}
    levels = np.array([confidence_level(*each) for each in zip(opinions, answers, strict=True)])
    return {
        "accuracy": {name: float((each.argmax(1) == truth).mean()) for name, each in voters.items()},
        "levels": {
            level: {"items": len(hits), "accuracy": float(hits.mean())}
            for level in LEVELS
            if len(hits := (answers == truth)[levels == level])
        },
    }
