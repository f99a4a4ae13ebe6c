"""Find an item's extent in the cell, and the spot on it where a cup will seal and carry."""

from functools import partial

import cv2
import numpy as np

from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.picking.footprint import MIN_HEIGHT, Footprint
from wastesort_ros.vision.crops import shrink

CELLS_PER_CUP = 14  # the grid that the search runs on
MIN_CONTRAST = 28  # grey levels from the belt's colour
MIN_DEPTH_COVERAGE = 0.6  # of the item
GOOD_BAND = 0.007  # m of height under the cup
GOOD_SLOPE = 0.21
BALANCE = 0.012  # m from the centre of mass that cost as much as a band or slope at its limit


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


def locate(
    picture: np.ndarray,
    depth: np.ndarray | None,
    camera: Pinhole,
    xyxy: np.ndarray,
    others: np.ndarray,
    belt: np.ndarray,
    cup_diameter: float,
) -> Footprint:
    """Place the item in box `xyxy`. `depth` is in metres, with 0 or NaN for unknown; `belt` is its colour."""
    search = partial(_search, picture, depth, camera, xyxy, others, belt, cup_diameter)
    footprint, is_whole = search(0.04)
    in_view = xyxy.min() > 8 and (xyxy[2:] + 8 < picture.shape[1::-1]).all()
    if footprint.size[2] and in_view and not is_whole:
        # A box that cuts an item short would put its centre of mass astray. What goes on further is a pile.
        wider, is_whole = search(1.0)
        return wider if is_whole else footprint
    return footprint


def _search(
    picture: np.ndarray,
    depth: np.ndarray | None,
    camera: Pinhole,
    xyxy: np.ndarray,
    others: np.ndarray,
    belt: np.ndarray,
    cup_diameter: float,
    margin: float,
) -> tuple[Footprint, bool]:
    """Look `margin` times the box's size beyond it. Also return whether the item ends within that window."""
    corners = camera.on_belt(xyxy.reshape(2, 2))
    metres_per_pixel = np.linalg.norm(corners[1] - corners[0]) / np.linalg.norm(xyxy[2:] - xyxy[:2])
    stride = max(1, round(cup_diameter / CELLS_PER_CUP / metres_per_pixel))
    pad = margin * (xyxy[2:] - xyxy[:2]) + 2 * stride
    left, top, right, bottom = (
        np.r_[xyxy[:2] - pad, xyxy[2:] + pad].clip(0, np.tile(picture.shape[1::-1], 2)).astype(int)
    )
    window = np.s_[top:bottom:stride, left:right:stride]
    pixels = np.dstack(np.meshgrid(np.arange(left, right, stride), np.arange(top, bottom, stride)))
    shared = _within(pixels, others)
    coloured = 255 - cv2.inRange(picture[window], belt - MIN_CONTRAST, belt + MIN_CONTRAST)
    solid = cv2.morphologyEx(coloured, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)).astype(bool)

    points = flat = camera.on_belt(pixels)
    measured = np.zeros_like(solid)
    if depth is not None:
        # Medians smooth the noise and keep the edges.
        ranges = cv2.medianBlur(np.where(np.isfinite(part := depth[top:bottom, left:right]), part, 0), 5)[
            ::stride, ::stride
        ]
        measured = ranges > 0
        points = np.where(measured[..., None], camera.at_depth(pixels, ranges), points)
        solid = np.where(
            measured, (points[..., 2] > MIN_HEIGHT) | (solid & (points[..., 2] > -MIN_HEIGHT)), solid
        )
    inside = _within(pixels, xyxy[None])
    mask = _own_part(solid, inside * np.where(shared, 0.3, 1))
    has_height = measured[mask].mean() > MIN_DEPTH_COVERAGE

    if has_height:
        height = np.where(mask & measured, points[..., 2], 0).astype(np.float32)
        mass = np.where(mask, height.clip(MIN_HEIGHT), 0)
        pitch = stride * metres_per_pixel * (1 - np.median(height[mask]) / camera.mount.position[2])
        edge = (CELLS_PER_CUP / 2 + 2 - _depth_inside(mask & measured)).clip(0)
        cost = unsealed = _seal_cost(height, pitch) + edge**2
    else:
        points, mass = flat, mask.astype(float)
        clear = _depth_inside(mask & inside)
        # Where boxes overlap, colour cannot tell whose surface it is.
        cost = 12 * (1 - clear / max(clear.max(), 1)) + 12 * (_depth_inside(~shared) < 3) * shared.any()
    centre_of_mass = mass.ravel() @ points.reshape(-1, 3) / mass.sum()
    off_centre = np.hypot(points[..., 0] - centre_of_mass[0], points[..., 1] - centre_of_mass[1])
    cost = cost + (
        (off_centre / BALANCE) ** 2
        if has_height
        else 12 * off_centre / np.linalg.norm(corners[1] - corners[0])
    )
    best = np.unravel_index(np.where(mask, cost + 1e3 * ~inside, np.inf).argmin(), cost.shape)

    body = points[mask if has_height else mask & (_depth_inside(mask) < 1.5)]  # on a plane, the rim is enough
    tallest = max(np.percentile(body[:, 2], 99), MIN_HEIGHT) if has_height else 0
    if tallest > 4 * MIN_HEIGHT:  # the rays that graze its edge land on the belt well behind it
        body = body[body[:, 2] > MIN_HEIGHT]
    centre, sides, degrees = cv2.minAreaRect(body[:, :2].astype(np.float32))
    grasp = np.append(points[best][:2], max(points[best][2], 0))
    is_whole = not (mask[[0, -1]].any() or mask[:, [0, -1]].any())
    return Footprint(np.array(centre), np.array([*sides, tallest]), np.radians(degrees), grasp, unsealed[best] ** 0.25 if has_height else 0), is_whole
