"""The physical cell, one step at a time. The sim node puts it on the topics that hardware would use."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wastesort_ros.cell import Bin, Cell
from wastesort_ros.errors import CellError
from wastesort_ros.picking.scara import Scara
from wastesort_ros.sim import items, score, sdf
from wastesort_ros.sim.bodies import BodyState
from wastesort_ros.sim.camera import SimulatedCamera
from wastesort_ros.sim.controller import Controller
from wastesort_ros.sim.conveyor import Conveyor, Passenger
from wastesort_ros.sim.gazebo import Gazebo
from wastesort_ros.sim.referee import Referee
from wastesort_ros.sim.scenario import Scenario
from wastesort_ros.sim.suction import SuctionCup, Touch

SURVEY_STEPS = 5
NEAR = 0.06  # m beyond an item's radius, for what it and the cup may move between surveys
AIR_DRAG = 0.5 * 1.2 * 1.0  # half the air's density times a drag coefficient, kg/m³
PLUGINS_DUE = 0.5  # simulated s
SETTLING = 2.0  # s after the last item should have left the belt


def actual_bins(scenario: Scenario, cell: Cell) -> list[Bin]:
    pair = scenario.faults.swapped_bins or ()
    swap = dict(zip(pair, pair[::-1], strict=True))
    return [bin.model_copy(update={"label": swap.get(bin.label, bin.label)}) for bin in cell.arm.bins]


class Simulation:
    def __init__(
        self, scenario: Scenario, cell: Cell, scratch: Path, on_step: Callable[[], None], gui: bool = False
    ) -> None:
        self.scenario, self.cell, self._on_step = scenario, cell, on_step
        bins, arm = actual_bins(scenario, cell), Scara(cell.arm)
        self.conveyor = Conveyor(
            cell, bins, items.generate(scenario, cell.belt.width), scenario.belt_speed, scratch
        )
        self.controller = Controller(arm.names, arm.parked, round(cell.arm.lag / sdf.STEP))
        self.cup = SuctionCup(cell.arm.cup, np.random.default_rng(scenario.seed))
        self.referee = Referee(cell, bins)
        self.joints = np.array([arm.parked, np.zeros(4)])  # positions and velocities
        self.now, self.steps = 0.0, 0
        self.started: tuple[float, float] | None = None  # simulated and wall time at which feeding began
        self._due = time.monotonic()
        self._airborne: set[Passenger] = set()

        (world := scratch / "world.sdf").write_text(sdf.world_sdf(cell, bins, overview=True, gui=gui))
        self.gazebo = Gazebo(world, self._step)
        frames = self.gazebo.frames("/camera/image"), self.gazebo.frames("/camera/depth_image")
        self.camera = SimulatedCamera(cell.camera, scenario, *frames)
        self.overview = self.gazebo.frames("/overview")

    @property
    def encoder(self) -> float:
        step = self.scenario.sensors.encoder_step
        return self.scenario.belt_speed * self.now // step * step

    @property
    def duration(self) -> float:
        """The longest that the run takes once feeding has begun."""
        ride = (self.cell.belt.end - self.conveyor.feed_x) / self.scenario.belt_speed
        return self.conveyor.passengers[-1].item.due + ride + SETTLING

    @property
    def is_finished(self) -> bool:
        return self.started is not None and (
            self.conveyor.is_clear or self.now > self.started[0] + self.duration
        )

    def start_feeding(self) -> None:
        if self.started is None and self.now > PLUGINS_DUE:
            self.started = self.now, time.monotonic()

    def progress(self) -> dict[str, float]:
        passengers = self.conveyor.passengers
        return {
            "clock": self.now,
            "seconds": self.now - self.started[0] if self.started else 0,
            "duration": self.duration,
            "fed": sum(each.fed_at is not None for each in passengers),
            "sorted": sum(each.bin == each.item.label for each in passengers),
        }

    def report(self) -> score.Report:
        assert self.started
        seconds = self.now - self.started[0]
        rate = seconds / max(time.monotonic() - self.started[1], 1e-9)
        return score.report(self.scenario, self.cell, self.conveyor.passengers, self.referee, seconds, rate)

    def _step(self, now: float) -> None:
        # Time that a slow step lost is never made up, so the simulation never outruns the wall clock.
        self._due = max(self._due + sdf.STEP, wall := time.monotonic())
        time.sleep(self._due - wall)
        self.now, gazebo = now, self.gazebo
        if self.steps == 0:
            self._motors, self._cup_link = gazebo.joints("arm", self.joints[0]), gazebo.link("arm", "cup")
        else:
            self.joints = gazebo.joint_motion(self._motors)
            self.referee.watch_joints(now, *self.joints)
            self._handle_items(gazebo.state(self._cup_link))
        if now <= PLUGINS_DUE:
            gazebo.set_belt_speed(self.scenario.belt_speed)
        elif not gazebo.belt_is_driven():
            raise CellError("Gazebo's TrackController plugin (gz-sim-track-controller-system) is missing")
        if self.started:
            self.conveyor.feed(gazebo, now, self.started[0])
        if self.steps % SURVEY_STEPS == 0:
            self.conveyor.survey(gazebo, now)
        self._on_step()
        gazebo.drive(self._motors, (self.controller.setpoint(now + sdf.STEP) - self.joints[0]) / sdf.STEP)
        self.steps += 1

    def _touches(self, cup: BodyState, held: Passenger | None) -> list[Touch]:
        x, y, z = cup.position
        nearby = [
            each
            for each in self.conveyor.riding
            if each is not held
            and each.position[2] + each.item.reach > z
            and np.hypot(each.position[0] - x, each.position[1] - y) < each.item.reach + NEAR
        ]
        return [
            touch for each in nearby if (touch := self.cup.feel(cup, each.item, self.gazebo.state(each.link)))
        ]

    def _handle_items(self, cup: BodyState) -> None:
        gazebo, suction = self.gazebo, self.cup
        suction.switch(self.now - self.cell.arm.lag)
        held = self.conveyor.passengers[suction.grip.item.id] if suction.grip else None
        touches = self._touches(cup, held)
        if held is None:
            suction.try_seal(self.now, cup, touches)
        else:
            state = gazebo.state(held.link)
            touches.append(Touch.held(held.item, state, cup))
            if wrench := suction.wrench(cup, state):
                gazebo.push(held.link, *wrench)
                gazebo.push(self._cup_link, -wrench[0], np.zeros(3))
            if suction.grip and suction.grip.lifted:
                held.lifted = True
                self._airborne.add(held)
        self.referee.watch_contacts(self.now, self.joints[0], cup, touches, suction.on)

        self._airborne.intersection_update(self.conveyor.riding)
        for falling in self._airborne - {held}:
            state = gazebo.state(falling.link)
            velocity, areas = state.velocity @ state.rotation, falling.item.faces
            gazebo.push(
                falling.link, state.rotation @ (-AIR_DRAG * areas * np.abs(velocity) * velocity), np.zeros(3)
            )
