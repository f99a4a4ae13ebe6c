"""Render simulated frames with true boxes, as a YOLO data set to train on."""

import tempfile
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
import yaml

from wastesort_ros.cell import Cell
from wastesort_ros.sim.feed import items
from wastesort_ros.sim.scenario import Scenario
from wastesort_ros.sim.timeline import Timeline
from wastesort_ros.sim.world import sdf
from wastesort_ros.sim.world.camera import Shot, SimulatedCamera
from wastesort_ros.sim.world.conveyor import Conveyor
from wastesort_ros.sim.world.drive import Drive
from wastesort_ros.sim.world.gazebo import Gazebo

MIN_VISIBLE_PIXELS = 8


class SceneRenderer:
    def __init__(self, scenario: Scenario, cell: Cell, out: Path, scratch: Path) -> None:
        self._scenario, self._cell, self._out = scenario, cell, out
        fed, usual = items.generate(scenario, cell.belt.width), {kind.label for kind in items.KINDS}
        self._names = sorted(usual) + sorted({item.label for item in fed} - usual)
        self._conveyor = Conveyor(cell, cell.bins, fed, scenario.belt_speed, scratch)
        self._drive = Drive(scenario.model_copy(update={"speed_changes": [], "events": []}))
        self._drive.started = 1
        self._ends_at = 1 + fed[-1].due + (cell.camera.position[0] - cell.belt.start) / scenario.belt_speed
        (world := scratch / "world.sdf").write_text(
            sdf.world_sdf(cell, cell.bins, [], overview=False, gui=False)
        )
        self._gazebo = Gazebo(world, self._step)
        frames = self._gazebo.frames("/camera/image"), self._gazebo.frames("/camera/depth_image")
        self._camera = SimulatedCamera(cell.camera, scenario, Timeline([]), *frames)
        self._poses: dict[int, list] = {}  # by step
        self.frames = 0

    def run(self) -> None:
        for folder in ("images", "labels"):
            (self._out / folder).mkdir(parents=True, exist_ok=True)
        (self._out / "data.yaml").write_text(yaml.safe_dump({"train": "images", "names": self._names}))
        with closing(self._gazebo):
            self._gazebo.run(round(self._ends_at / sdf.STEP))

    def _step(self, now: float) -> None:
        gazebo, conveyor = self._gazebo, self._conveyor
        if now < 1:
            gazebo.set_belt_speed(self._scenario.belt_speed)
        conveyor.feed(gazebo, now, self._drive)
        if (now * self._cell.camera.rate + 1e-6) % 1 < sdf.STEP * self._cell.camera.rate:
            conveyor.survey(gazebo, now, self._scenario.belt_speed)
            riding = [each for each in conveyor.riding if each.fed_at != now]
            self._poses[round(now / sdf.STEP)] = [(each.item, gazebo.state(each.link)) for each in riding]
        if (shot := self._camera.take(now, self._scenario.belt_speed)) and (
            poses := self._poses.pop(round(shot.time / sdf.STEP), None)
        ):
            self._save(shot, poses)

    def _save(self, shot: Shot, poses: list) -> None:
        size, rows = np.array(self._cell.camera.resolution), []
        for item, state in poses:
            pixels = self._camera.pinhole.project(state.place(item.shape.mesh.vertices))
            frame = np.array([[0, 0], [size[0], 0], size, [0, size[1]]], np.float32)
            area, visible = cv2.intersectConvexConvex(cv2.convexHull(pixels.astype(np.float32) + 0.5), frame)
            if area > 0 and np.ptp(corners := visible.reshape(-1, 2), axis=0).min() >= MIN_VISIBLE_PIXELS:
                box = np.concatenate(
                    [corners.min(0) + corners.max(0), 2 * np.ptp(corners, axis=0)]
                ) / np.tile(2 * size, 2)
                rows.append(f"{self._names.index(item.label)} {' '.join(f'{value:.4f}' for value in box)}\n")
        name = f"seed{self._scenario.seed}_{round(shot.time * 1000)}"
        cv2.imwrite(str(self._out / "images" / f"{name}.jpg"), shot.colour)
        (self._out / "labels" / f"{name}.txt").write_text("".join(rows))
        self.frames += 1


def render_scenes(scenario: Scenario, cell: Cell, out: Path) -> int:
    """Return the number of frames written."""
    with tempfile.TemporaryDirectory(prefix="wastesort-") as scratch:
        renderer = SceneRenderer(scenario, cell, out, Path(scratch))
        renderer.run()
    return renderer.frames
