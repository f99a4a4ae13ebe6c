"""What a calibration changes, for people to read."""

import numpy as np

from wastesort_ros.calibration import Residuals
from wastesort_ros.cell import Cell

UNITS = {"mm": (1000, 1), "ms": (1000, 1), "°": (180 / np.pi, 2)}  # with their decimals


def _shown(values: float | tuple[float, ...], unit: str) -> str:
    factor, digits = UNITS[unit]
    return ", ".join(f"{each * factor:.{digits}f}" for each in np.ravel(values)) + f" {unit}"


def _figures(cell: Cell) -> dict[str, str]:
    camera = cell.camera
    figures = {
        "camera position": _shown(camera.position, "mm"),
        "camera roll, pitch, yaw": _shown(camera.orientation, "°"),
        "camera delay": _shown(camera.delay, "ms"),
        "depth scale": f"{camera.depth_scale:.4f}",
        "encoder scale": f"{cell.belt.encoder_scale:.5g} m",
    }
    for arm in cell.arms:
        figures[f"{arm.name}: base"] = _shown((*arm.base, arm.height), "mm")
        figures[f"{arm.name}: heading to the belt"] = _shown(arm.heading, "°")
        figures[f"{arm.name}: controller lag"] = _shown(arm.lag, "ms")
        figures[f"{arm.name}: seal time"] = _shown(arm.cup.seal_time, "ms")
        figures[f"{arm.name}: release time"] = _shown(arm.cup.release_time, "ms")
    return figures


def rows(before: Cell, after: Cell, residuals: Residuals) -> list[tuple[str, str, str]]:
    old = _figures(before)
    return [
        *((name, old[name], new) for name, new in _figures(after).items()),
        ("residual of the corners", "", f"{residuals.pixels:.2f} pixels"),
        ("residual of the touches", "", _shown(residuals.touches, "mm")),
        ("tilt of an arm to the belt", "", _shown(residuals.tilt, "°")),
    ]
