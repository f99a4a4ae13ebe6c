"""Put a detector's boxes on the belt."""

import itertools
from dataclasses import replace

import numpy as np

from wastesort_ros.belt.camera import EDGE_MIDDLES, Pinhole
from wastesort_ros.belt.tracker import cut_sides
from wastesort_ros.cell import Cell
from wastesort_ros.perception.footprint import Footprint, neighbours
from wastesort_ros.perception.grasp import Scene
from wastesort_ros.perception.sighting import CUT_OFF_ERROR, UNKNOWN, Sighting, view_error

GIVE = 0.75  # of the stroke that pressing leaves; the rest is for errors in depth
EDGE_3D = 0.01  # m; another detector's 3D box this near the edge of the view is cut off by it


def _drawn(boxes: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return a picture in which each item fills its box."""
    picture = np.zeros((*size[::-1], 3), np.uint8)
    for left, top, right, bottom in np.rint(boxes).astype(int):
        picture[top:bottom, left:right] = 255
    return picture


def cut_off_error(footprint: Footprint, camera: Pinhole, size: tuple[int, int]) -> float:
    """For a 3D box whose detector does not say how good the view was."""
    corners = footprint.centre + (footprint.half_extent + EDGE_3D) * [[-1, -1], [-1, 1], [1, -1], [1, 1]]
    pixels = camera.project(np.c_[corners, np.full(4, footprint.size[2])])
    view = EDGE_MIDDLES * size
    view = camera.lens.straighten(view) if camera.lens else view
    return CUT_OFF_ERROR * ((pixels.min(0) < view.min(0)).sum() + (pixels.max(0) > view.max(0)).sum())


class Placer:
    def __init__(self, cell: Cell) -> None:
        self._cup, self._belt_width = max(arm.cup.diameter for arm in cell.arms), cell.belt.width
        self._max_rise = GIVE * min(arm.cup.stroke - arm.cup.press for arm in cell.arms)
        self._strangers = itertools.count()

    def place(
        self, seen: list[Sighting], picture: np.ndarray, depth: np.ndarray | None, camera: Pinhole
    ) -> list[Sighting]:
        """Give each item its footprint and grasp point, and add what only depth shows."""
        boxes = np.array([each.xyxy for each in seen]).reshape(-1, 4)
        scene = Scene(picture, depth, camera, boxes, self._cup, self._belt_width, self._max_rise)
        strangers = scene.strangers()
        footprints = [*map(scene.locate, range(len(seen))), *strangers]
        unnamed = [Sighting(f"{UNKNOWN}-{next(self._strangers)}", UNKNOWN, 0.0) for _ in strangers]
        # The detector sometimes boxes the end of a long item as well as the whole.
        pairs = neighbours(footprints, footprints[: len(seen)])
        pieces = {part for part, whole in pairs if footprints[part].is_piece_of(footprints[whole])}
        return [
            replace(
                each, footprint=footprint, error=each.error + view_error(footprint, camera.mount.position)
            )
            for index, (each, footprint) in enumerate(zip(seen + unnamed, footprints, strict=True))
            if index not in pieces
        ]

    def place_boxes(
        self, seen: list[Sighting], size: tuple[int, int], depth: np.ndarray | None, camera: Pinhole
    ) -> list[Sighting]:
        """Place another detector's boxes, without the picture. `size` is its width and height."""
        frame, inside = np.array([0, 0, *size]), []
        for each in seen:
            assert each.xyxy is not None
            box = each.xyxy.clip(0, np.tile(size, 2))
            if (box[2:] - box[:2]).min() >= 2:
                inside.append(replace(each, xyxy=box, error=CUT_OFF_ERROR * cut_sides(box, frame).sum()))
        # With depth, an item is what stands up from the belt, since a box also holds bare belt.
        boxes = np.reshape([each.xyxy for each in inside], (-1, 4))
        picture = _drawn(boxes, size)
        if depth is not None:
            picture[np.isfinite(depth) & (depth > 0)] = 0
        return self.place(inside, picture, depth, camera)
