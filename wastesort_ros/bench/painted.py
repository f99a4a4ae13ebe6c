"""Pictures of the simulator's items, painted from a seed without Gazebo. They are for timing only."""

from collections.abc import Iterator

import cv2
import numpy as np

from wastesort_ros.sim.feed.items import KINDS, Kind
from wastesort_ros.sim.feed.looks import SIZE, Canvas

VIEW = (640, 480)  # pixels
VIEWS_IN_LOOP = 5
STEP = 32  # pixels of travel from frame to frame
BELT_GREY, BOARD_GREY = 45, 225
LONGEST = 150  # pixels, of an item
NOISE = 3  # grey levels
ITEM_HEIGHT = 0.03  # m


def _lay(
    picture: np.ndarray, kind: Kind, centre: np.ndarray, room: float, rng: np.random.Generator
) -> np.ndarray:
    """Paint an item within `room` pixels across, and return its corners."""
    kind.paint(canvas := Canvas(rng))
    sides = np.array([rng.uniform(*kind.length), rng.uniform(*kind.width)])
    corners = cv2.boxPoints(
        (centre.tolist(), (sides * room / np.hypot(*sides)).tolist(), rng.uniform(0, 180))
    )
    placing = cv2.getAffineTransform(np.array([[0, SIZE], [0, 0], [SIZE, 0]], np.float32), corners[:3])
    cv2.warpAffine(canvas.pixels, placing, picture.shape[1::-1], picture, borderMode=cv2.BORDER_TRANSPARENT)
    return corners


def with_noise(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Without it, an enlarged picture would be too quick to decode and encode."""
    noise = rng.integers(0, 2 * NOISE + 1, picture.shape[:2], np.uint8)
    return cv2.add(picture, cv2.cvtColor(noise, cv2.COLOR_GRAY2BGR))


def belt_loop(items: int, rng: np.random.Generator) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield one turn of a belt with about `items` in view: each frame, and the heights in it in metres."""
    width, height = VIEW
    belt = np.full((height, VIEWS_IN_LOOP * width, 3), BELT_GREY, np.uint8)
    heights = np.zeros(belt.shape[:2], np.float32)
    rows = max(1, round(np.sqrt(items * height / width)))
    columns = round(VIEWS_IN_LOOP * items / rows)
    for column, row in np.ndindex(columns, rows):
        cell = np.array([belt.shape[1] / columns, height / rows])
        room = min(0.95 * cell.min(), LONGEST)
        centre = cell * (column + 0.5, row + 0.5) + rng.uniform(-0.5, 0.5, 2) * (cell - room)
        corners = _lay(belt, KINDS[rng.integers(len(KINDS))], centre, room, rng)
        cv2.fillConvexPoly(heights, corners.round().astype(int), ITEM_HEIGHT)
    for travel in range(0, belt.shape[1], STEP):
        shown = (np.arange(width) - travel) % belt.shape[1]
        yield belt.take(shown, 1), heights.take(shown, 1)


def photo(kind: Kind, rng: np.random.Generator) -> np.ndarray:
    picture = np.full((288, 384, 3), BOARD_GREY, np.uint8)
    _lay(picture, kind, np.array([192, 144]) + rng.uniform(-20, 20, 2), rng.uniform(220, 320), rng)
    return with_noise(picture, rng)
