"""An item's place and extent on the belt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy.spatial.distance import cdist

MIN_HEIGHT = 0.0025  # m; lower than this is lost in the depth noise
NEARBY = 0.03  # m
BURIED = 0.015  # of the smaller item's area


@dataclass(frozen=True)
class Footprint:
    """An item as an upright box on the belt, in the cell frame."""

    centre: np.ndarray  # x, y
    size: np.ndarray  # along yaw, across it, and height. A height of 0 is unknown.
    yaw: float
    grasp: (
        np.ndarray
    )  # where the lip touches the item all round; on the belt's plane if its height is unknown
    roughness: float = 0.0  # of the surface there; about 1 is as much as a cup seals on

    @classmethod
    def of_box(cls, centre: np.ndarray, axes: np.ndarray, size: np.ndarray) -> "Footprint":
        """From a box whose edges are the columns of `axes`. The grasp is the middle of its top."""
        along, across = np.delete([0, 1, 2], np.abs(axes[2]).argmax())
        top = centre[2] + np.abs(axes[2]) @ size / 2
        top = top if top > MIN_HEIGHT / 2 else 0.0
        yaw = float(np.arctan2(axes[1, along], axes[0, along]))
        return cls(centre[:2], np.array([size[along], size[across], top]), yaw, np.append(centre[:2], top))

    @property
    def half_extent(self) -> np.ndarray:
        """Along x and y."""
        cos, sin = abs(np.cos(self.yaw)), abs(np.sin(self.yaw))
        return np.array([[cos, sin], [sin, cos]]) @ self.size[:2] / 2

    @property
    def dimensions(self) -> tuple[float, float, float]:
        """Length, width and height, to a tenth of a millimetre."""
        *sides, height = self.size.round(4).tolist()
        return max(sides), min(sides), height

    @property
    def may_roll(self) -> bool:
        """Whether it is as tall as it is wide, like a lying can."""
        return bool(abs(self.size[2] - self.size[:2].min()) < 0.15 * self.size[2])

    def moved(self, along: float) -> "Footprint":
        shift = np.array([along, 0, 0])
        return replace(self, centre=self.centre + shift[:2], grasp=self.grasp + shift)

    def share_within(self, other: "Footprint") -> float:
        outlines = (
            cv2.boxPoints((tuple(each.centre - self.centre), tuple(each.size[:2]), np.degrees(each.yaw)))
            for each in (self, other)
        )
        return cv2.intersectConvexConvex(*outlines)[0] / max(self.size[:2].prod(), 1e-9)

    def lies_under(self, other: "Footprint") -> bool:
        """Where depth cannot tell which of two is on top, each counts as under the other."""
        is_higher = (
            other.grasp[2] > self.grasp[2] + MIN_HEIGHT or other.size[2] > self.size[2] - MIN_HEIGHT / 2 > 0
        )
        return bool(is_higher and max(self.share_within(other), other.share_within(self)) > BURIED)

    @property
    def _merit(self) -> float:
        """Larger wins; of two outlines of one item, the one grasped nearer its middle."""
        return float(self.size[:2].max() - np.linalg.norm(self.grasp[:2] - self.centre))

    def is_same_as(self, other: "Footprint") -> bool:
        """Whether this is another view of that item, or of a part of it, and not something under it."""
        is_near = np.abs(self.centre - other.centre).max() < other.size[:2].max()
        return bool(is_near and self.size[2] > other.size[2] - MIN_HEIGHT and self.share_within(other) > 0.6)

    def is_piece_of(self, whole: "Footprint") -> bool:
        """Whether depth shows this to be a part of a larger footprint: inside it, and just as tall."""
        is_level = self.size[2] > 4 * MIN_HEIGHT and abs(self.size[2] - whole.size[2]) < MIN_HEIGHT
        return bool(is_level and self._merit < whole._merit and self.share_within(whole) > 0.5)


def neighbours(these: Sequence[Footprint], those: Sequence[Footprint]) -> list[tuple[int, int]]:
    """Return the pairs of indices that lie near enough to overlap."""
    if not (these and those):
        return []
    (here, own), (there, other) = (
        (
            np.array([each.centre for each in group]),
            np.hypot(*np.array([each.size[:2] for each in group]).T) / 2,
        )
        for group in (these, those)
    )
    rows, columns = np.nonzero(cdist(here, there) < own[:, None] + other + NEARBY)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))
