"""The physical cell, one step at a time. The sim node puts it on the topics that hardware would use."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.errors import CellError
from wastesort_ros.sim.events import FAULTS
from wastesort_ros.sim.feed import items
from wastesort_ros.sim.scenario import Scenario, actual_cell
from wastesort_ros.sim.timeline import Timeline
from wastesort_ros.sim.world import sdf
from wastesort_ros.sim.world.camera import Shot, SimulatedCamera
from wastesort_ros.sim.world.conveyor import Conveyor
from wastesort_ros.sim.world.drive import Drive
from wastesort_ros.sim.world.gazebo import Gazebo
from wastesort_ros.sim.world.robot import NEAR, Robot

SURVEY_STEPS = 5
LINK_STEPS = 3  # between looks at the links; at full speed they move about their own radius
AIR_DRAG = 0.5 * 1.2 * 1.0  # half the air's density times a drag coefficient, kg/m³
PLUGINS_DUE = 0.5  # simulated s
SETTLING = 2.0  # s after the last item should have left the belt


def actual_bins(scenario: Scenario, cell: Cell) -> list[Bin]:
    """Return the bins as the scenario's faults place them."""
    pair, by_label = scenario.faults.swapped_bins or (), {bin.label: bin for bin in cell.bins}
    swap = {
        a: by_label[b].model_dump(include={"label", "takes"}) for a, b in zip(pair, pair[::-1], strict=True)
    }
    return [bin.model_copy(update=swap.get(bin.label)) for bin in cell.bins]


class Simulation:
    def __init__(
        self,
        scenario: Scenario,
        cell: Cell,
        scratch: Path,
        on_step: Callable[[], None],
        gui: bool = False,
        load: list[items.Item] | None = None,
    ) -> None:
        """`load` is fed in place of the scenario's items."""
        self.scenario, self.cell, self._on_step = scenario, (cell := actual_cell(scenario, cell)), on_step
        bins, rng = actual_bins(scenario, cell), np.random.default_rng(scenario.seed)
        self.conveyor = Conveyor(
            cell, bins, load or items.generate(scenario, cell.belt.width), scenario.belt_speed, scratch
        )
        self.drive, self.pulley = Drive(scenario), Drive(scenario, slips=False)
        self.timeline = Timeline(scenario.events)
        self.robots = [Robot(cell, arm, bins, rng) for arm in cell.arms]
        last = self.conveyor.passengers[-1].item.due * scenario.belt_speed
        # The longest that the run takes once feeding has begun.
        self.duration = self.drive.time_to_run(last + cell.belt.end - self.conveyor.feed_x) + SETTLING
        self.duration += sum(each.lasts + SETTLING for each in scenario.events if FAULTS[each.fault].stops)
        self.now, self.steps, self._speed = 0.0, 0, 0.0
        self.started: tuple[float, float] | None = None  # simulated and wall time at which feeding began
        self._due = time.monotonic()

        urdfs = [sdf.arm_urdf(arm, scratch) for arm in cell.arms]
        (world := scratch / "world.sdf").write_text(
            sdf.world_sdf(cell, bins, urdfs, overview=scenario.video, gui=gui)
        )
        self.gazebo = Gazebo(world, self._step)
        frames = self.gazebo.frames("/camera/image"), self.gazebo.frames("/camera/depth_image")
        self.camera = SimulatedCamera(cell.camera, scenario, self.timeline, *frames)
        self.overview = self.gazebo.frames("/overview")

    @property
    def encoder(self) -> float:
        step = self.scenario.sensors.encoder_step
        return self.pulley.travel(self.now) // step * step / self.cell.belt.encoder_scale

    @property
    def is_finished(self) -> bool:
        return self.started is not None and (
            self.conveyor.is_clear or self.now > self.started[0] + self.duration
        )

    def start_feeding(self) -> None:
        if self.started is None and self.now > PLUGINS_DUE:
            self.started = self.now, time.monotonic()
            self.drive.started = self.pulley.started = self.now

    def progress(self) -> dict[str, float]:
        passengers = self.conveyor.passengers
        return {
            "clock": self.now,
            "seconds": self.now - self.started[0] if self.started else 0,
            "duration": self.duration,
            "fed": sum(each.fed_at is not None for each in passengers),
            "sorted": sum(each.item.label in each.bin.materials for each in passengers if each.bin),
        }

    def hold_belt(self, is_held: bool) -> None:
        self.drive.hold(self.now, is_held)
        self.pulley.hold(self.now, is_held)

    def take_shot(self) -> Shot | None:
        """Also keep a picture of each item as it passes under the camera."""
        if shot := self.camera.take(self.now, self.drive.speed(self.now)):
            since = [self.drive.travel(self.now) - self.drive.travel(shot.time), 0, 0]
            for each in self.conveyor.riding:
                if not each.picture and (place := each.position - since)[0] > self.cell.camera.position[0]:
                    each.picture = self.camera.portrait(shot, place, each.item.reach)
                    if each.item.event:
                        self.timeline.begin(each.item.event)
        return shot

    def _step(self, now: float) -> None:
        # Time that a slow step lost is never made up, so the simulation never outruns the wall clock.
        self._due = max(self._due + sdf.STEP, wall := time.monotonic())
        time.sleep(self._due - wall)
        self.now, gazebo, self.timeline.now = now, self.gazebo, now - self.drive.started
        for robot in self.robots:
            if self.steps:
                robot.sense(gazebo, self.conveyor, self.timeline, now)
            else:
                robot.connect(gazebo)
        self._drag_flying_items()
        self.conveyor.resist_rolling(gazebo)
        if self.steps % LINK_STEPS == 0:
            self._watch_links()
        if (speed := self.drive.speed(now)) != self._speed or now <= PLUGINS_DUE:
            gazebo.set_belt_speed(speed)
            self._speed = speed
        elif not gazebo.belt_is_driven():
            raise CellError("Gazebo's TrackController plugin (gz-sim-track-controller-system) is missing")
        self.conveyor.feed(gazebo, now, self.drive)
        if self.steps % SURVEY_STEPS == 0:
            self.conveyor.survey(gazebo, now, speed)
        self._on_step()
        for robot in self.robots:
            robot.drive(gazebo, now)
        self.steps += 1

    def _watch_links(self) -> None:
        spheres = {robot.spec.name: robot.spheres() for robot in self.robots}
        for robot in self.robots:
            others = dict(spheres)
            own = others.pop(robot.spec.name)
            lowest = (own[:, 2] - own[:, 3]).min(initial=np.inf)
            for each in self.conveyor.riding:
                if each.position[2] + each.item.reach > lowest and each is not robot.held:
                    near = (
                        np.linalg.norm(own[:, :3] - each.position, axis=1)
                        < own[:, 3] + each.item.reach + NEAR
                    )
                    if near.any():
                        corners = self.gazebo.state(each.link).place(each.item.corners)
                        others[f"item {each.item.id}"] = np.column_stack([corners, np.zeros(len(corners))])
            robot.referee.watch_links(self.now, own, others)

    def _drag_flying_items(self) -> None:
        held = [robot.held for robot in self.robots]
        for flying in self.conveyor.riding:
            if flying.lifted and flying not in held:
                state = self.gazebo.state(flying.link)
                velocity = state.velocity @ state.rotation
                drag = -AIR_DRAG * flying.item.faces * np.abs(velocity) * velocity
                self.gazebo.push(flying.link, state.rotation @ drag, np.zeros(3))
