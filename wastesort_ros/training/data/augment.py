"""Random changes to a stored crop that leave its material the same."""

import cv2
import numpy as np

from wastesort_ros.training.data.crop_set import VIEW
from wastesort_ros.training.recipe import Augmentation
from wastesort_ros.vision.crops import shrink


def _rotation(angle: float) -> np.ndarray:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _warp(stored: np.ndarray, to_stored: np.ndarray, shift: np.ndarray, size: int) -> np.ndarray:
    """`to_stored` and `shift` map the output to the stored crop's view, both as unit squares about 0."""
    if len(stored) > 2 * size:  # a warp alone would alias
        stored = shrink(stored, 3 * size // 2, 3 * size // 2)
    linear = to_stored * VIEW * len(stored) / size
    offset = len(stored) * (0.5 + VIEW * shift) - linear @ np.full(2, size / 2)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(
        stored, np.c_[linear, offset], (size, size), flags=flags, borderMode=cv2.BORDER_REFLECT
    )


def _flip_and_turn(rng: np.random.Generator) -> np.ndarray:
    return _rotation(rng.integers(4) * np.pi / 2) * [rng.choice([-1, 1]), 1]


def jitter(stored: np.ndarray, size: int, rng: np.random.Generator) -> np.ndarray:
    """Flip, turn, zoom and shift, as another pose and a looser or tighter box would."""
    angle = rng.uniform(-np.pi, np.pi) if rng.random() < 0.3 else rng.normal(0, 0.1)
    zoom = rng.uniform(0.7, 1.1) * np.exp(rng.normal(0, 0.08, 2))
    shift = rng.normal(0, 0.04 + 0.2 * max(0, 1 - zoom.mean()), 2)
    return _warp(stored, _flip_and_turn(rng) @ _rotation(angle) * zoom, shift, size)


def distort(view: np.ndarray, size: int, most: Augmentation, rng: np.random.Generator) -> np.ndarray:
    """Change a view that has no spare margin, by amounts drawn evenly up to the given ones."""
    turn, shear, light, *rest = rng.uniform(-1, 1, 7)
    zoom, shift = 1 + most.zoom * np.array(rest[:2]), most.shift * np.array(rest[2:])
    zoom[0] *= -1 if most.mirror and rng.random() < 0.5 else 1
    change = _rotation(np.radians(most.turn) * turn) @ [[1, most.shear * shear], [0, 1]] * zoom
    warped = shrink(_warp(view, change / VIEW, shift / VIEW, len(view)), size, size)
    return cv2.convertScaleAbs(warped, alpha=1 + most.brightness * light)


def lay_on_belt(stored: np.ndarray, size: int, rng: np.random.Generator) -> np.ndarray:
    """Show a whole photo as an oblong or oval at any angle on a dark belt, boxed as the detector would."""
    sides = _rotation(rng.uniform(0, np.pi)) * [1, rng.uniform(0.45, 1)]
    oval = rng.random() < 0.25
    extent = np.hypot(*sides.T) if oval else np.abs(sides).sum(1)
    to_photo = np.linalg.inv(sides) * extent * rng.uniform(1.02, 1.18, 2)
    picture = _warp(stored, _flip_and_turn(rng) @ to_photo, np.zeros(2), size)
    corners = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
    if oval:
        angles = np.sort(rng.uniform(0, 2 * np.pi, 30))
        corners = 0.5 * np.c_[np.cos(angles), np.sin(angles)]
    outline = np.round((corners @ np.linalg.inv(to_photo).T + 0.5) * size).astype(np.int32)
    belt = np.full_like(picture, rng.integers(10, 60))
    return cv2.copyTo(picture, cv2.fillConvexPoly(np.zeros((size, size), np.uint8), outline, 1), belt)


def relight(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Change exposure, white balance and sharpness, and add noise."""
    size = len(picture)
    if rng.random() < 0.3:
        coarse = tuple(int(side) for side in size * rng.uniform(0.4, 0.9, 2))
        picture = cv2.resize(cv2.resize(picture, coarse, interpolation=cv2.INTER_AREA), (size, size))
    saturation = np.exp(rng.normal(0, 0.2))
    gains = np.exp(rng.normal(0, 0.2) + rng.normal(0, 0.045, (3, 1)))
    colour = gains * (saturation * np.eye(3) + (1 - saturation) / 3)
    picture = cv2.transform(picture, np.c_[colour, np.full(3, rng.normal(0, 8))])
    picture = cv2.LUT(picture, (255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.15))).astype(np.uint8))
    if rng.random() < 0.3:
        noise = rng.standard_normal(picture.shape, np.float32) * rng.uniform(1, 5)
        picture = (picture + noise).clip(0, 255).astype(np.uint8)
    return picture


def nothing(size: int, rng: np.random.Generator) -> np.ndarray:
    """Make a picture of no item: one colour, an empty belt, a gradient, blotches, a pattern or noise."""
    cells = (
        rng.choice([1, 1, 2, 4, 12, 32, size], 2) if rng.random() < 0.3 else [rng.choice([1, 2, 6, size])] * 2
    )
    colours = rng.integers(0, rng.choice([60, 256, 256]), (*cells, rng.choice([1, 3])), np.uint8)
    if rng.random() < 0.2:
        colours = np.tile(colours[:2, :2], (*rng.integers(2, 12, 2), 1))
    smoothing = int(rng.choice([cv2.INTER_NEAREST, cv2.INTER_CUBIC]))
    return cv2.resize(colours * np.ones(3, np.uint8), (size, size), interpolation=smoothing)
