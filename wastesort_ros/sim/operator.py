"""The person whom `wastesort calibrate` instructs, in simulation."""

from collections.abc import Callable, Iterator

import cv2
import numpy as np

from wastesort_ros.cell import Cell
from wastesort_ros.commissioning import board
from wastesort_ros.commissioning.steps import Step
from wastesort_ros.picking.paths.motion import TICK, at_rest, quickest
from wastesort_ros.sim.feed import shapes
from wastesort_ros.sim.feed.items import Item
from wastesort_ros.sim.simulation import Simulation
from wastesort_ros.sim.world.controller import JointGoal
from wastesort_ros.sim.world.robot import Robot

THICKNESS = 0.003  # m
BORDER = 0.01  # of a shape's texture, which is not drawn
AIM = np.array([0.0005, 0.0005, 0.0002])  # m, the standard deviations of a touch
PRESS, HOVER = 0.0015, 0.04  # m
SPEED, RAMP, WAIT = 0.2, 0.4, 0.7  # m/s, s and s


def board_item(cell: Cell) -> Item:
    page = cv2.resize(board.page(), None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    scale = 1 - 2 * BORDER
    shift = np.subtract(page.shape[::-1], 1) * BORDER
    texture = cv2.warpAffine(page, np.c_[scale * np.eye(2), shift], page.shape[::-1], borderValue=255)
    shape = shapes.box(np.append(board.PAGE, THICKNESS))
    printed = cv2.cvtColor(texture // 4 * 3, cv2.COLOR_GRAY2BGR)
    return Item(0, "board", shape, mass=0.04, texture=printed, roughness=1.0, y=cell.belt.width / 20, yaw=0.1)


class SimulatedOperator:
    """Runs the belt by eye, and jogs each arm to where the board's rings truly are."""

    def __init__(self, simulation: Simulation, on_done: Callable[[str], None]) -> None:
        self._simulation, self._on_done = simulation, on_done
        self._rng = np.random.default_rng(simulation.scenario.seed)
        self._work: Iterator[None] = iter(())
        self._last_touch = np.zeros(3)

    def ask(self, step: str) -> None:
        self._work = self._do(Step.parse(step))

    def step(self) -> None:
        """Call in every step of the simulation."""
        next(self._work, None)

    def _do(self, step: Step) -> Iterator[None]:
        simulation = self._simulation
        robot = next(each for each in simulation.robots if each.spec.name == step.arm)
        while not simulation.conveyor.riding:
            simulation.start_feeding()
            yield
        if step.action == "show":
            yield from self._run_to(simulation.cell.camera.position[0])
        if step.action in ("show", "carry"):
            yield from self._run_to(robot.moves.arm.cup(robot.moves.over_belt)[0] + board.PAGE[0] / 2)
        elif step.action == "touch":
            state = simulation.gazebo.state(simulation.conveyor.riding[0].link)
            mark = board.MARKS[step.mark - 1] + (board.MARGIN - board.PAGE / 2) * [1, -1]
            true = state.position + state.rotation @ np.append(mark, THICKNESS / 2)
            self._last_touch = true + self._rng.normal(0, AIM)
            yield from self._jog(robot, HOVER, 0)
        else:
            yield from self._jog(robot, -PRESS if step.action == "press" else HOVER)
        self._on_done(str(step))

    def _wait(self, seconds: float) -> Iterator[None]:
        until = self._simulation.now + seconds
        while self._simulation.now < until:
            yield

    def _run_to(self, x: float) -> Iterator[None]:
        simulation, drive = self._simulation, self._simulation.drive
        now, speed = simulation.now - drive.started, drive.speed(simulation.now)
        distance = x - simulation.conveyor.riding[0].position[0] - (speed + 2 * SPEED) * RAMP / 2
        cruise = max(distance / SPEED, TICK)
        times = now + np.cumsum([RAMP, cruise, RAMP])
        for each in (drive, simulation.pulley):
            each.divert(simulation.now, list(zip(times.tolist(), [SPEED, SPEED, 0], strict=True)))
        yield from self._wait(times[-1] - now + WAIT)

    def _jog(self, robot: Robot, *heights: float) -> Iterator[None]:
        """Go to each of these heights over the last touch in turn."""
        moves, swing = robot.moves, robot.moves.reach(self._last_touch[:2])
        for height in heights:
            goal = moves.resting(swing, self._last_touch[2] + height)[0, :-3]
            path = quickest(at_rest(robot.joints[0]), goal, moves.chain.limits / 2)
            trajectory = JointGoal(moves.chain.names, 0, np.arange(len(path)) * TICK, path)
            robot.controller.follow(trajectory, self._simulation.now, robot.joints)
            yield from self._wait(len(path) * TICK + 0.1)
