"""An arm's URDF, with the names and sizes that its cell file gives."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from wastesort_ros import shipped
from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError


def _set(element: Element | None, key: str, index: int, value: float) -> None:
    assert element is not None
    numbers = element.attrib[key].split()
    numbers[index] = repr(value)
    element.set(key, " ".join(numbers))


def _resize(robot: Element, arm: Arm) -> None:
    """Fit the shipped SCARA to the cell file's link lengths and the top of its lift."""
    assert arm.links
    lift = list(arm.joints.values())[2].range
    taller = lift[1] - 0.2 if lift else 0
    for name, length in zip(("upper_arm", "forearm"), arm.links, strict=True):
        next_joint = robot.find(f"joint/parent[@link='{name}']/../origin")
        assert next_joint is not None
        stretch = length / float(next_joint.attrib["xyz"].split()[0])
        _set(next_joint, "xyz", 0, length)
        for origin in robot.findall(f"link[@name='{name}']/*/origin"):
            x, _, z = map(float, origin.attrib["xyz"].split())
            origin.set("xyz", f"{x * stretch} 0 {z + taller}")
        for beam in robot.findall(f"link[@name='{name}']//box"):
            _set(beam, "size", 0, length)


def moving_joints(robot: Element) -> list[Element]:
    return [joint for joint in robot.findall("joint") if joint.get("type") != "fixed"]


def read_description(arm: Arm) -> Element:
    """Mesh paths are made absolute. A shipped arm's joints take the cell file's names, in order."""
    path = shipped.find("arm", arm.urdf)
    try:
        robot = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError) as error:
        raise InputError(f"cannot read {path}: {error}") from error
    joints = moving_joints(robot)
    if arm.urdf in shipped.catalogue("arm") and len(joints) == len(arm.joints):
        for joint, name in zip(joints, arm.joints, strict=True):
            joint.set("name", name)
    if sorted(names := [joint.get("name", "") for joint in joints]) != sorted(arm.joints):
        raise InputError(f"the joints of {arm.name!r} must be those that move in {path}: {', '.join(names)}")
    if arm.links:
        if arm.urdf != "scara":
            raise InputError(f"{arm.name!r}: `links` resizes the shipped SCARA only")
        _resize(robot, arm)
    for mesh in robot.iter("mesh"):
        if "://" not in (name := mesh.get("filename", "")):
            mesh.set("filename", str(Path(path).absolute().parent / name))
    return robot


def root_link(robot: Element) -> str:
    children = {each.get("link") for each in robot.findall("joint/child")}
    return next(name for link in robot.findall("link") if (name := link.attrib["name"]) not in children)


def mounted(arm: Arm, frame: str, prefix: str) -> Element:
    """Return the arm standing in the cell, for ROS's programs. Its own names get the prefix."""
    robot = read_description(arm)
    for extra in [each for each in robot if each.tag not in ("link", "joint", "material")]:
        robot.remove(extra)
    for each in robot.iter():
        key = "link" if each.tag in ("parent", "child") else "name"
        if each.tag in ("link", "joint", "material", "parent", "child") and each.get(key):
            each.set(key, prefix + each.attrib[key])
        if each.tag == "mesh" and "://" not in each.attrib["filename"]:
            each.set("filename", f"file://{each.attrib['filename']}")
    root, (x, y) = root_link(robot), arm.base
    SubElement(robot, "link", name=frame)
    bolts = SubElement(robot, "joint", name=f"{prefix}mounting", type="fixed")
    SubElement(bolts, "parent", link=frame)
    SubElement(bolts, "child", link=root)
    SubElement(bolts, "origin", xyz=f"{x} {y} {arm.height}", rpy=f"0 0 {arm.heading}")
    return robot
