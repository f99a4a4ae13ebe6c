"""Rate the views of a detector that does not say how good they are."""

from dataclasses import replace

import numpy as np

from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.perception.placer import cut_off_error
from wastesort_ros.perception.sighting import Sighting, view_error


def rated(sighting: Sighting, eye: np.ndarray, view: tuple[Pinhole, tuple[int, int]] | None) -> Sighting:
    """Give it an error, if it has none. `view` is the camera and its picture's size, where they are known."""
    if sighting.error or not (footprint := sighting.footprint):
        return sighting
    cut_off = cut_off_error(footprint, *view) if view else 0
    return replace(sighting, error=view_error(footprint, eye) + cut_off)
