"""Whole runs with faults, several to a run. Each shipped `fault-` scenario has one of them alone."""

import json
import re
from collections import Counter

import pytest
from rosbags.highlevel import AnyReader


def simulate(wastesort, out, *options, scenario="fault-stop", **settings):
    changes = (f"--set={key}={json.dumps(value)}" for key, value in settings.items())
    finished = wastesort("sim", scenario, "--seed=7", "--set=video=false", *changes, *options, "--out", out)
    assert finished.returncode in (0, 1), finished.stderr
    return json.loads((out / "report.json").read_text())


@pytest.mark.parametrize(
    "faults",
    [
        {"camera_dark": 3, "camera_frozen": 9, "belt_stop": 15, "belt_slip": 21},
        {"stop": 4, "controller_aborts": 9, "many_detections": 14, "joints_stale": 17},
        pytest.param({"cup_drop": 5, "cup_blocked": 18}, marks=pytest.mark.slow),
        pytest.param({"tall_item": 1, "perception_killed": 9, "planner_killed": 16}, marks=pytest.mark.slow),
    ],
    ids=["camera and belt", "arm", "cup", "nodes"],
)
def test_the_cell_is_safe_and_names_each_fault(wastesort, tmp_path, faults):
    events = [{"fault": fault, "at": at, "lasts": 2} for fault, at in faults.items()]
    report = simulate(
        wastesort, tmp_path, events=events, seconds=25, criteria={"purity": 0.9, "recovery": 0.3}
    )
    assert report["passed"] and not report["incidents"], report["checks"]
    assert all(
        each["named_after"] is not None and each["sorting_after"] is not None for each in report["faults"]
    )


def test_each_unsorted_item_has_its_cause_and_picture_and_the_bag_replays(wastesort, tmp_path):
    box = {"form": "box", "size": [0.12, 0.09, 0.04]}
    placed = [
        {"label": "glass", "at": 0},
        {"label": "cardboard", "at": 1, **box, "mass": 1.9},
        {"label": "cardboard", "at": 3.5, "form": "box", "size": [0.2, 0.15, 0.22], "mass": 0.3},
        {"label": "cardboard", "at": 6, **box},
    ]
    events = [{"fault": "camera_dark", "at": 6.3, "lasts": 5}]
    report = simulate(wastesort, tmp_path, "--record", feed={}, items=placed, events=events, seconds=6)
    assert [each["cause"] for each in report["items"]] == [None, "dropped", "out of reach", "unseen"]
    assert 0.03 < report["latencies"]["detections_3d"][0] <= report["latencies"]["grasp_targets"][0]
    page = (tmp_path / "report.html").read_text()
    assert len(re.findall("data:image/jpeg", page)) == 3 and "data:image/svg+xml" in page

    with AnyReader([tmp_path / "recording"]) as bag:
        counts = Counter(bag.deserialize(data, each.msgtype).__msgtype__ for each, _, data in bag.messages())
    assert (
        counts["sensor_msgs/msg/Image"] > 14 * report["sim_seconds"]
        and counts["vision_msgs/msg/Detection3DArray"]
    )
    assert wastesort("replay", tmp_path / "recording", "--out", tmp_path / "again").returncode == 0
    targets = [
        json.loads(line)["label"] for line in (tmp_path / "again/targets.jsonl").read_text().splitlines()
    ]
    assert {"glass", "cardboard"} <= set(targets)
