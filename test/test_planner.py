"""The planner against an ideal arm: the simulated controller and referee, without Gazebo."""

import numpy as np
import pytest

from wastesort_ros.picking.grasp import Footprint
from wastesort_ros.picking.motion import TICK
from wastesort_ros.picking.perception import Sighting
from wastesort_ros.picking.planner import Planner
from wastesort_ros.picking.scara import Scara
from wastesort_ros.sim.controller import Controller, JointGoal
from wastesort_ros.sim.referee import Referee
from wastesort_ros.sim.sdf import STEP


class Bench:
    def __init__(self, cell, joints=None):
        self.cell, self.planner, self.arm = cell, Planner(cell), Scara(cell.arm)
        self.joints = np.array([self.arm.parked if joints is None else joints, np.zeros(4)])
        self.controller = Controller(self.arm.names, self.joints[0], 0)
        self.referee = Referee(cell, cell.arm.bins)
        self.steps, self.travel, self.speed, self.seals, self.has_encoder = 250, 0.0, 0.3, True, True
        self.picks, self.trace, self.schedule, self.suction = [], [], [], False

    @property
    def now(self):
        return self.steps * STEP

    def show(self, name, label, x, y, size=(0.1, 0.06, 0.05), score=0.95):
        footprint = Footprint(np.array([x, y]), np.array(size), 0.0, np.array([x, y, size[2]]))
        for _ in range(2):
            self.planner.map.observe(self.now, [Sighting(name, label, score, None, footprint, 0.002)])

    def run(self, seconds):
        planner = self.planner
        for _ in range(round(seconds / STEP)):
            if self.steps % 5 == 0:
                planner.read_joints(self.now, *self.joints)
                if self.has_encoder:
                    planner.map.read_encoder(self.now, self.travel)
                self.suction = [self.suction, *(on for tick, on in self.schedule if tick * TICK <= self.now)][
                    -1
                ]
                planner.holding = (
                    self.seals and self.suction and (planner.holding or self.joints[0, 2] < 0.065)
                )
                if (command := planner.step(self.now)) and planner.commit(command, self.now):
                    motion = command.motion
                    goal = JointGoal(
                        self.arm.names, motion.start * TICK, np.arange(len(motion.path)) * TICK, motion.path
                    )
                    self.controller.check(goal, self.now)
                    self.controller.follow(goal, self.now, self.joints)
                    self.schedule = command.suction
                    self.picks += [command.pick] if command.pick else []
            position = self.controller.setpoint(self.now + STEP)
            self.joints = np.array([position, (position - self.joints[0]) / STEP])
            self.steps, self.travel = self.steps + 1, self.travel + self.speed * STEP
            self.referee.watch_joints(self.now, *self.joints)
            self.trace.append([self.now, *self.arm.cup(position), position[2], self.travel])
        assert not self.referee.violations.incidents
        return self

    def cup_at(self, tick):
        """Return x, y, z and the belt's travel."""
        times, *columns = np.transpose(self.trace)
        return np.array([np.interp(tick * TICK, times, column) for column in columns])

    def run_until_planned(self):
        while not self.picks:
            assert self.run(0.02).now < 10
        return self.picks[0]


@pytest.fixture
def bench(cell):
    return Bench(cell).run(0.4)


def test_inverse_kinematics_and_its_rates_match_the_forward_ones(cell):
    arm, points = Scara(cell.arm), np.array([[0.2, 0.1], [-0.4, -0.1], [0.0, -0.25], [0.9, 0.0]])
    states = arm.follow(points, np.array([0.3, 0]))
    assert np.isnan(states[2:]).all()
    later = states[:2, 0] + 0.02 * states[:2, 1] + 0.02**2 / 2 * states[:2, 2]
    assert np.allclose(arm.cup(later), points[:2] + np.array([0.006, 0]), atol=1e-6)


@pytest.mark.parametrize("label", ["cardboard", "glass", "metal", "paper", "plastic"])
@pytest.mark.parametrize("y", [-0.16, 0.0, 0.16])
def test_an_item_is_met_at_belt_speed_and_let_go_over_its_bin(bench, cell, label, y):
    start = -0.7 - bench.travel
    bench.show("1", label, -0.7, y)
    (pick,) = bench.run(4).picks
    for tick in range(pick.lift - 3, pick.lift + 1):
        x, cup_y, z, travel = bench.cup_at(tick)
        assert np.allclose([x - travel, cup_y], [start, y], atol=0.001)
        assert 0.05 - cell.arm.cup.stroke < z < 0.05
    assert (np.abs(bench.cup_at(pick.suction_off)[:2] - cell.bins[label].centre) < 0.11).all()


def test_a_heavy_item_is_carried_no_harder_than_the_cup_holds(bench, cell):
    bench.show("1", "glass", -0.6, 0.15, (0.18, 0.07, 0.07))
    (pick,) = bench.run(4).picks
    path = np.array([bench.cup_at(tick)[:2] for tick in range(pick.lift, pick.suction_off)])
    sideways = np.linalg.norm(np.diff(path, 2, axis=0), axis=1) / TICK**2
    assert 0.4 * cell.arm.cup.peel < cell.masses["glass"] * sideways.max() * 0.035 < cell.arm.cup.peel


def test_the_cup_and_its_load_pass_over_a_tall_neighbour(bench):
    start = -0.7 - bench.travel
    bench.show("1", "metal", -0.7, -0.05, (0.08, 0.06, 0.01))
    bench.show("2", "trash", -0.7, 0.03, (0.2, 0.08, 0.085))
    assert len(bench.run(4).picks) == 1
    _, x, y, z, travel = np.transpose(bench.trace)
    over = (np.abs(x - travel - start) < 0.115) & (np.abs(y - 0.03) < 0.055)
    assert over.any() and z[over].min() > 0.085


@pytest.mark.parametrize(
    "item",
    [
        {"label": "trash"},
        {"score": 0.3},
        {"x": 0.6},
        {"size": (0.1, 0.1, 0.0)},
        {"size": (0.1, 0.1, 0.3)},
    ],
    ids=["no bin", "uncertain", "past the arm", "unknown height", "too tall"],
)
def test_an_item_in_doubt_rides_past(bench, item):
    bench.show("1", **{"label": "metal", "x": -0.7, "y": 0.0, **item})
    assert bench.run(4).picks == []


def test_a_burst_is_picked_without_a_pause_or_a_limit_passed(bench):
    for number, label in enumerate(["metal", "paper", "plastic", "cardboard"]):
        bench.show(str(number), label, -0.6 - 0.1 * number, 0.12 * (-1) ** number)
    assert len(bench.run(5).picks) == 4


def test_a_failed_seal_skips_the_trip_to_the_bin(bench, cell):
    bench.seals = False
    bench.show("1", "glass", -0.7, 0.15)
    (_,) = bench.run(4).picks
    assert bench.trace[-1][2] > 0 and bench.trace[-1][3] > cell.belt.tallest_item


@pytest.mark.parametrize("fault", ["the belt stops", "the encoder goes silent", "stop"])
def test_a_pick_is_called_off_before_the_cup_comes_down(bench, cell, fault):
    bench.show("1", "metal", -0.8, 0.1)
    bench.run_until_planned()
    bench.speed = 0 if fault == "the belt stops" else bench.speed
    bench.has_encoder = fault != "the encoder goes silent"
    bench.planner.stopped = fault == "stop"
    assert np.min(bench.run(2).trace, axis=0)[3] > cell.belt.tallest_item
    assert not bench.joints[1].any()


@pytest.mark.parametrize("delay", np.arange(0.1, 1.3, 0.08))
def test_stop_brakes_within_the_limits_at_any_moment_and_resume_sorts_again(bench, delay):
    bench.show("1", "metal", -0.7, 0.1)
    bench.run_until_planned()
    bench.run(delay).planner.stopped = True
    bench.run(0.5).show("2", "paper", -1.5, 0.0)
    assert not bench.joints[1].any()
    bench.planner.stopped = False
    assert bench.run(6).picks[-1].target.id == "2"


def test_the_arm_homes_from_anywhere_and_lifts_first(cell):
    bench = Bench(cell, np.array([1.0, -0.8, 0.02, 2.0])).run(5)
    assert np.allclose(bench.joints[0], bench.arm.parked)
    _, x, _, z, _ = np.transpose(bench.trace)
    assert z[np.abs(x - x[0]) > 1e-4].min() > cell.belt.tallest_item


def test_a_command_that_would_arrive_late_is_dropped(bench):
    bench.show("1", "metal", -0.5, 0.0)
    command = bench.planner.step(bench.now)
    assert not bench.planner.commit(command, bench.now + 0.2)
    assert not bench.planner.commit(command, bench.now - 1)
    assert bench.planner.commit(command, bench.now)


def test_an_item_held_through_a_stop_goes_to_its_own_bin(bench, cell):
    bench.show("1", "paper", -0.7, -0.1)
    pick = bench.run_until_planned()
    bench.run((pick.lift + 4) * TICK - bench.now).planner.stopped = True
    assert bench.run(1).suction
    bench.planner.stopped = False
    while bench.suction:
        assert bench.run(0.02).now < 20
    assert (np.abs(np.subtract(bench.trace[-1][1:3], cell.bins["paper"].centre)) < 0.11).all()


def test_an_id_used_again_does_not_relabel_the_old_item(bench, cell):
    bench.show("0", "glass", -0.6, 0.1)
    bench.show("0", "metal", -1.2, -0.1)
    (pick,) = bench.run(5).picks
    assert bench.cup_at(pick.lift)[1] == pytest.approx(-0.1, abs=0.001)


def test_the_reason_for_riding_past_is_given(bench):
    bench.show("1", "glass", -0.9, 0.1, (0.1, 0.1, 0))
    bench.has_encoder = False
    silent, no_depth = bench.run(1.2).planner.hindrances(bench.now)
    assert "belt/joint_states" in silent and "no depth" in no_depth
