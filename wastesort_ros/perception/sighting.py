"""One view of an item."""

from dataclasses import dataclass, field

import numpy as np

from wastesort_ros.perception.footprint import Footprint

UNKNOWN = "unknown"  # the class of a thing that depth shows and the detector misses

# Standard deviations of a grasp point, in metres. They let the planner keep an item's best view.
CENTRED_ERROR = 0.002
ERROR_PER_SLANT = 0.01  # for each unit of tan(angle from straight down)
NO_DEPTH_ERROR = 0.012
CUT_OFF_ERROR = 0.03


@dataclass(frozen=True)
class Sighting:
    id: str  # the same in each view of an item; empty if the detector does not track
    label: str
    score: float
    xyxy: np.ndarray | None = None
    footprint: Footprint | None = None  # None until it is placed
    error: float = 0.0
    chances: dict[str, float] = field(default_factory=dict)  # of each class that it may be


def view_error(footprint: Footprint, eye: np.ndarray) -> float:
    """For a whole view from a camera at `eye`."""
    slant = np.linalg.norm(footprint.centre - eye[:2]) / eye[2]
    return float(CENTRED_ERROR + ERROR_PER_SLANT * slant + (0 if footprint.size[2] else NO_DEPTH_ERROR))


@dataclass(frozen=True)
class Outlook:
    """What a frame is a view of."""

    eye: np.ndarray  # the camera's position
    span: tuple[float, float] = (-np.inf, np.inf)  # of the belt, along x
    is_complete: bool = True  # whether all that lies there was reported
