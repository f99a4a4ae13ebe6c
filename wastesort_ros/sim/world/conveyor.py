"""Feed the items onto the belt and record where each ends up."""

from array import array
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.errors import CellError
from wastesort_ros.picking.paths.load import GRAVITY
from wastesort_ros.sim.feed.items import Item
from wastesort_ros.sim.world import sdf
from wastesort_ros.sim.world.drive import Drive
from wastesort_ros.sim.world.gazebo import Gazebo

FALLEN = -0.15  # m; with its centre this low, an item is wholly under the belt and the bins' rims
ROLLING_RESISTANCE = 0.02  # of its weight, for a can on a rubber belt
ROLLS, STILL = 0.003, 0.01  # m/s against the belt, and rad/s
TRAIL_STRIDE = 8
MAX_STEPS_TO_APPEAR = 250


@dataclass(eq=False)
class Passenger:
    """An item and what has happened to it. Times are simulated seconds."""

    item: Item
    link: Any = None
    position: Any = None  # as of the last survey
    fed_at: float | None = None
    lifted: bool = False
    sealed_at: float | None = None
    tore_off: bool = False
    is_rolling: bool = False
    picture: bytes = b""  # a JPEG of it under the camera
    trail: array = field(default_factory=lambda: array("d"))  # time, x and y at each survey
    landing: tuple[float, np.ndarray] | None = None  # when a cup first pressed on it, and how far off centre
    bin: Bin | None = None
    binned_at: float | None = None

    @property
    def name(self) -> str:
        return f"item{self.item.id}"


class Conveyor:
    def __init__(self, cell: Cell, bins: list[Bin], items: list[Item], speed: float, folder: Path) -> None:
        self._bins, self._speed = bins, speed
        self.feed_x = cell.belt.start + sdf.FEED_INSET
        self.passengers = [Passenger(item) for item in items]
        looks = {item.shape: item for item in items}
        self._files = {
            shape: sdf.write_looks(item, folder / f"item{item.id}") for shape, item in looks.items()
        }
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
            item = passenger.item
            gazebo.create(sdf.item_sdf(item, passenger.name, self.feed_x, self._files[item.shape]))
            self._appearing[passenger] = 0

    def resist_rolling(self, gazebo: Gazebo) -> None:
        """Call in every step. Gazebo's contacts lack this, so a can would never come to rest."""
        for each in (each for each in self.riding if each.is_rolling):
            state, item = gazebo.state(each.link), each.item
            axis, radius = state.rotation[:, 0], item.shape.mesh.extents[1] / 2
            to_stop = (
                item.mass * (item.shape.inertia[0, 0] + radius**2) * (spin := state.spin @ axis) / sdf.STEP
            )
            most = ROLLING_RESISTANCE * item.mass * GRAVITY * radius
            each.is_rolling = abs(spin) > STILL and state.position[2] < radius + 0.002
            gazebo.push(each.link, np.zeros(3), -axis * np.clip(to_stop, -most, most) * each.is_rolling)

    def survey(self, gazebo: Gazebo, now: float, speed: float) -> None:
        """Refresh the positions, then score and remove what has fallen."""
        for passenger in list(self.riding):
            if passenger.fed_at == now:
                continue  # physics has not seen it yet
            passenger.position = gazebo.position(passenger.link)
            if passenger.item.shape.family == "cylinder" and passenger.trail:
                then, *before = passenger.trail[-3:]
                velocity = (passenger.position[:2] - before) / (now - then)
                passenger.is_rolling |= bool(np.hypot(velocity[0] - speed, velocity[1]) > ROLLS)
            passenger.trail.extend((now, *passenger.position[:2]))
            if passenger.position[2] < FALLEN:
                for bin in self._bins:
                    if (np.abs(passenger.position[:2] - bin.centre) < np.divide(bin.size, 2)).all():
                        passenger.bin, passenger.binned_at = bin, now
                self.riding.remove(passenger)
                # A long run must not fill the memory.
                kept = np.reshape(passenger.trail, (-1, 3))[::TRAIL_STRIDE]
                passenger.link, passenger.trail = None, array("d", kept.ravel())
                gazebo.remove(passenger.name)
