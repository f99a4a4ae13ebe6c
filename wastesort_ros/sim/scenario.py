"""The scenario file: what is fed, how the sensors behave and what counts as a pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator
from scipy.spatial.transform import Rotation

from wastesort_ros import documents, shipped
from wastesort_ros.cell import Cell, load_cell
from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError
from wastesort_ros.sim.events import Event, one_of
from wastesort_ros.units import Delay, Kilograms, Length, Metres, Offset, Radians, Seconds, Share, Unit

# Those that the simulation has looks for.
LABELS = ["cardboard", "glass", "metal", "organic", "paper", "plastic", "recyclable", "trash"]
MAX_ITEMS = 25_000  # in a run
Label = Annotated[str, *one_of(LABELS)]
Speed = Annotated[float, Field(ge=0, le=3), Unit("m/s")]
Rate = Annotated[NonNegativeFloat, Unit("/min")]


class Sensors(Document):
    image_noise: Annotated[float, Field(ge=0, le=100), Unit("grey levels")] = 3.0  # standard deviation
    exposure: Annotated[float, Field(ge=0, le=0.5), Unit("s")] = 0.008  # sets the motion blur
    depth: bool = True
    depth_noise: Annotated[float, Field(ge=0, le=0.1), Unit("m")] = 0.001  # standard deviation
    camera_lag: Delay = 0.03
    encoder: bool = True
    encoder_step: Annotated[float, Field(gt=0, le=0.1), Unit("m")] = 0.0005


class Faults(Document):
    """Those that last for the whole run. The nodes are not told of them."""

    blind_camera: bool = False
    swapped_bins: tuple[str, str] | None = None
    camera_shift: tuple[Metres, Metres, Metres] = (0, 0, 0)
    camera_turn: tuple[Radians, Radians, Radians] = (0, 0, 0)  # a rotation vector in the cell's frame
    stamp_delay: Offset = 0  # by which the camera's stamps are late
    encoder_error: float = Field(default=0, gt=-1, le=1)  # the share by which it overstates travel


class PlacedItem(Document):
    """What is left out is drawn from the seed, as for any item of its class."""

    label: Label
    at: Seconds  # from the start of feeding, at `belt_speed`
    y: Metres = 0
    yaw: Radians = 0
    form: Literal["box", "crumpled", "can", "tin", "jar", "bottle"] | None = None
    size: tuple[Length, Length, Length] | None = None  # a round form's diameter is its width
    mass: Kilograms | None = None


class Criteria(Document):
    """Any collision or limit violation fails a run as well."""

    # At least.
    picks_per_min: Rate = 0
    purity: Share = 0
    recovery: Share = 0
    rarest_share: Share | None = None  # of the correct picks, for each material
    # At most.
    drop_share: Share | None = None  # of the lifted items
    naming_time: Seconds | None = None
    return_time: Seconds | None = None
    braking_time: Seconds | None = None
    stale_moves: NonNegativeInt | None = None
    rate_drift: Share | None = None
    memory_growth: Share | None = None


class Scenario(Document):
    format_version: Literal[1]
    cell: str  # a shipped name, or a path relative to this file
    calibration: str | None = None  # given to the nodes; the simulated cell stays as it is
    classifier: str | None = None  # for the perception node: a shipped name, or a path relative to this file
    seed: NonNegativeInt = 0
    seconds: Annotated[float, Field(gt=0, le=3600), Unit("s")]  # of feeding; the belt then runs empty
    belt_speed: Annotated[float, Field(ge=0.05, le=3), Unit("m/s")]
    # The belt's speed runs evenly from one to the next, and ends at the last.
    speed_changes: list[tuple[Seconds, Speed]] = Field(default_factory=list, max_length=1000)
    feed: dict[Label, Rate] = Field(default_factory=dict)
    items: list[PlacedItem] = Field(default_factory=list, max_length=1000)
    clutter: Annotated[float, Field(ge=0, le=0.8), Unit("parts of 1")] = 0  # that touch or overlap another
    variety: PositiveInt | None = None  # different items of each class, after which they come round again
    photos: str | None = None  # a folder of class folders
    lighting: float = Field(default=1, ge=0, le=10)  # times the usual brightness
    video: bool = True  # in the report; a run is quicker without
    sensors: Sensors = Sensors()
    faults: Faults = Faults()
    events: list[Event] = Field(default_factory=list, max_length=100)
    criteria: Criteria
    photo_criteria: Criteria | None = None  # in place of `criteria` when the items wear photos

    @field_validator("speed_changes")
    @classmethod
    def _in_order(cls, changes: list[tuple[float, float]]) -> list[tuple[float, float]]:
        times = [time for time, _ in changes]
        if times != sorted(set(times)) or (changes and not (times[0] > 0 and changes[-1][1] >= 0.05)):
            raise ValueError("the times must rise from above 0, and the last speed must be 0.05 or more")
        return changes

    @property
    def pass_marks(self) -> Criteria:
        return (self.photos and self.photo_criteria) or self.criteria


def actual_cell(scenario: Scenario, cell: Cell) -> Cell:
    """Return the cell as its faults make it."""
    faults, camera = scenario.faults, cell.camera
    turn = Rotation.from_rotvec(faults.camera_turn) * Rotation.from_euler("xyz", camera.orientation)
    knocked = {
        "position": tuple(np.add(camera.position, faults.camera_shift).tolist()),
        "orientation": tuple(turn.as_euler("xyz").tolist()),
        "delay": camera.delay + faults.stamp_delay,
    }
    belt = cell.belt.model_copy(
        update={"encoder_scale": cell.belt.encoder_scale / (1 + faults.encoder_error)}
    )
    return cell.model_copy(update={"camera": camera.model_copy(update=knocked), "belt": belt})


def load_scenario(name_or_path: str | Path, settings: Sequence[str] = ()) -> tuple[Scenario, Cell]:
    """Read a scenario and its cell. Each KEY=VALUE setting goes to the file that has that key."""
    path = shipped.find("scenario", name_or_path)
    content, for_cell = documents.read_mapping(path), []
    for key, kind in (("cell", "cell"), ("classifier", "model")):
        if isinstance(name := content.get(key), str) and name and name not in shipped.catalogue(kind):
            content[key] = str(path.parent / Path(name).expanduser())
    for key in ("photos", "calibration"):
        if isinstance(content.get(key), str):
            content[key] = str(path.parent / Path(content[key]).expanduser())
    for setting in settings:
        key = setting.partition("=")[0].partition(".")[0].strip()
        if "=" not in setting or key not in (keys := [*Scenario.model_fields, *Cell.model_fields]):
            raise InputError(
                f"--set {setting}: expected KEY=VALUE, where KEY starts with one of {', '.join(keys)}"
            )
        if key in Scenario.model_fields:
            documents.assign(content, setting)
        else:
            for_cell.append(setting)
    scenario = documents.validate(Scenario, content, path, settings)

    cell = load_cell(scenario.cell, ["inputs=[]", *for_cell])  # nothing here would send them
    labels = list(dict.fromkeys(bin.label for bin in cell.bins))
    for label in scenario.faults.swapped_bins or ():
        if label not in labels:
            raise InputError(f"{path}: faults.swapped_bins: {label!r} is not one of {', '.join(labels)}")
    return scenario, cell
