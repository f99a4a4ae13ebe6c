"""Whole runs: Gazebo, perception and the planner as separate processes."""

import base64
import io
import json
import os
import re
import shutil
import signal
import socket
import statistics
import subprocess
import time
from collections import Counter
from xml.etree import ElementTree

import av
import psutil
import pytest

from wastesort_ros import shipped
from wastesort_ros.monitor.ledger import store
from wastesort_ros.monitor.ledger.shift import extent, read_shift

SHORT = ["--set", "seconds=16", "--set", "criteria={purity: 0.85, recovery: 0.6}", "--seed", "7"]


def slow(*cases):
    return [pytest.param(each, marks=pytest.mark.slow) for each in cases]


def simulate(wastesort, out, *options, scenario="demo", video=False):
    finished = wastesort("sim", scenario, *SHORT, f"--set=video={video}", *options, "--out", out)
    assert finished.returncode in (0, 1), finished.stderr
    report = json.loads((out / "report.json").read_text())
    assert report["passed"] == (finished.returncode == 0)
    assert (ElementTree.parse(out / "junit.xml").find(".//failure") is None) == report["passed"]
    return report


def test_the_cell_sorts_and_reports(wastesort, tmp_path):
    report = simulate(wastesort, out := tmp_path / "runs: <été> & 'co'", video=True)
    assert report["passed"]
    assert (report["collisions"], report["limit_violations"]) == (0, 0)
    assert report["real_time_factor"] <= 1.001
    assert len({item["bin"] for item in report["items"]} - {None}) == 5
    assert all(item["binned_at"] > item["fed_at"] + 2 for item in report["items"] if item["bin"])
    with store.reading(out / "ledger.sqlite") as database:
        totals = read_shift(database, *extent(database)).totals
        assert database.execute("SELECT count(*) FROM pictures").fetchone()[0] >= totals.seen
    assert totals.seen == len(report["items"])
    assert totals.by_bin == Counter(item["bin"] for item in report["items"] if item["bin"])
    video = base64.b64decode(re.search(r"base64,([^\"]+)", (out / "report.html").read_text())[1])
    frames = [frame.to_ndarray(format="gray") for frame in av.open(io.BytesIO(video)).decode(video=0)]
    assert len(frames) > 7 * report["sim_seconds"] and (frames[20] != frames[80]).mean() > 0.05


@pytest.mark.parametrize(
    ("scenario", "settings", "recovery"),
    [
        ("rush-two-arms", [], 0.55),
        ("clutter", [], 0.45),
        pytest.param("fast-belt", [], 0.4, marks=pytest.mark.slow),
        pytest.param("ur5e", [], 0.3, marks=pytest.mark.slow),
        pytest.param("rush", ["sensors.encoder=false"], 0.4, marks=pytest.mark.slow),
        pytest.param(
            "rush",
            ["speed_changes=[[3, 0.5], [4, 0], [5, 0], [6, 0.4]]", "feed={cardboard: 60, paper: 60}"],
            0.6,
            marks=pytest.mark.slow,
        ),
    ],
    ids=["two arms", "clutter", "fast belt", "ur5e", "no encoder", "a stop"],
)
def test_the_fast_cells_throw_items_into_their_bins(wastesort, tmp_path, scenario, settings, recovery):
    settings = ["seconds=8", "criteria={purity: 0.85}", *settings]
    report = simulate(wastesort, tmp_path, *(f"--set={each}" for each in settings), scenario=scenario)
    assert report["passed"], report["incidents"]
    assert report["recovery"] >= recovery
    assert (
        statistics.median(item["position_error"] for item in report["items"] if item["position_error"])
        < 0.005
    )


@pytest.mark.slow
def test_contaminants_are_taken_out_of_a_stream_of_paper(wastesort, tmp_path):
    bins = "[{label: reject, takes: [metal, plastic], centre: [-0.25, -0.36], size: [0.3, 0.3]}]"
    settings = ["seconds=8", "feed={paper: 90, metal: 25, plastic: 25}", f"arms.0.bins={bins}"]
    report = simulate(wastesort, tmp_path, *(f"--set={each}" for each in settings))
    assert report["passed"] and {item["bin"] for item in report["items"]} == {"reject", None}


def test_a_blinded_camera_sorts_nothing(wastesort, tmp_path):
    report = simulate(wastesort, tmp_path, "--set", "faults.blind_camera=true", "--set", "seconds=6")
    assert not report["passed"] and report["recovery"] == 0
    assert report["items"] and all(item["bin"] is None for item in report["items"])


def test_swapped_bins_lose_purity(wastesort, tmp_path):
    report = simulate(
        wastesort, tmp_path, "--set", "faults.swapped_bins=[metal, plastic]", "--set=seconds=10"
    )
    assert not report["passed"] and report["purity"] < 0.75
    assert {("metal", "plastic"), ("plastic", "metal")} <= {
        (item["label"], item["bin"]) for item in report["items"]
    }


def test_a_planner_that_underrates_the_mass_drops_items(wastesort, tmp_path):
    report = simulate(
        wastesort, tmp_path, "--set", "masses.glass=0.02", "--set", "feed={glass: 40}", "--set", "seconds=8"
    )
    assert report["drops"] >= 2 and not report["passed"]


@pytest.mark.parametrize("victim", ["the command", *slow("Ctrl-C", "planner")])
def test_no_process_is_left_behind(command, tmp_path, victim):
    (tmp_path / "report.json").write_text("from an earlier run")
    arguments = [*command, "sim", "demo", *SHORT, "--out", tmp_path]
    with subprocess.Popen(
        arguments, stderr=subprocess.PIPE, text=True, env={**os.environ, "TMPDIR": str(tmp_path)}
    ) as run:
        assert "fed" in run.stderr.readline()
        children = psutil.Process(run.pid).children(recursive=True)
        nodes = {child.cmdline()[child.cmdline().index("node") + 1]: child for child in children}
        assert set(nodes) == {"sim", "perception", "planner", "monitor"}
        sockets = [each for child in children for each in child.net_connections()]
        assert {each.laddr.ip for each in sockets if each.type == socket.SOCK_STREAM} <= {"127.0.0.1"}
        discovery = [each for each in nodes["planner"].net_connections() if 7400 < each.laddr.port < 32768]
        assert {each.laddr.ip for each in discovery} == {"127.0.0.1"}
        if victim == "Ctrl-C":
            run.send_signal(signal.SIGINT)
        else:
            nodes.get(victim, run).kill()
        message = run.communicate(timeout=60)[1]
    deadline = time.monotonic() + 10
    while any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert run.returncode == {"Ctrl-C": 130, "the command": -9, "planner": 3}[victim]
    assert victim != "planner" or "the planner node was killed by SIGKILL" in message
    assert not (tmp_path / "report.json").exists()


@pytest.mark.parametrize("plugin", ["physics", *slow("sensors", "track-controller", "user-commands")])
def test_a_missing_gazebo_plugin_is_named(wastesort, tmp_path, plugin):
    # A copy of the project whose world asks for a plugin that Gazebo cannot find.
    copy = shutil.copytree(shipped.root() / "wastesort_ros", tmp_path / "copy/wastesort_ros").parent
    for name in ("package.xml", "config", "models"):
        (copy / name).symlink_to(shipped.root() / name)
    world = copy / "wastesort_ros/templates/world.sdf.j2"
    world.write_text(world.read_text().replace(f"gz-sim-{plugin}-system", "absent"))
    environment = {**os.environ, "WASTESORT_CHECKOUT": str(copy), "PYTHONPATH": str(copy)}
    finished = wastesort("sim", "demo", *SHORT, "--out", tmp_path, env=environment, cwd=copy)
    assert finished.returncode == 3
    assert re.search(rf"wastesort: .*gz-sim-{plugin}-system", finished.stderr)
    assert not (tmp_path / "report.json").exists()
