"""`wastesort calibrate` and `wastesort doctor`."""

import json
import re
import subprocess
from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from wastesort_ros import documents
from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.cell import load_cell
from wastesort_ros.commissioning import board, checkup, delays, fit
from wastesort_ros.errors import InputError, PoorFit
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.paths.motion import TICK

CORNERS = (np.indices((6, 4)).reshape(2, -1).T + 1) * [1, -1] * board.SQUARE
MOUNT = Mount(np.array([-1.0, 0.03, 0.75]), Rotation.from_euler("xyz", [3.1, 0.05, 1.5]))
COUNT = -1e-4  # m; the encoder counts backward


def record(cell, stops=True, printed=1.0, slip=0.0, tilt=0.0, missed=0.0, depth=1.01):
    """A board's ride. The camera's stamps are 40 ms late, and the arm is turned 0.02 rad and raised 5 mm."""
    rng, times = np.random.default_rng(0), np.arange(0, 8, 0.01)
    travel = (
        np.cumsum(
            np.interp(
                times, [1, 1.4, 2, 2.4, 7, 7.4], [0.2, 0.2 * (not stops), 0.2 * (not stops), 0.2, 0.2, 0]
            )
        )
        / 100
    )
    camera, turn = Pinhole(MOUNT, nominal_matrix(cell.camera, 640, 480)), Rotation.from_euler("z", 0.3)

    def placed(points, run):
        return turn.apply(np.c_[points * printed, np.zeros(len(points))]) + np.array([run - 1.3, 0.05, 0.002])

    made = fit.Record(
        0.002, "optical", camera.matrix, [], list(zip(times, np.round(travel / COUNT) + 5e4, strict=True))
    )
    for time, run in zip(times[10:330:10], travel[10:330:10], strict=True):
        points = placed(CORNERS, run + slip * (time > 1.7))
        pixels = camera.project(points) + rng.normal(0, 0.15, (24, 2))
        made.views.append(fit.View(time + 0.04, CORNERS, pixels, MOUNT.to_optical(points)[:, 2] / depth))
    base, marks = np.append(cell.arms[0].base, 0), placed(board.MARKS, travel[-1])
    cups = Rotation.from_euler("xz", [tilt, -0.02]).apply(marks - base) + base - [0, 0, 0.005]
    cups[0, 0] += missed
    timing = {"lag": 0.05, "seal_time": 0.04, "release_time": (0.02, 0.03)}
    made.arms["arm"] = fit.ArmRecord(list(cups), [made.encoder[-1][1]] * 4, timing)
    return made


def test_the_fit_finds_the_camera_the_encoder_the_delay_and_the_arm(cell, tmp_path):
    documents.write(fit.calibrate(cell, record(cell)), tmp_path / "calibration.yaml")
    documents.write(cell.model_copy(update={"calibration": "calibration.yaml"}), tmp_path / "cell.yaml")
    found = load_cell(tmp_path / "cell.yaml")
    assert np.allclose(found.camera.position, MOUNT.position, atol=0.002)
    assert (Mount.of(found.camera).turn.inv() * MOUNT.turn).magnitude() < 0.002
    assert found.camera.delay == pytest.approx(0.04, abs=0.001)
    assert found.camera.depth_scale == pytest.approx(1.01, abs=0.001)
    assert found.belt.encoder_scale == pytest.approx(COUNT, rel=0.001)
    arm = found.arms[0]
    assert (arm.heading - cell.arms[0].heading, arm.height) == pytest.approx((0.02, 0.005), abs=0.0005)
    assert (arm.lag, arm.cup.release_time, arm.cup.calibrated) == (0.05, (0.02, 0.03), False)
    with pytest.raises(InputError, match="is for the arms arm"):
        load_cell("two-scaras", [f"calibration={tmp_path / 'calibration.yaml'}"])


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ({"stops": False}, "stop it once"),
        ({"printed": 0.94}, "printed at 100%"),
        ({"printed": 0.96, "depth": np.nan}, "printed at 100%"),
        ({"slip": 0.02}, "slipped"),
        ({"missed": 0.008}, "a ring was missed"),
        ({"tilt": 0.015}, "level it"),
    ],
)
def test_a_poor_fit_is_refused_with_its_likely_cause(cell, fault, named):
    with pytest.raises(PoorFit, match=named):
        fit.calibrate(cell, record(cell, **fault))


def test_the_printed_board_is_found_where_it_was_drawn(wastesort, tmp_path):
    picture = cv2.resize(board.page(), None, fx=0.1, fy=0.1, interpolation=cv2.INTER_AREA)
    corners, pixels = board.find(cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR))
    assert len(corners) == 24
    assert np.allclose(pixels, (corners * [1, -1] + board.MARGIN) * 1000 - 0.5, atol=0.15)

    pdf = tmp_path / "board.pdf"
    assert wastesort("calibrate", "--board", "--out", pdf).returncode == 0
    box = re.search(rb"MediaBox \[ 0 0 ([\d.]+) ([\d.]+)", pdf.read_bytes())
    assert np.allclose(np.array(box.groups(), float) * 0.0254 / 72, board.PAGE, atol=1e-4)
    assert "exists already" in wastesort("calibrate", "--board", "--out", pdf).stderr


def test_the_delays_of_a_controller_and_a_valve_are_measured(cell):
    path, times = delays.wiggle(Chain(cell.arms[0]), np.zeros(4)), np.arange(5, 6.5, 0.008)
    measured = np.interp(times - 0.037, 5 + np.arange(len(path)) * TICK, path[:, 0, -1])
    assert delays.controller_lag(5, path, times, measured) == pytest.approx(0.037, abs=0.001)
    with pytest.raises(PoorFit, match="did not follow"):
        delays.controller_lag(5, path, times, 0 * measured)

    changes = [(2 + time + (0.06 if on else 0.02 + time / 500), on) for time, on in delays.valve_events()]
    seal, release = delays.valve_delays(2, changes)
    assert (seal, *release) == pytest.approx((0.06, 0.02, 0.032), abs=0.001)
    with pytest.raises(PoorFit, match="did not let go"):
        delays.valve_delays(2, changes[:-1])


@pytest.mark.slow
def test_calibration_restores_a_cell_whose_camera_was_knocked(wastesort, tmp_path):
    def recovery(*settings):
        short = (
            f"--set={each}" for each in ("seconds=10", "video=false", "faults.encoder_error=0.02", *settings)
        )
        wastesort("sim", "knocked-camera", *short, "--seed=7", "--out", tmp_path)
        report = json.loads((tmp_path / "report.json").read_text())
        return report["recovery"] * (not report["collisions"])

    out = tmp_path / "calibration.yaml"
    finished = wastesort(
        "calibrate",
        "--sim=knocked-camera",
        "--set=video=false",
        "--set=faults.encoder_error=0.02",
        "--out",
        out,
    )
    assert finished.returncode == 0 and "residual" in finished.stdout, finished.stderr
    assert recovery() < 0.4 < 0.75 < recovery(f"calibration={out}")


def test_the_doctor_draws_a_cell_file_and_estimates_its_rate(wastesort, tmp_path):
    finished = wastesort("doctor", "scara", "--out", tmp_path)
    carrying, throwing = map(int, re.findall(r": (\d+)\n", finished.stdout))
    assert (
        finished.returncode == 0 and "100% of the belt" in finished.stdout and 60 < carrying < throwing < 250
    )
    assert cv2.imread(str(tmp_path / "reach.png")).std() > 10


def examine(command, rig):
    with subprocess.Popen([*command, "doctor"], stdout=subprocess.PIPE, text=True) as doctor:
        rig.until(lambda: doctor.poll() is not None)
        return doctor.returncode, [" ".join(line.split()) for line in doctor.stdout]


def test_the_doctor_says_what_a_running_cell_lacks(command, rig, node):
    from rclpy.qos import qos_profile_sensor_data
    from sensor_msgs.msg import Image, JointState

    rig = rig(["inputs=[air_low]"], "2d")
    rig.frame, elsewhere = "their_camera", node.create_publisher(Image, "camera/camera/color/image_raw", 1)
    rig.publishers["belt/joint_states"] = node.create_publisher(
        JointState, "belt/joint_states", qos_profile_sensor_data
    )
    node.create_subscription(JointState, "belt/joint_states", lambda _: None, 10)
    rig.until(lambda: rig.says("no transform"))
    status, lines = examine(command, rig)
    assert status == 1
    for expected in (
        f"fault camera/color/image_raw no publisher: .* there is {elsewhere.topic_name}",
        "fault belt/joint_states QoS does not match for tester",
        "fault inputs/air_low no publisher",
        "ok arm/joint_states",
        "ok arm/joint_trajectory_controller/follow_joint_trajectory",
        "warning planner no transform from 'their_camera' to 'cell'",
    ):
        assert any(re.match(expected, line) for line in lines), lines


@pytest.mark.parametrize(("tilt", "level"), [(0, "ok"), (0.04, "fault")])
def test_the_doctor_sees_from_the_belts_plane_that_the_camera_was_knocked(cell, tilt, level):
    believed = Pinhole(mount := Mount.of(cell.camera), nominal_matrix(cell.camera, 640, 480))
    true = replace(believed, mount=Mount(mount.position, Rotation.from_euler("y", tilt) * mount.turn))
    depth = true.mount.to_optical(true.on_belt(np.dstack(np.meshgrid(range(640), range(480)))))[..., 2]
    depth[200:300, 100:250] -= 0.05
    assert checkup.judge_belt_plane(cell, believed, depth.astype(np.float32)).level == level
