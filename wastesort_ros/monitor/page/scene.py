"""The cell in 3D, drawn with viser."""

import time
from collections.abc import Sequence
from xml.etree.ElementTree import Element

import numpy as np
import trimesh
import viser
from scipy.spatial.transform import Rotation

from wastesort_ros.cell import Cell
from wastesort_ros.monitor import glyphs
from wastesort_ros.monitor.model import CellModel, numbers
from wastesort_ros.perception.sighting import Sighting

GREY = "0.7 0.7 0.7 1"


def _wxyz(turn: Rotation) -> np.ndarray:
    return np.roll(turn.as_quat(), 1, -1)


def _mesh(shape: Element) -> trimesh.Trimesh | None:
    """Return None for a mesh that only a ROS package path names, or that trimesh cannot read."""
    if shape.tag == "box":
        return trimesh.creation.box(np.array(shape.attrib["size"].split(), float))
    if shape.tag == "cylinder":
        return trimesh.creation.cylinder(float(shape.attrib["radius"]), float(shape.attrib["length"]), 24)
    if shape.tag == "sphere":
        return trimesh.creation.icosphere(2, float(shape.attrib["radius"]))
    if not (name := shape.get("filename", "")).startswith("file://"):
        return None
    scale = np.array(shape.get("scale", "1 1 1").split(), float)
    try:
        return trimesh.load_mesh(name.removeprefix("file://")).apply_scale(scale)
    except (ImportError, NotImplementedError, OSError, ValueError):
        return None


class CellScene:
    def __init__(self, server: viser.ViserServer, cell: Cell, model: CellModel) -> None:
        self._server, self._model, scene = server, model, server.scene
        server.gui.configure_theme(show_logo=False, show_share_button=False)
        scene.configure_default_lights(cast_shadow=False)
        middle = (cell.camera.position[0] + cell.belt.end) / 2
        length = cell.belt.end - cell.camera.position[0]
        server.initial_camera.look_at = (middle - 0.1, 0, 0)
        server.initial_camera.position = (middle + 0.2 * length, -0.55 * length, 0.5 * length)
        for number, box in enumerate(glyphs.fixed_parts(cell)):
            scene.add_box(
                f"/fixed/{number}", np.array(box.rgb), np.array(box.size), position=np.array(box.at)
            )
        for number, bin in enumerate(cell.bins):
            scene.add_label(
                f"/bins/{number}", bin.label, position=(*bin.centre, bin.rim), anchor="center-center"
            )

        joints = {
            each.child: each for each in (*model.fixed, *(j for js in model.moving.values() for j in js))
        }
        numbering = {link: number for number, link in enumerate(joints)}

        def path(link: str) -> str:
            return f"{path(joints[link].parent)}/{numbering[link]}" if link in joints else "/arms"

        self._frames = {}
        for link in sorted(joints, key=path):  # parents first
            position, turn = joints[link].pose()
            self._frames[link] = scene.add_frame(path(link), False, wxyz=_wxyz(turn), position=position)
        for element in model.robot.findall("link"):
            for number, visual in enumerate(element.findall("visual")):
                self._add_visual(f"{path(element.attrib['name'])}/shape{number}", visual)
        self._shown_at: dict[str, float] = {}
        self._cube, self._items = trimesh.creation.box(), dict[str, viser.BatchedMeshHandle]()

    def _add_visual(self, name: str, visual: Element) -> None:
        if not (mesh := _mesh(next(visual.iter("geometry"))[0])):
            return
        own = next(visual.iter("material"), Element(""))
        known = (each for each in self._model.robot.iter("material") if each.get("name") == own.get("name"))
        material = next((each for each in (own, *known) if each.find("color") is not None), own)
        self._server.scene.add_mesh_simple(
            name,
            mesh.vertices,
            mesh.faces,
            color=tuple(numbers(material, "color", "rgba", GREY)[:3].tolist()),
            flat_shading=True,
            wxyz=_wxyz(Rotation.from_euler("xyz", numbers(visual, "origin", "rpy"))),
            position=numbers(visual, "origin", "xyz"),
        )

    def pose(self, arm: str, positions: np.ndarray) -> None:
        with self._server.atomic():
            for joint, value in zip(self._model.moving[arm], positions, strict=True):
                frame, (position, turn) = self._frames[joint.child], joint.pose(value)
                frame.position, frame.wxyz = position, _wxyz(turn)

    def hide_items(self, older_than: float) -> None:
        for group, items in self._items.items():
            items.visible &= time.monotonic() < self._shown_at[group] + older_than

    def show_items(self, group: str, sightings: Sequence[Sighting]) -> None:
        boxes = glyphs.item_boxes(sightings)
        self._shown_at[group] = time.monotonic()
        if group in self._items:
            self._items[group].visible = bool(boxes)
        if not boxes:
            return
        arrays = {
            "batched_wxyzs": np.array([_wxyz(box.turn) for box in boxes]),
            "batched_positions": np.array([box.at for box in boxes]),
            "batched_scales": np.array([box.size for box in boxes]),
            "batched_colors": np.rint(255 * np.array([box.rgb for box in boxes])).astype(np.uint8),
        }
        if group not in self._items:
            self._items[group] = self._server.scene.add_batched_meshes_simple(
                f"/items/{group}",
                self._cube.vertices,
                self._cube.faces,
                flat_shading=True,
                lod="off",
                **arrays,
            )
        with self._server.atomic():
            for name, values in arrays.items():
                setattr(self._items[group], name, values)
