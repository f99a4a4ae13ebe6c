"""All of a cell's arms as one URDF, and the transforms of its joints."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from scipy.spatial.transform import Rotation

from wastesort_ros.cell import Arm, Cell
from wastesort_ros.picking.arms.description import mounted


def numbers(element: Element, tag: str, key: str, default: str = "0 0 0") -> np.ndarray:
    found = element.find(tag)
    return np.array((default if found is None else found.get(key, default)).split(), float)


@dataclass(frozen=True)
class Joint:
    name: str
    kind: str
    parent: str
    child: str
    origin: np.ndarray
    turn: Rotation
    axis: np.ndarray

    @classmethod
    def of(cls, joint: Element) -> "Joint":
        parent, child = (next(joint.iter(tag)).attrib["link"] for tag in ("parent", "child"))
        turn = Rotation.from_euler("xyz", numbers(joint, "origin", "rpy"))
        axis = numbers(joint, "axis", "xyz", "1 0 0")
        origin = numbers(joint, "origin", "xyz")
        return cls(
            joint.attrib["name"],
            joint.attrib["type"],
            parent,
            child,
            origin,
            turn,
            axis / (np.linalg.norm(axis) or 1),
        )

    def pose(self, position: float = 0) -> tuple[np.ndarray, Rotation]:
        """Of the child in the parent."""
        if self.kind == "prismatic":
            return self.origin + self.turn.apply(self.axis * position), self.turn
        return self.origin, self.turn * Rotation.from_rotvec(self.axis * position)


class CellModel:
    """The root link is the cell's frame, and every other name starts with its arm's, as in `arm/cup`."""

    def __init__(self, cell: Cell) -> None:
        self.robot = Element("robot", name="cell")
        SubElement(self.robot, "link", name=cell.frame)
        self.fixed: list[Joint] = []
        self.moving = {arm.name: self._add(cell, arm) for arm in cell.arms}

    def _add(self, cell: Cell, arm: Arm) -> list[Joint]:
        """Return the arm's moving joints, in the cell file's order."""
        robot = mounted(arm, cell.frame, prefix := f"{arm.name}/")
        self.robot.extend(each for each in robot if each.tag != "link" or each.get("name") != cell.frame)
        joints = {joint.name: joint for joint in map(Joint.of, robot.findall("joint"))}
        self.fixed += [joint for joint in joints.values() if joint.kind == "fixed"]
        return [joints[prefix + name] for name in arm.joints]

    @property
    def urdf(self) -> str:
        return tostring(self.robot, "unicode")
