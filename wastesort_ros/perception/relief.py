"""Tell touching and piled items apart by the steps between them in the depth image."""

import cv2
import numpy as np
from scipy import ndimage
from scipy.optimize import linear_sum_assignment

from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.perception.footprint import MIN_HEIGHT
from wastesort_ros.vision.boxes import areas, intersections, iou

PITCH = 0.002  # m between the cells of the grid
STEP = 0.0035  # m of height within three cells, at which two surfaces part
MIN_CELLS = 60  # of a surface
MAX_PART_CELLS = 300  # a broader second surface in a box is taken for another item
MIN_IOU = 0.25  # between a box and its main surface
WITHIN = 0.8  # of a lesser surface's extent, for it to belong to a box
MIN_STRANGER_HEIGHT = 0.008  # m


class Relief:
    """The surfaces that stand on the belt in one frame, and which of the detector's boxes each belongs to."""

    def __init__(self, depth: np.ndarray, camera: Pinhole, boxes: np.ndarray, belt_width: float) -> None:
        self.stride = stride = max(1, round(PITCH * camera.matrix[0, 0] / camera.mount.position[2]))
        ranges = cv2.medianBlur(np.nan_to_num(depth[::stride, ::stride], posinf=0, neginf=0), 3)
        across, height = camera.across_and_height(ranges, stride)
        solid = (ranges > 0) & (height > MIN_HEIGHT) & (np.abs(across) < belt_width / 2 + 0.02)
        height = np.where(solid, height, np.float32(0))
        smooth = solid & (cv2.morphologyEx(height, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) < STEP)
        _, parts, stats, _ = cv2.connectedComponentsWithStats(smooth.view(np.uint8), connectivity=4)
        large = np.append(False, stats[1:, cv2.CC_STAT_AREA] >= MIN_CELLS)
        count = int(large.sum())
        # Each surface then grows down its own flanks. The belt is one more surface.
        seeds = np.where(solid, (large.cumsum() * large).astype(np.int32)[parts], np.int32(count + 1))
        grown = cv2.watershed(
            cv2.cvtColor(cv2.convertScaleAbs(height, alpha=1000), cv2.COLOR_GRAY2BGR), seeds
        )
        self._surfaces = np.where((grown > 0) & (grown <= count), grown, 0)
        spans = ndimage.find_objects(self._surfaces, count)
        extents = stride * np.reshape(
            [
                (span[1].start, span[0].start, span[1].stop, span[0].stop) if span else (0, 0, 1, 1)
                for span in spans
            ],
            (-1, 4),
        ).astype(float)

        self._owners, self.is_apart = self._assign(
            extents, stats[large, cv2.CC_STAT_AREA] > MAX_PART_CELLS, boxes
        )
        whole = (extents[:, :2] > 2 * stride).all(1) & (
            extents[:, 2:] < np.subtract(depth.shape[::-1], 2 * stride)
        ).all(1)
        # (number, box) of what the detector has missed.
        self.strangers = [
            (len(boxes) + index, extents[index])
            for index in np.flatnonzero((self._owners[1:] >= len(boxes)) & whole)
            if height[spans[index]][self._surfaces[spans[index]] == index + 1].max() > MIN_STRANGER_HEIGHT
        ]

    @staticmethod
    def _assign(
        extents: np.ndarray, is_broad: np.ndarray, boxes: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each surface's owner, after -1 for the belt, and which boxes have a surface of their own."""
        owners, is_apart = len(boxes) + np.arange(len(extents)), np.zeros(len(boxes), bool)
        if len(boxes):
            fits = iou(extents, boxes)
            inside = intersections(extents, boxes) > WITHIN * areas(extents)[:, None]
            owners = np.where(inside.any(1) & ~is_broad, (fits * inside).argmax(1), owners)
            surfaces, matched = linear_sum_assignment(fits * (fits > MIN_IOU), maximize=True)
            good = fits[surfaces, matched] > MIN_IOU
            owners[surfaces[good]], is_apart[matched[good]] = matched[good], True
        return np.append(-1, owners), is_apart

    def foreign(self, number: int, pixels: np.ndarray) -> np.ndarray:
        """Return which of a grid of pixels show something other than that box's or stranger's item."""
        rows, columns = pixels[:, 0, 1] // self.stride, pixels[0, :, 0] // self.stride
        others = (self._owners >= 0) & (self._owners != number)
        found = others[self._surfaces[rows][:, columns]].view(np.uint8)
        return cv2.dilate(found, np.ones((3, 3), np.uint8)).view(bool)
