"""The cell file: belt, camera, arms and bins, in SI units.

The belt's surface is z = 0 in the cell frame, its centre line is y = 0, and it runs toward +x.
"""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveFloat, PositiveInt, model_validator

from wastesort_ros import documents, shipped
from wastesort_ros.calibration import Calibration
from wastesort_ros.documents import Document
from wastesort_ros.units import Delay, Kilograms, Length, Metres, Newtons, Offset, Radians, Share, Unit

BIN_WALL = 0.005


def _ascending(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("the lower end comes first")
    return pair


Interval = Annotated[tuple[float, float], AfterValidator(_ascending)]
Pixels = Annotated[int, Field(gt=0, le=4096)]


class Belt(Document):
    start: Metres
    end: Metres
    width: Length
    tallest_item: Length  # the empty cup travels above this, for the sake of items that were not seen
    encoder_scale: float = 1.0  # m of travel for each unit of the encoder's position

    @model_validator(mode="after")
    def _check_scale(self) -> Self:
        if not self.encoder_scale:
            raise ValueError("encoder_scale must not be 0")
        return self


class Camera(Document):
    position: tuple[Metres, Metres, Length]
    orientation: tuple[Radians, Radians, Radians]  # roll, pitch and yaw of the optical frame
    frame: str = "camera_color_optical_frame"
    delay: Offset = 0  # by which its stamps are later than its exposures
    depth_scale: float = Field(default=1, ge=0.9, le=1.1)  # true depth over what it reports
    # For the simulation, replay and doctor's drawing. A running cell goes by camera_info.
    resolution: tuple[Pixels, Pixels] = (640, 480)
    field_of_view: Annotated[float, Field(gt=0, lt=3), Unit("rad")] = 0.76  # horizontal
    rate: Annotated[float, Field(gt=0, le=250), Unit("Hz")] = 8


class Joint(Document):
    range: Interval | None = None  # default: the URDF's, as for the velocity
    velocity: PositiveFloat | None = None
    acceleration: PositiveFloat


class Cup(Document):
    diameter: Length
    stroke: Length  # how far the bellows compress
    # How far past touching they are pressed, for errors in the item's height.
    press: Annotated[float, Field(gt=0, le=0.5), Unit("m")] = 0.004
    pull: Newtons
    shear: Newtons
    peel: Annotated[PositiveFloat, Unit("N m")]
    seal_time: Delay
    release_time: Annotated[tuple[Delay, Delay], AfterValidator(_ascending)]
    calibrated: bool = False  # whether release_time was measured on this valve; only then may the arm throw


class Bin(Document):
    label: str
    centre: tuple[Metres, Metres]
    size: tuple[Length, Length]  # of the opening
    rim: Annotated[float, Field(ge=0, le=5), Unit("m")] = 0.0  # above the belt
    takes: list[str] | None = Field(None, min_length=1)  # default: the class that its label names
    purity: Share = 0  # the least mean probability that its items belong in it

    @property
    def materials(self) -> list[str]:
        return self.takes or [self.label]


class UrPins(Document):
    """Digital pins of a Universal Robots controller. An input counts while it is high."""

    valve: int = Field(ge=0, le=17)
    holding: int = Field(ge=0, le=17)
    guard_closed: int | None = Field(None, ge=0, le=17)
    air_ok: int | None = Field(None, ge=0, le=17)


class Arm(Document):
    name: str = Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")
    urdf: str = "scara"  # a shipped name, or a path relative to the cell file
    tool: str = "cup"  # the link whose origin is the centre of the cup's lip, with z along the cup
    links: tuple[Length, Length] | None = None  # resizes the shipped SCARA
    base: tuple[Metres, Metres]
    height: Metres = 0.0  # of the URDF's root link over the belt
    heading: Radians  # of the root link's x axis
    joints: dict[str, Joint] = Field(min_length=4, max_length=6)  # by controller name, from root to tool
    posture: list[float] | None = None  # joint positions with the cup down over the belt
    # The least time from no acceleration to full.
    acceleration_rise: Annotated[float, Field(gt=0, le=1), Unit("s")]
    lag: Delay  # by which the arm trails its trajectory
    cup: Cup
    bins: list[Bin] = Field(min_length=1)
    # Its namespace; default: `name`.
    driver: str | None = Field(None, pattern=r"^(/|/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*)$")
    controller: str = Field("joint_trajectory_controller", pattern=r"^[A-Za-z_]\w*$")
    ur_pins: UrPins | None = None


class Obstacle(Document):
    """An upright box, by its two opposite corners."""

    name: str
    low: tuple[Metres, Metres, Metres]
    high: tuple[Metres, Metres, Metres]

    @model_validator(mode="after")
    def _check_corners(self) -> Self:
        if any(low >= high for low, high in zip(self.low, self.high, strict=True)):
            raise ValueError("`low` must be less than `high` on each axis")
        return self


class PlannerSettings(Document):
    policy: Literal["lookahead", "fifo"] = "lookahead"
    min_score: Share = 0.6  # a less certain item rides past
    min_views: PositiveInt = 2
    throw_speed: Annotated[float, Field(ge=0, le=2), Unit("m/s")] = 2  # 0 lets go only at rest


class Cell(Document):
    format_version: Literal[1]
    frame: str = "cell"
    belt: Belt
    camera: Camera
    arms: list[Arm] = Field(min_length=1, max_length=8)
    masses: dict[str, Kilograms]
    values: dict[str, PositiveFloat] = Field(default_factory=dict)  # of one item in its bin; default 1
    heights: dict[str, Length] = Field(default_factory=dict)  # at most, where depth shows none
    obstacles: list[Obstacle] = Field(default_factory=list, max_length=100)
    inputs: list[Literal["guard_open", "emergency_stop", "air_low"]] = Field(default_factory=list)
    planner: PlannerSettings = PlannerSettings()
    calibration: str | None = None  # a path relative to the cell file; None once it has been applied

    @property
    def bins(self) -> list[Bin]:
        return [bin for arm in self.arms for bin in arm.bins]

    @property
    def materials(self) -> list[str]:
        """The classes that some bin takes."""
        return list(dict.fromkeys(material for bin in self.bins for material in bin.materials))

    def bins_for(self, label: str) -> list[Bin]:
        """Return those that take the class."""
        return [bin for bin in self.bins if label in bin.materials]

    @model_validator(mode="after")
    def _check_layout(self) -> Self:
        order = [self.belt.start, self.camera.position[0], *(arm.base[0] for arm in self.arms), self.belt.end]
        if order != sorted(set(order)):
            raise ValueError("along x, the order must be belt.start, camera, each arm in turn, belt.end")
        if len({arm.name for arm in self.arms}) < len(self.arms):
            raise ValueError("two arms have the same name")
        if unknown := [material for material in self.materials if material not in self.masses]:
            raise ValueError(f"masses has no entry for {unknown[0]!r}, which a bin takes")
        for key, table in (("values", self.values), ("heights", self.heights)):
            if unknown := [material for material in table if material not in self.masses]:
                raise ValueError(f"{key}: {unknown[0]!r} is not one of {', '.join(self.masses)}")
        for bin in self.bins:
            if abs(bin.centre[1]) - bin.size[1] / 2 - BIN_WALL < self.belt.width / 2:
                raise ValueError(f"the bin {bin.label!r} overlaps the belt")
        for a, b in (pair for arm in self.arms for pair in combinations(arm.bins, 2)):
            if a.label == b.label:
                raise ValueError(f"two bins of one arm have the label {a.label!r}")
        for a, b in combinations(self.bins, 2):
            if all(abs(a.centre[i] - b.centre[i]) < (a.size[i] + b.size[i]) / 2 for i in (0, 1)):
                raise ValueError(f"the bins {a.label!r} and {b.label!r} overlap")
        return self


def calibrated(cell: Cell, path: Path) -> Cell:
    """Return the cell with a calibration file's figures in place of its own."""
    content = cell.model_dump() | {"calibration": None}
    documents.read(Calibration, path).apply(content, path)
    return documents.validate(Cell, content, path)


def load_cell(name_or_path: str | Path, settings: Sequence[str] = ()) -> Cell:
    """Each setting is a dotted KEY=VALUE."""
    content = documents.read_mapping(path := shipped.find("cell", name_or_path))
    for setting in settings:
        documents.assign(content, setting)
    cell = documents.validate(Cell, content, path, settings)
    arms = [
        arm
        if arm.urdf in shipped.catalogue("arm")
        else arm.model_copy(update={"urdf": str(path.absolute().parent / Path(arm.urdf).expanduser())})
        for arm in cell.arms
    ]
    cell = cell.model_copy(update={"arms": arms})
    return calibrated(cell, path.parent / Path(cell.calibration).expanduser()) if cell.calibration else cell
