"""`wastesort sweep`."""

import csv
import subprocess
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from wastesort_ros.errors import InputError
from wastesort_ros.sweep import grid, results


@pytest.fixture
def scenario(tmp_path):
    (path := tmp_path / "one can.yaml").write_text(
        "{format_version: 1, cell: scara, seconds: 1, belt_speed: 0.6, video: false,"
        " items: [{label: metal, at: 0, form: can}], criteria: {recovery: 1}}"
    )
    return str(path)


def rows(out):
    return list(csv.DictReader((out / "sweep.csv").open()))


def test_a_killed_sweep_resumes_and_runs_side_by_side_do_not_hear_each_other(
    command, wastesort, scenario, tmp_path
):
    arguments = ["sweep", scenario, "--vary=faults.blind_camera=false,true", "--seeds=2", "--out", tmp_path]
    with subprocess.Popen([*command, *arguments, "--jobs=2"], stderr=subprocess.PIPE, text=True) as sweep:
        assert "4 runs" in sweep.stderr.readline() and "done" in sweep.stderr.readline()
        sweep.kill()
    kept = {path: path.stat().st_mtime_ns for path in tmp_path.glob("runs/[!.]*/report.json")}

    finished = wastesort(*arguments, "--jobs=2")
    assert finished.returncode == 1 and f"of which {len(kept)} are done" in finished.stderr
    assert kept and all(path.stat().st_mtime_ns == time for path, time in kept.items())
    found = [(row["faults.blind_camera"], row["seed"], row["recovery"]) for row in rows(tmp_path)]
    assert found == [("false", "0", "1.0"), ("true", "0", "0.0"), ("false", "1", "1.0"), ("true", "1", "0.0")]
    assert cv2.imread(str(tmp_path / "sweep.png")).std() > 10


@pytest.mark.slow
def test_a_sweep_runs_on_a_dask_cluster(wastesort, scenario, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        finished = wastesort(
            "sweep", scenario, "--seeds=1", "--cluster", cluster.scheduler_address, "--out", tmp_path
        )
    assert finished.returncode == 0, finished.stderr
    (row,) = rows(tmp_path)
    assert row["passed"] == "True" and (tmp_path / row["run"] / "report.html").exists()


def test_a_changed_scenario_does_not_reuse_the_old_runs():
    def names(*settings):
        return {
            run.name
            for run in grid.plan("demo", settings, {"clutter": ["0", "0.2"]}, 2, "effdl-fast", "builtin")
        }

    assert len(names()) == 4 and len(names() & names("seed=1")) == 2
    assert not names() & names("planner.min_score=0.7")


def test_a_bad_point_of_the_grid_is_refused_before_any_run():
    assert grid.parse_axis("feed={metal: 5, paper: 1}, {glass: 2}") == (
        "feed",
        ["{metal: 5, paper: 1}", "{glass: 2}"],
    )
    with pytest.raises(InputError, match="belt_speed"):
        grid.plan("demo", [], {"belt_speed": ["0.3", "30"]}, 1, "effdl-fast", "builtin")


def test_the_intervals_are_students_and_text_stays_text(tmp_path):
    run = SimpleNamespace(point=("=1+1", "-2"), name="a")
    fields = dict.fromkeys(results.COLUMNS, 1)
    finished = [(run, SimpleNamespace(**fields | {"picks_per_min": rate})) for rate in (90, 100, 110)]
    assert np.allclose(
        results.summarise(finished)[run.point], [[100, 75.16, 124.84], [1] * 3, [1] * 3], atol=0.01
    )
    results.write_table(["a", "b"], finished, tmp_path / "sweep.csv")
    assert (rows(tmp_path)[0]["a"], rows(tmp_path)[0]["b"]) == ("'=1+1", "-2")
