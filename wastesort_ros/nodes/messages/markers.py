"""The cell, its items and its counts as RViz markers, in the cell's frame."""

from collections.abc import Mapping, Sequence

import numpy as np
from builtin_interfaces.msg import Duration
from scipy.spatial.transform import Rotation
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker

from wastesort_ros import structure
from wastesort_ros.cell import Cell
from wastesort_ros.colours import label_colour
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.perception.sighting import Sighting

WHITE, AMBER = (1, 1, 1), (1, 0.7, 0.1)
UPRIGHT, DOWNWARD = Rotation.identity(), Rotation.from_euler("y", np.pi / 2)
THINNEST = 0.004  # m
ARROW = 0.08  # m
LIFETIME = Duration(sec=2)  # of what a live node keeps sending
Vector = Sequence[float] | np.ndarray


def _rgb(label: str) -> list[float]:
    return [channel / 255 for channel in label_colour(label)[::-1]]


class Markers:
    """Each method returns the whole of one namespace, and deletes what is left over from the last call."""

    def __init__(self, cell: Cell) -> None:
        self._cell, self._counts = cell, dict[str, int]()

    @staticmethod
    def _shape(kind: int, at: Vector, size: Vector, rgb: Vector, turn: Rotation = UPRIGHT) -> Marker:
        red, green, blue = map(float, rgb)
        marker = Marker(type=kind, color=ColorRGBA(r=red, g=green, b=blue, a=1.0))
        conversions.write_pose(marker.pose.position, marker.pose.orientation, np.array(at, float), turn)
        marker.scale.x, marker.scale.y, marker.scale.z = map(float, size)
        return marker

    def _text(self, text: str, at: Vector, height: float, rgb: Vector = WHITE) -> Marker:
        marker = self._shape(
            Marker.TEXT_VIEW_FACING, at, (height / 3, 0, height), rgb
        )  # x is a space's width
        marker.text = text
        return marker

    def _group(self, name: str, markers: list[Marker], lifetime: Duration = LIFETIME) -> list[Marker]:
        gone = [Marker(action=Marker.DELETE) for _ in range(len(markers), self._counts.get(name, 0))]
        self._counts[name] = len(markers)
        for number, marker in enumerate(markers + gone):
            marker.header, marker.ns, marker.id = Header(frame_id=self._cell.frame), name, number
            marker.lifetime = lifetime
        return markers + gone

    def structure(self) -> list[Marker]:
        blocks = structure.belt_block(self._cell), *structure.fixed_blocks(self._cell, self._cell.bins)
        cubes = [self._shape(Marker.CUBE, block.centre, block.size, block.rgb) for block in blocks]
        return self._group("belt and bins", cubes, Duration())

    def items(self, name: str, sightings: list[Sighting]) -> list[Marker]:
        markers = []
        for each in sightings:
            footprint = each.footprint
            assert footprint
            size, turn = np.maximum(footprint.size, THINNEST), Rotation.from_euler("z", footprint.yaw)
            markers.append(
                self._shape(Marker.CUBE, (*footprint.centre, size[2] / 2), size, _rgb(each.label), turn)
            )
            markers.append(self._text(each.label, (*footprint.centre, size[2] + 0.035), 0.04))
        return self._group(name, markers)

    def grasps(self, targets: list[Sighting]) -> list[Marker]:
        """The next to be picked is amber."""
        tails = [each.footprint.grasp + np.array([0, 0, ARROW]) for each in targets if each.footprint]
        arrows = [
            self._shape(Marker.ARROW, tail, (ARROW, 0.008, 0.008), WHITE if number else AMBER, DOWNWARD)
            for number, tail in enumerate(tails)
        ]
        return self._group("grasp targets", arrows)

    def counts(self, figures: Mapping[str, str]) -> list[Marker]:
        """From the planner's diagnostics."""
        cell, state = self._cell, figures.get("state", "inactive")
        texts = [
            self._text(
                f"{bin.label}\n{figures.get(f'picked {bin.label}', 0)}",
                (bin.centre[0], bin.centre[1] + np.copysign(bin.size[1] / 3, bin.centre[1]), bin.rim + 0.06),
                0.06,
            )
            for bin in cell.bins
        ]
        total = sum(int(count) for key, count in figures.items() if key.startswith("picked "))
        over_the_end = cell.camera.position[0] + 0.6, 0.6, 0.6
        texts.append(
            self._text(f"{state}\n{total} picked", over_the_end, 0.08, WHITE if state == "sorting" else AMBER)
        )
        return self._group("counts", texts)
