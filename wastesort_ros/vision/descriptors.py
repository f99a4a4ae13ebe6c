"""What each kind of companion is shown of a square BGR view, the same for training and for use."""

from functools import cache

import cv2
import numpy as np

from wastesort_ros.vision.companion_design import CompanionDesign

THRESHOLD = 127  # grey levels
SIFT_GRID = 12  # points a side
SIFT_PATCHES = (1 / 8, 1 / 4)  # of the view's side
HSV_BINS = (12, 4, 4)
LBP_RADII = (1, 3)  # pixels, with 8 neighbours
UNIFORM_RINGS = ((8, 1), (16, 2), (16, 4))  # neighbours, and radius in pixels
HOG_CELLS = 4  # a side
TEXTURES = ("colour", "LBP", "uniform LBP", "HOG")


def _grey(view: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(view, cv2.COLOR_BGR2GRAY)


def toned(view: np.ndarray, tones: str) -> np.ndarray:
    """Return (side, side, channels) bytes."""
    if tones == "colour":
        return view
    grey = _grey(view)
    return (grey if tones == "grey" else cv2.threshold(grey, THRESHOLD, 255, cv2.THRESH_BINARY)[1])[..., None]


@cache
def _grid(side: int) -> list[cv2.KeyPoint]:
    places = (np.arange(SIFT_GRID) + 0.5) * side / SIFT_GRID
    # SIFT describes a patch six times as wide as its key point.
    return [cv2.KeyPoint(x, y, share * side / 6, 0) for share in SIFT_PATCHES for y in places for x in places]


def dense_sift(view: np.ndarray) -> np.ndarray:
    """Return (points, 128) bytes. On a grid, since a plain item has too few corners to detect."""
    return cv2.SIFT_create().compute(_grey(view), _grid(len(view)))[1].astype(np.uint8)


def _histogram(codes: np.ndarray, bins: int) -> np.ndarray:
    """The square root keeps the background's few large bins from drowning the rest."""
    return np.sqrt(np.bincount(codes.astype(int).ravel(), minlength=bins) / codes.size)


def textures(view: np.ndarray) -> list[np.ndarray]:
    """Return one vector for each of TEXTURES."""
    from skimage.feature import hog, local_binary_pattern

    grey, hsv = _grey(view), cv2.cvtColor(view, cv2.COLOR_BGR2HSV_FULL).reshape(-1, 3)
    colours = np.ravel_multi_index(tuple((hsv * np.array(HSV_BINS) // 256).T), HSV_BINS)
    plain = [_histogram(local_binary_pattern(grey, 8, radius), 256) for radius in LBP_RADII]
    uniform = [
        _histogram(local_binary_pattern(grey, points, radius, "uniform"), points + 2)
        for points, radius in UNIFORM_RINGS
    ]
    return [
        _histogram(colours, int(np.prod(HSV_BINS))),
        np.concatenate(plain),
        np.concatenate(uniform),
        hog(grey, pixels_per_cell=(len(view) // HOG_CELLS,) * 2, cells_per_block=(2, 2)),
    ]


def describe(design: CompanionDesign, view: np.ndarray) -> np.ndarray:
    """Return the input of any companion but one on a frozen backbone."""
    if design.cnn:
        return toned(view, design.cnn.tones)
    return dense_sift(view) if design.bag else np.concatenate(textures(view), dtype=np.float32)[None]
