"""The planner against ideal arms: the simulated controller and referee, without Gazebo."""

import numpy as np

from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.planner import Planner
from wastesort_ros.sim.judging.referee import Referee
from wastesort_ros.sim.world.controller import Controller, JointGoal
from wastesort_ros.sim.world.sdf import STEP


class Bench:
    def __init__(self, cell, joints=None, throws=False):
        self.cell, self.planner, self.name = cell, Planner(cell, throws), cell.arms[0].name
        self.arm = self.planner.arms[self.name]
        self.chain, self.parked = self.arm.moves.chain, self.arm.moves.resting(self.arm.moves.parked)[0, :-3]
        self.joints = np.array([self.parked if joints is None else joints, 0 * self.parked])
        self.controller = Controller(self.chain.names, self.joints[0], 0)
        self.referee = Referee(cell, cell.bins, cell.arms[0], self.chain)
        self.steps, self.travel, self.speed, self.seals, self.has_encoder = 250, 0.0, 0.3, True, True
        self.picks, self.schedule, self.suction, self.sticks = [], [], False, False
        self._trace = []

    @property
    def now(self):
        return self.steps * STEP

    @property
    def trace(self):
        """Rows of time, the cup's x, y and z, and the belt's travel."""
        rows = np.array(self._trace)
        return np.c_[rows[:, 0], self.chain.tool(rows[:, 2:])[:, :3, 3], rows[:, 1]]

    def bin(self, label):
        return next(bin for bin in self.cell.bins if bin.label == label)

    def show(self, name, label, x, y, size=(0.1, 0.06, 0.05), score=0.95, **chances):
        footprint = Footprint(np.array([x, y]), np.array(size), 0.0, np.array([x, y, size[2]]))
        for _ in range(2):
            self.planner.map.observe(
                self.now, [Sighting(name, label, score, None, footprint, 0.002, chances)]
            )

    def _plan(self):
        planner, arm = self.planner, self.arm
        arm.joints.read(self.now, *self.joints)
        if self.has_encoder:
            planner.map.read_encoder(self.now, self.travel)
        self.suction = [self.suction, *(on for tick, on in self.schedule if tick * TICK <= self.now)][-1]
        pressing = any(0 <= self.now / TICK - pick.lift + 1 < 3 for pick in self.picks)
        holding = (arm.holding and self.sticks) or (self.seals and self.suction and (arm.holding or pressing))
        arm.read_holding(self.now, holding, planner.map)
        if (command := planner.step(self.now, [self.name]).get(self.name)) and arm.commit(command, self.now):
            motion = command.motion
            times = np.arange(len(motion.path)) * TICK
            goal = JointGoal(self.chain.names, motion.start * TICK, times, motion.joints)
            self.controller.check(goal, self.now)
            self.controller.follow(goal, self.now, self.joints)
            self.schedule = command.suction
            self.picks += [command.pick] if command.pick else []

    def run(self, seconds):
        for _ in range(round(seconds / STEP)):
            if self.steps % 5 == 0:
                self._plan()
            position = self.controller.setpoint(self.now + STEP)
            self.joints = np.array([position, (position - self.joints[0]) / STEP])
            self.steps, self.travel = self.steps + 1, self.travel + self.speed * STEP
            self.referee.watch_joints(self.now, *self.joints)
            self._trace.append([self.now, self.travel, *position])
        assert not self.referee.violations.incidents
        return self

    def cup_at(self, ticks):
        """Return x, y, z and the belt's travel."""
        times, *columns = self.trace.T
        return np.array([np.interp(np.multiply(ticks, TICK), times, column) for column in columns])

    def run_until_planned(self):
        while not self.picks:
            assert self.run(0.02).now < 10
        return self.picks[0]
