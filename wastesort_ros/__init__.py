"""Robotic waste sorting for ROS 2."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wastesort_ros.vision.detector import Detector

__all__ = ["Detector"]

# OpenVINO and NNCF report usage unless this module is missing, and they take None for missing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]


def __getattr__(name: str) -> object:
    # Imported on first use, so that commands which run no model start quickly.
    if name == "Detector":
        from wastesort_ros.vision.detector import Detector

        return Detector
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
