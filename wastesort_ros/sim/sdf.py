"""Write the world and its items as SDF."""

from pathlib import Path

import cv2
import trimesh
from scipy.spatial.transform import Rotation

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.sim import structure
from wastesort_ros.sim.items import Item
from wastesort_ros.templating import TEMPLATES

STEP = 0.004  # s
OVERVIEW = (640, 400)  # pixels
LINK_RADIUS = 0.045
FEED_INSET = 0.15  # m from the start of the belt

# Gazebo's cameras look along x with z up; an optical frame looks along z with y down.
GAZEBO_IN_OPTICAL = Rotation.from_matrix([[0, -1, 0], [0, 0, -1], [1, 0, 0]])


def arm_underside(cell: Cell) -> float:
    """Return the height of the links over the belt."""
    return list(cell.arm.joints.values())[2].range[1] + 0.08


def world_sdf(cell: Cell, bins: list[Bin], *, overview: bool, gui: bool) -> str:
    camera = Rotation.from_euler("xyz", cell.camera.orientation) * GAZEBO_IN_OPTICAL
    return (
        TEMPLATES.get_template("world.sdf.j2")
        .render(
            cell=cell,
            step=STEP,
            belt=structure.belt_block(cell),
            blocks=structure.fixed_blocks(cell, bins),
            floor=structure.FLOOR,
            arm_underside=arm_underside(cell),
            link_radius=LINK_RADIUS,
            camera_rpy=camera.as_euler("xyz", suppress_warnings=True),
            overview=overview and OVERVIEW,
            gui=gui,
        )
        .strip()
    )


def item_sdf(item: Item, name: str, x: float, folder: Path) -> str:
    """Write the item's meshes and texture into `folder`, and return SDF that lays it on the belt."""
    files, mesh = folder / name, item.shape.mesh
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
    position = (x, item.y, 0.0005 + item.raised - mesh.bounds[0, 2])
    return (
        TEMPLATES.get_template("item.sdf.j2")
        .render(item=item, name=name, files=files, position=position)
        .strip()
    )
