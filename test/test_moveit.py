"""The MoveIt back end, under real moveit_py where that is installed."""

import json
from importlib.util import find_spec

import numpy as np
import pytest

from wastesort_ros.picking.paths.motion import TICK, peak_rates
from wastesort_ros.picking.paths.retime import Route, easing

needs_moveit = pytest.mark.skipif(not find_spec("moveit"), reason="needs moveit_py")
SORTING = {"cell": "ur5e", "motion": "moveit", "start_stopped": False, "speed": 1.0}
WALL = {"name": "wall", "low": [0.3, -0.215, 0], "high": [0.9, -0.205, 0.24]}  # between the belt and two bins


@pytest.mark.parametrize("slack", [0, 7, 60])
def test_a_retimed_route_takes_the_ticks_asked_for_within_the_jerk_limit(slack):
    times, limits = np.linspace(0, 0.4, 21), np.array([[3.0], [10], [500]])
    speeds = 10 * np.minimum(times, 0.4 - times)  # as hard as it may, and then the reverse
    places = np.where(times < 0.2, 5 * times**2, 0.4 - 5 * (0.4 - times) ** 2)
    route, ease = Route(times, places[:, None], speeds[:, None]), easing(limits)
    path = route.retimed(count := route.least_ticks(ease) + slack, ease)
    assert len(path) == count + 1 and path[[0, -1]].ravel().tolist() == [0, 0, 0, 0.4, 0, 0]
    assert (peak_rates(path) <= limits * 1.001).all()
    assert np.allclose(np.diff(path[:, 1, 0]), (path[1:, 2, 0] + path[:-1, 2, 0]) / 2 * TICK)


@pytest.mark.skipif(bool(find_spec("moveit")), reason="moveit_py is installed")
def test_without_moveit_py_the_error_says_how_to_get_it(wastesort):
    finished = wastesort("node", "planner", "--ros-args", "-p", "motion:=moveit", "-p", "cell:=ur5e")
    assert finished.returncode == 2 and "apt install ros-jazzy-moveit-py" in finished.stderr


@needs_moveit
def test_it_sorts_in_gazebo_on_the_simulated_clock(wastesort, tmp_path):
    settings = "--set=seconds=10", "--set=criteria={purity: 0.9, recovery: 0.25}"
    finished = wastesort("sim", "ur5e", "--motion=moveit", *settings, "--out", tmp_path)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert json.loads((tmp_path / "report.json").read_text())["drops"] == 0


@needs_moveit
@pytest.mark.parametrize("use_sim_time", [True, False])
def test_it_carries_an_item_over_a_wall(rig, use_sim_time):
    rig = rig(
        [f"obstacles=[{json.dumps(WALL)}]", "camera.position=[-1, 0, 0.8]"],
        use_sim_time=use_sim_time,
        **SORTING,
    )
    rig.each_step = lambda: rig.referee.watch_links(
        rig.now, np.c_[rig.chain.spheres(rig.robot.joints[:1])[:, 0], rig.chain.radii], {}
    )
    boxes = [rig.start().feed("plastic", 0.1), rig.feed("plastic", 0.05, 1.5)]
    rig.until(lambda: all(box.dropped_at is not None or box.x + rig.travel > 0.9 for box in boxes))
    assert "plastic" in map(rig.bin_of, boxes)
    _, *cup, suction = np.array(rig.trace)[:, :5].T
    over = (np.abs(cup[1] + 0.21) < 0.02) & (cup[0] > 0.3) & (suction > 0)
    assert not over.any() or cup[2][over].min() > 0.24 + 0.04
    assert not (rig.referee.link_collisions.incidents or rig.referee.violations.incidents)


@needs_moveit
def test_a_scara_is_refused(wastesort):
    finished = wastesort("node", "planner", "--ros-args", "-p", "motion:=moveit")
    assert finished.returncode == 2 and "six-axis" in finished.stderr
