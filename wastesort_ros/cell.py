"""The cell file: belt, camera, arm and bins, in SI units.

The belt's surface is z = 0 in the cell frame, its centre line is y = 0, and it runs toward +x.
"""

from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from wastesort_ros import documents, shipped
from wastesort_ros.documents import Document

BIN_WALL = 0.005


def _ascending(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("the lower end comes first")
    return pair


Interval = Annotated[tuple[float, float], AfterValidator(_ascending)]


class Belt(Document):
    start: float
    end: float
    width: PositiveFloat
    tallest_item: PositiveFloat  # the empty cup travels above this, for the sake of items that were not seen


class Camera(Document):
    position: tuple[float, float, PositiveFloat]
    orientation: tuple[float, float, float]  # roll, pitch and yaw of the optical frame
    frame: str = "camera_color_optical_frame"
    # For the simulated camera. A real one reports its own in camera_info.
    resolution: tuple[PositiveInt, PositiveInt]
    field_of_view: float = Field(gt=0, lt=3)  # horizontal
    rate: PositiveFloat


class Joint(Document):
    range: Interval
    velocity: PositiveFloat
    acceleration: PositiveFloat


class Cup(Document):
    diameter: PositiveFloat
    stroke: PositiveFloat  # how far the bellows compress
    pull: PositiveFloat
    shear: PositiveFloat
    peel: PositiveFloat
    seal_time: PositiveFloat
    release_time: Interval


class Bin(Document):
    label: str
    centre: tuple[float, float]
    size: tuple[PositiveFloat, PositiveFloat]  # of the opening
    rim: NonNegativeFloat = 0.0  # above the belt


class Arm(Document):
    name: str = Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")
    base: tuple[float, float]
    heading: float  # where the first link points when the shoulder is at 0
    links: tuple[PositiveFloat, PositiveFloat]
    # By controller name, in the order shoulder, elbow, lift (the cup's height over the belt), wrist.
    joints: dict[str, Joint] = Field(min_length=4, max_length=4)
    acceleration_rise: PositiveFloat  # the least time from no acceleration to full
    lag: NonNegativeFloat  # by which the arm trails its trajectory
    cup: Cup
    bins: list[Bin] = Field(min_length=1)


class PlannerSettings(Document):
    min_score: float = Field(default=0.6, ge=0, le=1)  # a less certain item rides past
    min_views: PositiveInt = 2


class Cell(Document):
    format_version: Literal[1]
    frame: str = "cell"
    belt: Belt
    camera: Camera
    arms: list[Arm] = Field(min_length=1, max_length=1)
    masses: dict[str, PositiveFloat]
    planner: PlannerSettings = PlannerSettings()

    @property
    def arm(self) -> Arm:
        return self.arms[0]

    @property
    def bins(self) -> dict[str, Bin]:
        return {bin.label: bin for bin in self.arm.bins}

    @model_validator(mode="after")
    def _check_layout(self) -> Self:
        if not self.belt.start < self.camera.position[0] < self.arm.base[0] < self.belt.end:
            raise ValueError("along x, the order must be belt.start, camera, arm, belt.end")
        for bin in self.arm.bins:
            if bin.label not in self.masses:
                raise ValueError(f"masses has no entry for the bin {bin.label!r}")
            if abs(bin.centre[1]) - bin.size[1] / 2 - BIN_WALL < self.belt.width / 2:
                raise ValueError(f"the bin {bin.label!r} overlaps the belt")
        for a, b in combinations(self.arm.bins, 2):
            if a.label == b.label:
                raise ValueError(f"two bins have the label {a.label!r}")
            if all(abs(a.centre[i] - b.centre[i]) < (a.size[i] + b.size[i]) / 2 for i in (0, 1)):
                raise ValueError(f"the bins {a.label!r} and {b.label!r} overlap")
        return self


def load_cell(name_or_path: str | Path) -> Cell:
    return documents.read(Cell, shipped.find("cell", name_or_path))
