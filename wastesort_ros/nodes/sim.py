"""The sim node: Gazebo plays the camera, belt, arms and cups."""

import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from rclpy.experimental import EventsExecutor
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import Bool, String

from wastesort_ros.nodes.base import LATCHED, LATEST, CellNode
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.nodes.simulated.arm import SimulatedArm
from wastesort_ros.nodes.simulated.listener import Listener
from wastesort_ros.nodes.simulated.saboteur import Saboteur
from wastesort_ros.sim.judging import reports
from wastesort_ros.sim.judging.recorder import Recorder
from wastesort_ros.sim.operator import SimulatedOperator, board_item
from wastesort_ros.sim.scenario import load_scenario
from wastesort_ros.sim.simulation import Simulation
from wastesort_ros.sim.watchdog import Watchdog
from wastesort_ros.vision import encodings
from wastesort_ros.wiring import parameters, topics

# In physics steps.
CLOCK_PERIOD = 2
STATE_PERIOD = 5
BATCH = 50

CALLBACKS_PER_STEP = 4  # with fewer, a goal could queue behind other messages until it is late


class SimNode(CellNode):
    def __init__(self) -> None:
        super().__init__("sim")
        self._settings = settings = self.declare(parameters.Sim)
        self._scenario, self._cell = load_scenario(settings.scenario)
        self._out = Path(settings.out or f"runs/{Path(settings.scenario).stem}")
        self._operator: SimulatedOperator | None = None

        self._clock_publisher = self.create_publisher(Clock, "/clock", 1)
        self._colour = self.create_publisher(Image, topics.COLOUR, 2)
        self._depth = self.create_publisher(Image, topics.DEPTH, 2)
        self._info = self.create_publisher(CameraInfo, topics.CAMERA_INFO, 2)
        self._encoder = self.create_publisher(JointState, topics.ENCODER, 1)

    def run(self) -> None:
        """Run the scenario once the other nodes answer, and write the reports."""
        with ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wastesort-")))
            settings = self._settings
            load = [board_item(self._cell)] if settings.commissioning else None
            self._simulation = simulation = Simulation(
                self._scenario, self._cell, scratch, self._on_step, settings.gui, load
            )
            stack.callback(simulation.gazebo.close)
            self._recorder = stack.enter_context(closing(Recorder(scratch, self._cell.camera.rate)))
            self._arms = [SimulatedArm(self, simulation, robot) for robot in simulation.robots]
            listener = Listener(self, simulation, stack.enter_context((scratch / "spool").open("w+b")))
            self._saboteur = Saboteur(self, simulation, self._arms, listener.witness.forbidden_moves)
            if self._scenario.video:
                self.create_subscription(Image, topics.ANNOTATED, self._on_annotated, LATEST)
            self.create_subscription(
                Bool, topics.BELT_HOLD, lambda hold: simulation.hold_belt(hold.data), LATCHED
            )
            if settings.record:
                from wastesort_ros.nodes.simulated.bag import Bag

                stack.enter_context(
                    closing(Bag(self, self._cell, self._out / reports.BAG, lambda: simulation.now))
                )
            self._executor = EventsExecutor()
            self._executor.add_node(self)
            if settings.gui:
                stack.callback(simulation.gazebo.open_window().terminate)

            if settings.commissioning:
                self._serve_calibrate()
            watchdog = Watchdog(simulation, settings.patience, settings.progress)
            while not simulation.is_finished:
                simulation.gazebo.run(BATCH)
                watchdog.check(listener.heard_at, all(arm.has_had_a_goal for arm in self._arms))
                watchdog.show_progress()
            report = listener.report(watchdog.keep_showing)
            pictures = {each.item.id: each.picture for each in simulation.conveyor.passengers}
            reports.write(
                report, self._scenario, simulation.drive.started, self._recorder.finish(), pictures, self._out
            )

    def _serve_calibrate(self) -> None:
        """Do what `wastesort calibrate` would ask of a person, until it ends this node."""
        done = self.create_publisher(String, topics.STEP_DONE, LATCHED)
        self._operator = operator = SimulatedOperator(
            self._simulation, lambda step: done.publish(String(data=step))
        )
        self.create_subscription(String, topics.STEP, lambda step: operator.ask(step.data), LATCHED)
        while True:
            self._simulation.gazebo.run(BATCH)

    def _on_annotated(self, message: Image) -> None:
        self._recorder.camera_view = encodings.to_bgr(message)

    def _on_step(self) -> None:
        simulation = self._simulation
        # `holding` has no stamp, so the clock must be up to date when it changes.
        if simulation.steps % CLOCK_PERIOD == 0 or any(arm.has_news for arm in self._arms):
            self._clock_publisher.publish(Clock(clock=conversions.header(simulation.now).stamp))
        for _ in range(CALLBACKS_PER_STEP):
            self._executor.spin_once(timeout_sec=0)
        if self._operator:
            self._operator.step()
        if self._scenario.events:
            self._saboteur.step()
        publish_states = simulation.steps % STATE_PERIOD == 0
        for arm in self._arms:
            arm.step(publish_states)
        if publish_states and self._scenario.sensors.encoder:
            self._encoder.publish(
                JointState(
                    header=conversions.header(simulation.now), name=["belt"], position=[simulation.encoder]
                )
            )
        if shot := simulation.take_shot():
            header = conversions.header(shot.time + simulation.cell.camera.delay, self._cell.camera.frame)
            self._info.publish(
                conversions.camera_info(
                    simulation.camera.pinhole.matrix, self._cell.camera.resolution, header
                )
            )
            if shot.depth is not None:
                self._depth.publish(conversions.image_message(shot.depth, header))
            self._colour.publish(conversions.image_message(shot.colour, header))
        while simulation.overview:
            frame = simulation.overview.popleft()
            if simulation.started and not self._operator:
                self._recorder.add(frame.pixels, simulation.progress())
