"""Cut items out of dark-belt frames and paste them into others, for new poses and new neighbours."""

import random

import cv2
import numpy as np

from wastesort_ros.training.data.examples import Example
from wastesort_ros.vision.boxes import areas, intersections, iou
from wastesort_ros.vision.crops import shrink
from wastesort_ros.vision.pictures import read_picture

ABOVE_BELT = 22  # grey levels
MAX_HIDDEN = 0.35  # of a box, by a pasted one


def cut_outs(example: Example, size: int) -> list[tuple[np.ndarray, str]]:
    """Return the items that lie alone and in full view, as BGRA with a label, from a frame `size` across."""
    picture = read_picture(example.path)
    picture = shrink(picture, size, round(size * len(picture) / picture.shape[1]))
    brightness, found = picture.max(2), []
    bright = (brightness > np.percentile(brightness, 15) + ABOVE_BELT).astype(np.uint8)
    alone = intersections(example.boxes, example.boxes).sum(1) < 1.02 * areas(example.boxes)
    for index in np.flatnonzero(alone & (np.abs(example.boxes - 0.5).max(1) < 0.49)):
        left, top, right, bottom = example.pixels(picture)[index].round().astype(int)
        inside = bright[top:bottom, left:right]
        contours = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        if not contours:
            continue
        outline = cv2.convexHull(max(contours, key=cv2.contourArea))
        extent = np.r_[outline.min((0, 1)), outline.max((0, 1)) + 1]
        if iou(extent[None], np.array([[0, 0, right - left, bottom - top]]))[0, 0] > 0.75:
            mask = cv2.fillConvexPoly(np.zeros_like(inside), outline, 255)
            found.append((np.dstack([picture[top:bottom, left:right], mask]), example.labels[index]))
    return found


def paste(picture: np.ndarray, boxes: np.ndarray, cut_out: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Add the item, turned and tinted, where it hides little. Boxes are xyxy fractions."""
    size, centre = np.array(picture.shape[1::-1]), np.array(cut_out.shape[1::-1]) / 2
    for _ in range(6):
        motion = cv2.getRotationMatrix2D(centre, random.uniform(0, 360), random.uniform(0.65, 1.25))
        motion[:, 2] += np.random.rand(2) * size - centre
        moved = cv2.warpAffine(cut_out, motion, size.tolist())
        left, top, width, height = cv2.boundingRect((moved[..., 3] > 127).astype(np.uint8))
        box = np.array([[left, top, left + width, top + height]]) / np.tile(size, 2)
        if min(width, height) > 6 and (intersections(box, boxes)[0] <= MAX_HIDDEN * areas(boxes)).all():
            colours = (moved[..., :3] * random.uniform(0.6, 1.3) * np.random.normal(1, 0.04, 3)).clip(0, 255)
            cover = moved[..., 3:] / 255
            return (picture + cover * (colours - picture)).astype(np.uint8), np.concatenate([boxes, box])
    return picture, boxes
