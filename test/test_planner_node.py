"""The planner node with other people's detectors, clocks and controllers, over DDS."""

import signal

import numpy as np
import pytest
from geometry_msgs.msg import TransformStamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from rig import Rig
from std_msgs.msg import Bool, Header
from tf2_msgs.msg import TFMessage

from wastesort_ros.nodes.base import LATCHED_LATEST
from wastesort_ros.nodes.messages import conversions
from wastesort_ros.wiring import processes, topics

SORTING = {"start_stopped": False, "speed": 1.0}
NEAR = ["camera.position=[-0.7, 0, 0.8]"]  # a shorter ride to the arm


def sorts(rig, *boxes, rate=1.0, within=0.004):
    rig.until(lambda: all(box.dropped_at is not None or box.x + rig.travel > 0.7 for box in boxes), rate)
    assert [rig.bin_of(box) for box in boxes] == [box.label for box in boxes]
    assert max(box.miss for box in boxes) < within
    assert not rig.referee.violations.incidents


def rides_past(rig, *boxes):
    rig.until(lambda: all(box.x + rig.travel > 0.3 for box in boxes))
    assert [box.miss for box in boxes] == [None] * len(boxes)


def set_parameter(rig, name, value):
    request = SetParameters.Request(parameters=[Parameter(name, value=value).to_parameter_msg()])
    return rig.call("planner/set_parameters", request, SetParameters).results[0]


def change_state(rig, label):
    return rig.call(
        "planner/change_state", ChangeState.Request(transition=Transition(label=label)), ChangeState
    )


def in_mid_swing(rig):
    box = rig.feed("paper", y=0.1)
    rig.until(lambda: box.miss is not None and np.abs(rig.robot.joints[1, :2]).max() > 1)
    return box


@pytest.mark.parametrize(
    ("detector", "has_ids", "has_encoder"),
    [("2d", True, True), ("2d", False, True), ("3d", True, True), ("3d", False, True), ("3d", False, False)],
)
def test_another_detectors_items_are_sorted(rig, detector, has_ids, has_encoder):
    rig = rig(NEAR, detector, **SORTING)
    rig.has_ids, rig.has_encoder = has_ids, has_encoder
    rig.start()
    boxes = rig.feed("metal", 0.1), rig.feed("plastic", -0.08, 0.05), rig.feed("metal", 0.1, 0.16)
    for number in range(1, 8):  # without an encoder, something must be in view
        rig.feed("trash", -0.02, 0.2 + 0.19 * number + 0.01 * number**2)
    sorts(rig, *boxes)
    assert len({each.id for frame in rig.targets for each in frame.detections}) == 3


def test_a_bottle_that_depth_does_not_show_is_picked_and_not_crushed(rig):
    rig = rig(NEAR, "2d", **SORTING).start()
    rig.has_depth = False
    sorts(rig, rig.feed("glass", 0.1, size=(0.18, 0.06, 0.06)), within=0.008)
    assert np.min(rig.trace, axis=0)[3] > 0.06 - rig.cell.arms[0].cup.stroke
    grasps = [each.results[0].pose.pose.position for frame in rig.targets for each in frame.detections]
    assert grasps and all(np.isfinite([each.x, each.y]).all() and each.z == 0 for each in grasps)


def test_a_missing_transform_is_named_and_sorting_starts_once_it_arrives(rig, node):
    rig = rig(NEAR, **SORTING)
    rig.frame = "their_camera"
    rig.until(lambda: rig.says("no transform from 'their_camera' to 'cell'"))
    mount = TransformStamped(header=Header(frame_id="cell"), child_frame_id="their_camera")
    pose = mount.transform
    conversions.write_pose(pose.translation, pose.rotation, rig.camera.mount.position, rig.camera.mount.turn)
    node.create_publisher(TFMessage, "/tf_static", LATCHED_LATEST).publish(TFMessage(transforms=[mount]))
    sorts(rig.start(), rig.feed("metal"))


def test_picks_stay_on_target_on_a_clock_that_is_slow_or_pauses(rig):
    rig = rig(NEAR, **SORTING).start()
    box = rig.feed("metal")
    rig.run(1.2)
    rig.pause(1)
    rig.until(lambda: rig.is_moving, rate=0.3)
    rig.pause(1)
    sorts(rig, box, rate=0.3)


def test_a_clock_that_jumps_back_clears_the_tracks(rig):
    rig = rig(**SORTING).start()
    rig.run(2)
    old = rig.feed("metal")
    rig.until(lambda: rig.targets[-1].detections and not rig.is_moving)
    rig.boxes.remove(old)
    rig.now = 0.5
    rig.place_arm(rig.robot.joints[0])
    rig.run(0.5)
    assert not rig.targets[-1].detections
    sorts(rig, rig.feed("paper", -0.1))
    assert np.count_nonzero(np.diff(np.array(rig.trace)[:, 4])) == 2  # suction came on once


@pytest.mark.parametrize(("offset", "cause"), [(1.0, "in the future"), (-3.0, " s old")])
def test_stamps_from_another_clock_are_named_and_cause_no_motion(rig, offset, cause):
    rig = rig(NEAR, **SORTING)
    rig.now = 10.0
    rig.start().stamp_offset = offset
    rig.until(lambda: rig.says(cause))
    rides_past(rig, rig.feed("metal"))
    assert not np.array(rig.trace)[:, 4].any()


def test_it_starts_stopped_and_slow_and_homes_from_wherever_the_arm_is(rig):
    rig = rig(NEAR)
    rig.place_arm(rig.parked + np.array([0.4, -0.2, -0.05, 0.3]))
    rig.start().run(1)
    assert rig.says("stopped until `resume`") and not rig.arm.has_had_a_goal
    assert rig.call("resume").success
    rig.until(lambda: np.allclose(rig.robot.joints[0], rig.parked))
    assert (np.abs(rig.trace)[:, 5:].max(0) < 0.08 * rig.chain.limits[0]).all()
    sorts(rig, rig.feed("metal"))
    assert (np.abs(rig.trace)[:, 5:8].max(0) < 0.3 * rig.chain.limits[0, :3]).all()

    assert "call `stop`" in set_parameter(rig, "speed", 1.0).reason
    rig.call("stop")
    assert not set_parameter(rig, "speed", 1.5).successful
    assert set_parameter(rig, "speed", 1.0).successful and rig.call("resume").success
    sorts(rig, rig.feed("plastic", behind=0.3))
    assert (np.abs(rig.trace)[:, 5:8].max(0) > 0.4 * rig.chain.limits[0, :3]).any()


def test_a_dry_run_follows_each_item_and_touches_none(rig):
    rig = rig(NEAR, start_stopped=False, dry_run=True).start()
    boxes = rig.feed("metal", 0.1), rig.feed("paper", -0.05, 0.25)
    rig.until(lambda: boxes[-1].x + rig.travel > 0.55)
    travel, x, y, z, suction, *_ = np.transpose(rig.trace)
    for box in boxes:
        assert (np.hypot(x - travel - box.x, y - box.y) < 0.003).sum() * 0.004 > 0.25
    assert z.min() > rig.cell.belt.tallest_item and not suction.any()


@pytest.mark.parametrize("name", topics.STOP_INPUTS)
def test_an_input_stops_the_arm_until_it_clears_and_resume_is_called(rig, node, name):
    rig, switch = rig(NEAR, **SORTING), node.create_publisher(Bool, topics.STOP_INPUTS[name], 1)
    box = in_mid_swing(rig.start())
    switch.publish(Bool(data=True))
    rig.run(0.5)
    assert not rig.is_moving and rig.robot.cup.grip is box
    assert name in rig.call("resume").message
    switch.publish(Bool(data=False))
    rig.run(0.6)
    assert not rig.is_moving and rig.says(name)
    assert rig.call("resume").success
    sorts(rig, box)


def test_an_input_that_the_cell_lists_must_keep_arriving(rig, node):
    rig = rig(["inputs=[guard_open]"], **SORTING)
    rig.until(lambda: rig.says("inputs/guard_open is silent"))
    assert not rig.call("resume").success and not rig.arm.has_had_a_goal
    switch = node.create_publisher(Bool, "inputs/guard_open", 1)
    rig.each_step = lambda: switch.publish(Bool(data=False))
    rig.until(lambda: rig.call("resume").success)
    rig.until(lambda: rig.arm.has_had_a_goal and not rig.says("guard_open"))
    rig.each_step = lambda: None
    rig.until(lambda: rig.says("inputs/guard_open is silent"))


def test_a_full_bin_is_closed_also_if_that_was_latched_before_the_start(rig, node):
    (switch := node.create_publisher(Bool, "arm/bins/metal/full", LATCHED_LATEST)).publish(Bool(data=True))
    rig = rig(NEAR, **SORTING).start()
    rig.until(lambda: rig.says("'metal' bin is full"))
    can, paper = rig.feed("metal", 0.1), rig.feed("paper", -0.1)
    sorts(rig, paper)
    rides_past(rig, can)
    switch.publish(Bool(data=False))
    sorts(rig, rig.feed("metal"))


def test_after_a_protective_stop_the_arm_stays_put_until_resume(rig):
    rig = rig(NEAR, **SORTING).start()
    box = in_mid_swing(rig)
    rig.is_frozen = True  # and the controller runs on, as it does by default
    rig.until(lambda: rig.says("protective stop"))
    rig.is_frozen, frozen_at = False, rig.robot.joints[0]
    rig.run(1)
    assert np.allclose(rig.robot.joints[0], frozen_at) and rig.robot.cup.grip is box
    rig.referee.violations.incidents.clear()  # the freeze itself
    rig.trace.clear()
    assert rig.call("resume").success
    sorts(rig, box)
    assert (np.abs(rig.trace)[:, 5:].max(0) <= 0.251 * rig.chain.limits[0]).all()


def test_it_waits_to_be_activated_and_deactivating_stops_the_arm(rig):
    rig = rig(NEAR, autostart=False, **SORTING)
    rig.until(lambda: rig.says("not active"))
    for label in ("configure", "cleanup", "configure"):
        assert change_state(rig, label).success
    rig.run(0.5)
    assert not (rig.targets or rig.arm.has_had_a_goal or rig.call("resume").success)
    assert change_state(rig, "activate").success
    box = in_mid_swing(rig.start())
    assert change_state(rig, "deactivate").success
    rig.run(0.5)
    assert not rig.is_moving and box.dropped_at is None
    rig.targets.clear()
    assert change_state(rig, "activate").success
    sorts(rig, box)
    stamps = [conversions.seconds(frame.header.stamp) for frame in rig.targets]
    assert stamps and stamps == sorted(set(stamps))


def test_the_driver_may_have_a_namespace_and_a_controller_of_its_own(rig):
    settings = [*NEAR, "arms.0.driver=/ur", "arms.0.controller=scaled"]
    rig = rig(settings, **SORTING).start()
    assert rig.node.count_subscribers("/ur/joint_states") == 1
    assert rig.node.count_clients("/ur/scaled/follow_joint_trajectory/_action/send_goal") == 1
    sorts(rig, rig.feed("metal"))


def test_a_stop_outlasts_a_restart_of_the_planner(node, executor, cell, ros_environment, tmp_path):
    rig, nodes = Rig(node, executor, cell), {"planner": {"use_sim_time": True, **SORTING}}
    for was_stopped, service in ((False, "stop"), (True, "resume"), (False, "stop")):
        with processes.running(nodes, ros_environment, tmp_path, tmp_path) as running:
            rig.planner = running["planner"]
            assert rig.start().says("before its restart") == was_stopped
            assert rig.call(service).success
            # Fast DDS notices a dead reader of shared memory only if it died waiting or inside a message.
            # Otherwise the rig would write to the dead port for ever. /clock stands still, so no step runs.
            rig.pause(0.3)
            running["planner"].signal(signal.SIGKILL)
        rig.pause(0.3)
        rig.status = None
        rig.targets.clear()


def test_the_belt_is_held_while_a_cup_is_left_among_the_items(rig, node):
    rig, holds = rig(NEAR, speed=1.0), []
    node.create_subscription(Bool, "belt/hold", lambda message: holds.append(message.data), LATCHED_LATEST)
    rig.place_arm(np.array([0.0, 1.6, 0.03, 0]))
    assert abs(rig.chain.tool(rig.robot.joints[:1])[0, 1, 3]) < 0.2
    rig.until(lambda: holds[-1:] == [True])
    assert rig.call("resume").success
    rig.until(lambda: holds[-1] is False)
    assert rig.trace[-1][3] > rig.cell.belt.tallest_item
