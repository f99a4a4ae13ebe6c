"""Write the world and its items as SDF."""

import warnings
from pathlib import Path
from xml.etree.ElementTree import ElementTree, SubElement

import cv2
import trimesh
from scipy.spatial.transform import Rotation

from wastesort_ros import structure
from wastesort_ros.cell import Arm, Bin, Cell
from wastesort_ros.picking.arms.description import read_description, root_link
from wastesort_ros.sim.feed.items import Item
from wastesort_ros.templating import TEMPLATES

STEP = 0.004  # s
OVERVIEW = (640, 400)  # pixels
FEED_INSET = 0.15  # m from the start of the belt

# Gazebo's cameras look along x with z up; an optical frame looks along z with y down.
GAZEBO_IN_OPTICAL = Rotation.from_matrix([[0, -1, 0], [0, 0, -1], [1, 0, 0]])


def arm_urdf(arm: Arm, folder: Path) -> Path:
    """Write the arm's URDF as Gazebo needs it: bolted down, with its cup as a link of its own."""
    robot = read_description(arm)
    for extra in robot.findall("gazebo"):  # a maker's plugins would drive the joints
        robot.remove(extra)
    children = {joint.find("child").get("link"): joint for joint in robot.findall("joint")}  # type: ignore[union-attr]
    if (root := root_link(robot)) != "world":
        SubElement(robot, "link", name="world")
        bolts = SubElement(robot, "joint", name="bolted_to_the_world", type="fixed")
        SubElement(bolts, "parent", link="world")
        SubElement(bolts, "child", link=root)
    kept = SubElement(robot, "gazebo", reference=children[arm.tool].attrib["name"])
    SubElement(kept, "preserveFixedJoint").text = "true"
    tool = next(link for link in robot.findall("link") if link.get("name") == arm.tool)
    if tool.find("inertial") is None:  # Gazebo drops a link that has no mass
        SubElement(inertial := SubElement(tool, "inertial"), "mass", value="0.05")
        SubElement(inertial, "inertia", ixx="1e-4", iyy="1e-4", izz="1e-4", ixy="0", ixz="0", iyz="0")
    # No stops: a command past a limit must show in the measured motion.
    for limit in robot.findall("joint/limit"):
        limit.attrib.update(lower="-1e6", upper="1e6", velocity="1e6")
    ElementTree(robot).write(path := folder / f"arm-{arm.name}.urdf")
    return path


def world_sdf(cell: Cell, bins: list[Bin], urdfs: list[Path], *, overview: bool, gui: bool) -> str:
    camera = Rotation.from_euler("xyz", cell.camera.orientation) * GAZEBO_IN_OPTICAL
    with warnings.catch_warnings(action="ignore"):  # straight down is a gimbal lock, where any answer serves
        camera_rpy = camera.as_euler("xyz")
    return (
        TEMPLATES.get_template("world.sdf.j2")
        .render(
            cell=cell,
            step=STEP,
            belt=structure.belt_block(cell),
            blocks=structure.fixed_blocks(cell, bins),
            floor=structure.FLOOR,
            arms=zip(cell.arms, urdfs, strict=False),
            camera_rpy=camera_rpy,
            overview=overview and OVERVIEW,
            gui=gui,
        )
        .strip()
    )


def write_looks(item: Item, files: Path) -> Path:
    """Write the item's meshes and texture under that name, and return it."""
    mesh = item.shape.mesh
    cv2.imwrite(f"{files}.png", item.texture)
    skin = trimesh.visual.TextureVisuals(uv=item.shape.uv)
    textured = trimesh.Trimesh(
        mesh.vertices, mesh.faces, vertex_normals=mesh.vertex_normals, visual=skin, process=False
    )
    obj = trimesh.exchange.obj.export_obj(textured, include_normals=True, write_texture=False)
    Path(f"{files}.obj").write_text("".join(line for line in obj.splitlines(True) if "mtl" not in line))
    for solid in item.shape.solids:
        if solid.mesh is not None:
            solid.mesh.export(f"{files}-hull.stl")
    return files


def item_sdf(item: Item, name: str, x: float, files: Path) -> str:
    """Return SDF that lays the item on the belt."""
    position = (x, item.y, 0.0005 + item.raised - item.shape.mesh.bounds[0, 2])
    return (
        TEMPLATES.get_template("item.sdf.j2")
        .render(item=item, name=name, files=files, position=position)
        .strip()
    )
