"""Fit the shipped RViz layout to a cell."""

from pathlib import Path

import yaml

from wastesort_ros import documents, shipped
from wastesort_ros.cell import Cell
from wastesort_ros.wiring import topics


def write_layout(cell: Cell, path: Path) -> None:
    layout = documents.read_mapping(shipped.root() / "config/rviz/cell.rviz")
    view, belt = layout["Visualization Manager"], cell.belt
    view["Global Options"]["Fixed Frame"] = cell.frame
    view["Views"]["Current"]["Focal Point"]["X"] = (belt.start + belt.end) / 2
    view["Views"]["Current"]["Distance"] = 1.1 * (belt.end - belt.start)
    displays = view["Displays"]
    index, line = next(each for each in enumerate(displays) if each[1]["Class"].endswith("/Path"))
    displays[index : index + 1] = [
        line
        | {"Name": f"Path of {name}", "Topic": line["Topic"] | {"Value": f"{name}/{topics.PLANNED_PATH}"}}
        for name in (arm.name for arm in cell.arms)
    ]
    path.write_text(yaml.safe_dump(layout, sort_keys=False))
