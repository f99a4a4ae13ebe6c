"""Perception on one machine and the planner on another."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from wastesort_ros.wiring import topics
from wastesort_ros.wiring.clocks import ClockWatch

ISOLATED = ["unshare", "--map-root-user", "--net"]  # it has no link to this machine's network


def across_two_hosts(folder, skew):
    if missing := [
        tool for tool in ("unshare", "nsenter", "ip", *["faketime"] * bool(skew)) if not shutil.which(tool)
    ]:
        pytest.skip(f"needs {' and '.join(missing)}")
    if subprocess.run(
        [*ISOLATED, *["ip", "link", "add", "name", "one", "type", "veth"]], capture_output=True
    ).returncode:
        pytest.skip("needs network namespaces with veth links")
    script = Path(__file__).with_name("two_hosts.py")
    finished = subprocess.run(
        [*ISOLATED, sys.executable, script, folder, str(skew)], capture_output=True, text=True, timeout=200
    )
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def test_the_planner_picks_what_another_host_sees(tmp_path):
    result = across_two_hosts(tmp_path, 0)
    assert result["picked"] and "clock" not in result["says"]


@pytest.mark.parametrize(
    ("skew", "way"), [(0.04, "ahead of"), pytest.param(-0.04, "behind", marks=pytest.mark.slow)]
)
def test_skew_between_the_hosts_is_reported_and_holds_the_arm(tmp_path, skew, way):
    result = across_two_hosts(tmp_path, skew)
    assert not result["picked"]
    assert any(f"camera_info is {ms} ms {way}" in result["says"] for ms in range(38, 43))


def watch(**delays):
    clocks, now = ClockWatch(), time.time()
    for name, each in delays.items():
        for number, delay in enumerate(each):
            received = now - 0.1 * (len(each) - number)
            clocks.add(getattr(topics, name), received - delay, received)
    return clocks


def test_late_messages_are_not_taken_for_skew():
    assert not watch(ENCODER=[0.2, 0.05, 0.001, 0.08] * 4).faults()
    assert "30 ms behind" in watch(ENCODER=[0.2, 0.05, 0.03, 0.08] * 4).faults()[0]


def test_a_detectors_clock_matters_only_if_the_cameras_is_not_known():
    assert watch(DETECTIONS_3D=[-0.5] * 16).faults()
    clocks = watch(DETECTIONS_3D=[-0.5] * 16, CAMERA_INFO=[0.001] * 16)
    assert not clocks.faults() and "500 ms ahead" in clocks.warnings()[0]
