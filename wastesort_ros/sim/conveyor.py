"""Feed the items onto the belt and record where each ends up."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.errors import CellError
from wastesort_ros.sim import sdf
from wastesort_ros.sim.drive import Drive
from wastesort_ros.sim.gazebo import Gazebo
from wastesort_ros.sim.items import Item

FALLEN = -0.15  # m; with its centre this low, an item is wholly under the belt and the bins' rims
MAX_STEPS_TO_APPEAR = 250


@dataclass(eq=False)
class Passenger:
    """An item and what has happened to it. Times are simulated seconds."""

    item: Item
    sdf: str
    link: Any = None
    position: Any = None  # as of the last survey
    fed_at: float | None = None
    lifted: bool = False
    trail: list[tuple[float, ...]] = field(default_factory=list)  # time, x and y at each survey
    landing: tuple[float, np.ndarray] | None = (
        None  # when a cup first pressed on it, and where from its centre
    )
    bin: Bin | None = None
    binned_at: float | None = None

    @property
    def name(self) -> str:
        return f"item{self.item.id}"


class Conveyor:
    def __init__(self, cell: Cell, bins: list[Bin], items: list[Item], speed: float, folder: Path) -> None:
        self._bins, self._speed = bins, speed
        self.feed_x = cell.belt.start + sdf.FEED_INSET
        self.passengers = [
            Passenger(item, sdf.item_sdf(item, f"item{item.id}", self.feed_x, folder)) for item in items
        ]
        self.riding: list[Passenger] = []
        self._waiting = deque(self.passengers)
        self._appearing: dict[Passenger, int] = {}

    @property
    def is_clear(self) -> bool:
        return not (self._waiting or self._appearing or self.riding)

    def feed(self, gazebo: Gazebo, now: float, drive: Drive) -> None:
        """Call in every step. Items keep their spacing on the belt, whatever its speed."""
        for passenger in list(self._appearing):
            if link := gazebo.link(passenger.name, "body"):
                del self._appearing[passenger]
                passenger.link, passenger.fed_at = link, now
                passenger.position = np.array([self.feed_x, passenger.item.y, passenger.item.raised])
                self.riding.append(passenger)
                # It arrives at belt speed, as from a feed belt.
                gazebo.push(
                    link, np.array([passenger.item.mass * drive.speed(now) / sdf.STEP, 0, 0]), np.zeros(3)
                )
            else:
                self._appearing[passenger] += 1
                if self._appearing[passenger] > MAX_STEPS_TO_APPEAR:
                    raise CellError(f"Gazebo did not create {passenger.name}")
        fed = drive.fed(now)
        while self._waiting and self._waiting[0].item.due * self._speed < fed:
            passenger = self._waiting.popleft()
            gazebo.create(passenger.sdf)
            self._appearing[passenger] = 0

    def survey(self, gazebo: Gazebo, now: float) -> None:
        """Refresh the positions, then score and remove what has fallen."""
        for passenger in list(self.riding):
            if passenger.fed_at == now:
                continue  # physics has not seen it yet
            passenger.position = gazebo.position(passenger.link)
            passenger.trail.append((now, *passenger.position[:2]))
            if passenger.position[2] < FALLEN:
                for bin in self._bins:
                    if (np.abs(passenger.position[:2] - bin.centre) < np.divide(bin.size, 2)).all():
                        passenger.bin, passenger.binned_at = bin, now
                self.riding.remove(passenger)
                gazebo.remove(passenger.name)
