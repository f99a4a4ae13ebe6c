"""The planner against ros2_control's own joint_trajectory_controller, where one is provided.

WASTESORT_MOCK_ARM is a command that starts it in the namespace /arm, on mock hardware with the UR5e's joints.
"""

import os
import shlex
import subprocess
import time
from contextlib import ExitStack

import numpy as np
import pytest
from rig import Rig
from sensor_msgs.msg import JointState

from wastesort_ros.cell import load_cell
from wastesort_ros.nodes.messages import conversions


class Observed:
    """Stands where the rig's own controller would, and reports what the real one does."""

    def __init__(self, node, names, positions):
        self.names, self.latest, self.states = names, (time.time(), positions, 0 * positions), []
        node.create_subscription(JointState, "arm/joint_states", self._on_joints, 10)

    def _on_joints(self, message):
        self.latest = conversions.joint_state(message, self.names)
        self.states.append(self.latest)

    def setpoint(self, now):
        stamp, positions, velocities = self.latest
        return positions + velocities * (now - stamp)


def test_it_sorts_stops_and_resumes_on_the_real_controller(start_node, node, executor):
    if not (command := os.environ.get("WASTESORT_MOCK_ARM")):
        pytest.skip("needs ros2_control with joint_trajectory_controller: set WASTESORT_MOCK_ARM")
    cell = load_cell("ur5e", ["arms.0.lag=0.004"])
    with ExitStack() as stack:
        stack.callback(stack.enter_context(subprocess.Popen(shlex.split(command))).terminate)
        planner = start_node("planner", cell=cell, speed=1.0)
        # The rig's controller and joint states go to a namespace that nothing hears.
        rig = Rig(node, executor, load_cell("ur5e", ["arms.0.driver=/unused"]), on_wall_clock=True)
        rig.robot.controller = arm = Observed(node, rig.chain.names, rig.parked)
        assert rig.start().call("resume").success
        rig.run(3)
        boxes = [rig.feed(label, 0.1 * (-1) ** n, 0.65 * n) for n, label in enumerate(2 * cell.materials)]
        rig.until(lambda: boxes[-1].miss is not None)
        assert not rig.says("stopped")
        rig.call("stop")
        rig.run(1)
        assert not arm.latest[2].any() and rig.call("resume").success
        rig.until(lambda: boxes[-1].dropped_at is not None)

    assert [rig.bin_of(box) for box in boxes] == [box.label for box in boxes]
    assert max(box.miss for box in boxes) < 0.005
    assert "rejected" not in (log := planner.log.read_text()) and "aborted" not in log
    times, positions, _ = (np.array(each) for each in zip(*arm.states, strict=True))
    speeds = np.abs(positions[5:] - positions[:-5]) / (times[5:] - times[:-5])[:, None]
    assert (speeds.max(0) < 1.02 * rig.chain.limits[0]).all()
