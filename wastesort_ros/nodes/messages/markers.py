"""Glyphs as RViz markers."""

import numpy as np
from builtin_interfaces.msg import Duration
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker

from wastesort_ros.monitor.glyphs import Glyph
from wastesort_ros.nodes.messages import conversions

KINDS = {"box": Marker.CUBE, "arrow": Marker.ARROW, "text": Marker.TEXT_VIEW_FACING}
LIFETIME = Duration(sec=2)  # of what a live node keeps sending


def _marker(glyph: Glyph) -> Marker:
    red, green, blue = map(float, glyph.rgb)
    marker = Marker(type=KINDS[glyph.kind], color=ColorRGBA(r=red, g=green, b=blue, a=1.0))
    pose = marker.pose
    conversions.write_pose(pose.position, pose.orientation, np.array(glyph.at, float), glyph.turn)
    marker.scale.x, marker.scale.y, marker.scale.z = map(float, glyph.size)
    marker.text = glyph.text if glyph.kind == "text" else ""
    return marker


class Markers:
    def __init__(self, frame: str) -> None:
        self._frame, self._counts = frame, dict[str, int]()

    def group(self, name: str, glyphs: list[Glyph], is_lasting: bool = False) -> list[Marker]:
        """Return the whole of one namespace, and delete what is left over from its last call."""
        markers = list(map(_marker, glyphs))
        markers += [Marker(action=Marker.DELETE) for _ in range(len(glyphs), self._counts.get(name, 0))]
        self._counts[name] = len(glyphs)
        for number, marker in enumerate(markers):
            marker.header, marker.ns, marker.id = Header(frame_id=self._frame), name, number
            marker.lifetime = Duration() if is_lasting else LIFETIME
        return markers
