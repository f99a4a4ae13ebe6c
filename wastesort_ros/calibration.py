"""The calibration file: what `wastesort calibrate` measured, under the cell file's names."""

from pathlib import Path
from typing import Any, Literal

from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError


class CameraFit(Document):
    position: tuple[float, float, float]
    orientation: tuple[float, float, float]
    frame: str
    delay: float
    depth_scale: float


class ArmFit(Document):
    base: tuple[float, float]
    height: float
    heading: float
    lag: float
    seal_time: float
    release_time: tuple[float, float]


class Residuals(Document):
    pixels: float  # root mean square, of the board's corners
    touches: float  # m, root mean square
    tilt: float  # rad between the belt and an arm's base, at most


class Calibration(Document):
    format_version: Literal[1]
    camera: CameraFit
    encoder_scale: float
    arms: dict[str, ArmFit]
    residuals: Residuals

    def apply(self, cell: dict[str, Any], origin: Path) -> None:
        """Write the figures into the content of a cell file."""
        if (names := sorted(arm["name"] for arm in cell["arms"])) != sorted(self.arms):
            raise InputError(f"{origin} is for the arms {', '.join(self.arms)}, not {', '.join(names)}")
        cell["camera"].update(self.camera.model_dump())
        cell["belt"]["encoder_scale"] = self.encoder_scale
        for arm in cell["arms"]:
            for key, value in self.arms[arm["name"]]:
                (arm["cup"] if key in arm["cup"] else arm)[key] = value
