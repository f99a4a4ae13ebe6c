"""The scenario file: what is fed, how the sensors behave and what counts as a pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, NonNegativeFloat, NonNegativeInt, field_validator
from scipy.spatial.transform import Rotation

from wastesort_ros import documents, shipped
from wastesort_ros.cell import Cell, load_cell
from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError


class Sensors(Document):
    image_noise: NonNegativeFloat = 3.0  # standard deviation, in grey levels
    exposure: NonNegativeFloat = 0.008  # s; sets the motion blur
    depth: bool = True
    depth_noise: NonNegativeFloat = 0.001  # m, standard deviation
    camera_lag: NonNegativeFloat = 0.03  # s
    encoder: bool = True
    encoder_step: float = Field(default=0.0005, gt=0)  # m


class Faults(Document):
    blind_camera: bool = False
    swapped_bins: tuple[str, str] | None = None  # they change places and the planner is not told
    # Nor are the nodes told of these.
    camera_shift: tuple[float, float, float] = (0, 0, 0)  # m
    camera_turn: tuple[float, float, float] = (0, 0, 0)  # rad, as a rotation vector in the cell's frame
    stamp_delay: float = Field(default=0, ge=-0.2, le=0.2)  # s by which the camera's stamps are late
    encoder_error: float = Field(default=0, gt=-1, le=1)  # the share by which it overstates travel


class Criteria(Document):
    """Lower bounds, but for `drop_share`. Any collision or limit violation fails a run as well."""

    picks_per_min: NonNegativeFloat = 0
    purity: float = Field(default=0, ge=0, le=1)
    recovery: float = Field(default=0, ge=0, le=1)
    rarest_share: float | None = Field(None, ge=0, le=1)  # of the correct picks, for each material
    drop_share: float | None = Field(None, ge=0, le=1)  # of the lifted items, at most


class Scenario(Document):
    format_version: Literal[1]
    cell: str  # a shipped name, or a path relative to this file
    calibration: str | None = None  # given to the nodes; the simulated cell stays as it is
    seed: NonNegativeInt = 0
    seconds: float = Field(gt=0, le=3600)  # of feeding; the run goes on until the belt is clear
    belt_speed: float = Field(ge=0.05, le=3)
    # (s of feeding, m/s): the belt's speed runs evenly from one to the next, and ends at the last.
    speed_changes: list[tuple[NonNegativeFloat, Annotated[float, Field(ge=0, le=3)]]] = Field(
        default_factory=list
    )
    feed: dict[str, NonNegativeFloat]  # items a minute, by class
    clutter: float = Field(default=0, ge=0, le=0.8)  # the share of items that touch or overlap another
    photos: str | None = None  # a folder of class folders
    sensors: Sensors = Sensors()
    faults: Faults = Faults()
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
    if isinstance(name := content.get("cell"), str) and name not in shipped.catalogue("cell"):
        content["cell"] = str(path.parent / Path(name).expanduser())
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
    scenario = documents.validate(Scenario, content, path)

    cell = load_cell(scenario.cell, for_cell)
    labels = list(dict.fromkeys(bin.label for bin in cell.bins))
    for label in scenario.faults.swapped_bins or ():
        if label not in labels:
            raise InputError(f"{path}: faults.swapped_bins: {label!r} is not one of {', '.join(labels)}")
    return scenario, cell
