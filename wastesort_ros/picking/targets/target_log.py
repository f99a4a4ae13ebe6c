"""Reduce the planner's running list of grasp targets to one entry for each item that it would pick."""

from dataclasses import dataclass

from wastesort_ros.belt.camera import Pinhole
from wastesort_ros.perception.sighting import Sighting


@dataclass(frozen=True)
class LoggedTarget:
    image: str  # the frame that showed the item best
    id: str
    label: str
    score: float
    pixel: tuple[float, float]  # x and y of the grasp point in that frame


class TargetLog:
    def __init__(self, arm_x: float) -> None:
        self._arm_x = arm_x
        self._best_views: dict[str, tuple[float, str, tuple[float, float]]] = {}
        self._listed: dict[str, float] = {}  # x of each target in the last list
        self._entries: dict[str, LoggedTarget] = {}

    @property
    def targets(self) -> list[LoggedTarget]:
        return list(self._entries.values())

    def add(self, image: str, camera: Pinhole, seen: list[Sighting], targets: list[Sighting]) -> None:
        """Take what perception saw in a frame, and the planner's targets after it."""
        for each in seen:
            if each.footprint and each.error <= self._best_views.get(each.id, (each.error,))[0]:
                x, y = camera.project(each.footprint.grasp).round(1).tolist()
                self._best_views[each.id] = each.error, image, (x, y)
        listed = {each.id: float(each.footprint.grasp[0]) for each in targets if each.footprint}
        for name, x in self._listed.items():
            if name not in listed and x < self._arm_x:  # withdrawn before it reached the arm
                del self._entries[name]
        self._listed = listed
        for each in targets:
            _, best_image, pixel = self._best_views[each.id]
            self._entries[each.id] = LoggedTarget(
                best_image, each.id, each.label, round(each.score, 4), pixel
            )
