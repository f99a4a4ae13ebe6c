"""Find an item's extent in the cell, and the spot on it where a cup will seal and carry."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.perception.footprint import MIN_HEIGHT, Footprint
from wastesort_ros.perception.relief import Relief
from wastesort_ros.vision.boxes import areas, intersections
from wastesort_ros.vision.crops import shrink

CELLS_PER_CUP = 14  # the grid that the search runs on
MIN_CONTRAST = 28  # grey levels from the belt's colour
MIN_DEPTH_COVERAGE = 0.6  # of the item
GOOD_BAND = 0.007  # m of height under the cup
GOOD_SLOPE = 0.21
MAX_SAG = 0.008  # m from the middle of a spot down to its rim
BALANCE = 0.012  # m from the centre of mass that cost as much as a band or slope at its limit
SHARED_COST = 12  # of a spot that may be another item's

Foreign = Callable[[np.ndarray], np.ndarray]


def belt_colour(picture: np.ndarray, xyxy: np.ndarray) -> np.ndarray:
    """Return the median colour outside the boxes."""
    small, bare = shrink(picture, 40, 30), np.ones((30, 40), bool)
    for left, top, right, bottom in np.round(
        xyxy / np.tile(picture.shape[1::-1], 2) * [40, 30, 40, 30]
    ).astype(int):
        bare[top:bottom, left:right] = False
    return np.median(small[bare], axis=0) if bare.mean() > 0.2 else np.percentile(small, 10, axis=(0, 1))


def _within(pixels: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Return which of a grid of pixels lie in any of the boxes."""
    x, y = pixels[0, :, :1], pixels[:, 0, 1:]
    return ((y >= boxes[:, 1]) & (y <= boxes[:, 3])) @ ((x >= boxes[:, 0]) & (x <= boxes[:, 2])).T


def _own_part(solid: np.ndarray, claim: np.ndarray) -> np.ndarray:
    """Return the connected part that fills most of the box's middle. Neighbours reach in at the corners."""
    cleaned = cv2.morphologyEx(solid.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    count, parts = cv2.connectedComponents(cleaned, connectivity=4)
    if count < 2:
        return np.ones_like(solid)
    weight = np.outer(*(np.hanning(side + 2)[1:-1] for side in solid.shape)) * claim
    return parts == 1 + np.bincount(parts.ravel(), weight.ravel())[1:].argmax()


def _depth_inside(mask: np.ndarray) -> np.ndarray:
    """Return each cell's distance to the mask's edge, in cells."""
    return cv2.distanceTransform(np.pad(mask.astype(np.uint8), 1), cv2.DIST_L2, 3)[1:-1, 1:-1]


def _seal_cost(height: np.ndarray, pitch: float) -> np.ndarray:
    """Return about 1 where the surface is as uneven or as steep as a cup takes, rising fast beyond."""
    cup = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (CELLS_PER_CUP + 3,) * 2)  # with room for a near miss
    band = cv2.dilate(height, cup) - cv2.erode(height, cup, borderValue=0)
    smooth = cv2.GaussianBlur(height, (0, 0), 0.9)
    slope = cv2.magnitude(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)) / (8 * pitch)
    return (band / GOOD_BAND) ** 4 + (cv2.dilate(slope, np.ones((3, 3), np.uint8)) / GOOD_SLOPE) ** 4


@dataclass(frozen=True)
class _Patch:
    """A grid over one item and its surroundings."""

    points: np.ndarray  # in the cell; on the belt's plane if the item has no height
    mask: np.ndarray  # the item
    measured: np.ndarray | None  # where depth is known; None if it is not for most of the item
    inside: np.ndarray  # its box
    shared: np.ndarray  # other boxes
    pitch: float  # m between cells, on the belt

    @property
    def is_whole(self) -> bool:
        return not (self.mask[[0, -1]].any() or self.mask[:, [0, -1]].any())


class Scene:
    """One frame and its boxes. `depth` is in metres, with 0 or NaN for unknown.

    No grasp lies more than `max_rise` below the highest point under the lip, so the bellows never bottom out.
    """

    def __init__(
        self,
        picture: np.ndarray,
        depth: np.ndarray | None,
        camera: Pinhole,
        boxes: np.ndarray,
        cup_diameter: float,
        belt_width: float,
        max_rise: float = np.inf,
    ) -> None:
        self._picture, self._depth, self._camera, self._boxes = picture, depth, camera, boxes
        self._belt, self._cell_size = belt_colour(picture, boxes), cup_diameter / CELLS_PER_CUP
        self._max_rise = max_rise
        self._relief = None if depth is None else Relief(depth, camera, boxes, belt_width)

    def locate(self, index: int) -> Footprint:
        """Place the item in one of the boxes."""
        xyxy, relief, rivals = self._boxes[index], self._relief, np.arange(len(self._boxes)) != index
        foreign = None
        if relief and relief.is_apart[index]:
            # A box with no surface of its own that lies within this one is a piece of the same item.
            outside = intersections(xyxy[None], self._boxes)[0] < 0.7 * areas(self._boxes)
            rivals, foreign = rivals & ~relief.is_apart & outside, partial(relief.foreign, index)
        patch = self._patch(xyxy, self._boxes[rivals], foreign, 0.04)
        in_view = xyxy.min() > 8 and (xyxy[2:] + 8 < self._picture.shape[1::-1]).all()
        if (
            patch.measured is not None
            and in_view
            and not (patch.is_whole or (patch.mask & patch.shared).any())
        ):
            # A box that cuts an item short would put its centre of mass astray. What goes further is a pile.
            wider = self._patch(xyxy, self._boxes[rivals], foreign, 1.0)
            patch = wider if wider.is_whole and wider.measured is not None else patch
        return self._footprint(patch)

    def strangers(self) -> list[Footprint]:
        """Place what stands on the belt outside every box."""
        if not (relief := self._relief):
            return []
        return [
            self._footprint(self._patch(xyxy, self._boxes[:0], partial(relief.foreign, int(number)), 0.04))
            for number, xyxy in relief.strangers
        ]

    def _patch(self, xyxy: np.ndarray, others: np.ndarray, foreign: Foreign | None, margin: float) -> _Patch:
        """Look `margin` times the box's size beyond it."""
        picture, camera = self._picture, self._camera
        corners = camera.on_belt(xyxy.reshape(2, 2))
        metres_per_pixel = np.linalg.norm(corners[1] - corners[0]) / np.linalg.norm(xyxy[2:] - xyxy[:2])
        stride = max(1, round(self._cell_size / metres_per_pixel))
        pad = margin * (xyxy[2:] - xyxy[:2]) + 2 * stride
        window = np.concatenate([xyxy[:2] - pad, xyxy[2:] + pad]).clip(0, picture.shape[1::-1] * 2)
        left, top, right, bottom = window.astype(int)
        pixels = np.dstack(np.meshgrid(np.arange(left, right, stride), np.arange(top, bottom, stride)))
        colours = picture[top:bottom:stride, left:right:stride]
        coloured = 255 - cv2.inRange(colours, self._belt - MIN_CONTRAST, self._belt + MIN_CONTRAST)
        solid = cv2.morphologyEx(coloured, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)).astype(bool)

        points = flat = camera.on_belt(pixels)
        measured = np.zeros_like(solid)
        if self._depth is not None:
            part = self._depth[top:bottom, left:right]
            # Medians smooth the noise and keep the edges.
            ranges = cv2.medianBlur(np.where(np.isfinite(part), part, 0), 5)[::stride, ::stride]
            measured = ranges > 0
            points = np.where(measured[..., None], camera.at_depth(pixels, ranges), points)
            height = points[..., 2]
            solid = np.where(measured, (height > MIN_HEIGHT) | (solid & (height > -MIN_HEIGHT)), solid)
        if foreign:
            solid &= ~foreign(pixels)
        inside, shared = _within(pixels, xyxy[None]), _within(pixels, others)
        mask = _own_part(solid, inside * np.where(shared, 0.3, 1))
        if measured[mask].mean() > MIN_DEPTH_COVERAGE:
            return _Patch(points, mask, measured, inside, shared, stride * metres_per_pixel)
        return _Patch(flat, mask, None, inside, shared, stride * metres_per_pixel)

    def _grasp(self, patch: _Patch) -> tuple[np.ndarray, float]:
        """Return the best spot, as low as the lip must go to touch all round, and its roughness."""
        points, mask = patch.points, patch.mask
        if patch.measured is None:
            mass, clear = mask.astype(float), _depth_inside(mask & patch.inside)
            unsealed, cost = np.zeros(mask.shape), 12 * (1 - clear / max(clear.max(), 1))
        else:
            height = np.where(mask & patch.measured, points[..., 2], 0).astype(np.float32)
            mass = np.where(mask, height.clip(MIN_HEIGHT), 0)
            pitch = patch.pitch * (1 - np.median(height[mask]) / self._camera.mount.position[2])
            edge = (CELLS_PER_CUP / 2 + 2 - _depth_inside(mask & patch.measured)).clip(0)
            cost = unsealed = _seal_cost(height, pitch) + edge**2
        if patch.shared.any():
            cost = cost + SHARED_COST * (_depth_inside(~patch.shared) < 3)
        centre_of_mass = mass.ravel() @ points.reshape(-1, 3) / mass.sum()
        off_centre = np.hypot(points[..., 0] - centre_of_mass[0], points[..., 1] - centre_of_mass[1])
        diagonal = patch.pitch * np.hypot(*mask.shape)
        cost = cost + (13 * off_centre / diagonal if patch.measured is None else (off_centre / BALANCE) ** 2)
        best = np.unravel_index(np.where(mask, cost + 1e3 * ~patch.inside, np.inf).argmin(), cost.shape)
        x, y, z = points[best]
        under = np.hypot(points[..., 0] - x, points[..., 1] - y) < self._cell_size * (CELLS_PER_CUP + 1) / 2
        highest = points[under, 2].max()  # also of what was taken for another item
        lowest = max(points[under & mask, 2].min(), z - MAX_SAG, highest - self._max_rise, 0)
        return np.array([x, y, lowest]), float(unsealed[best]) ** 0.25

    def _footprint(self, patch: _Patch) -> Footprint:
        if patch.measured is None:  # on a plane, the rim is enough
            body, tallest = patch.points[patch.mask & (_depth_inside(patch.mask) < 1.5)], 0.0
        else:
            body = patch.points[patch.mask]
            tallest = max(np.percentile(body[:, 2], 99), MIN_HEIGHT)
        if tallest > MIN_HEIGHT:  # the rays that graze its edge land on the belt behind it
            body = body[body[:, 2] > min(tallest / 2, 2 * MIN_HEIGHT)]
        centre, sides, degrees = cv2.minAreaRect(body[:, :2].astype(np.float32))
        return Footprint(
            np.array(centre), np.array([*sides, tallest]), np.radians(degrees), *self._grasp(patch)
        )
