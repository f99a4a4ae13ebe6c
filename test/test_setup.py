"""The first start sets up once, and an interrupted one recovers."""

import importlib
import os
import subprocess
from pathlib import Path

import pytest
import yaml

CHECKOUT = Path(__file__).parent.parent


@pytest.fixture
def runner(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT)
    return importlib.import_module("bootstrap.runner")


def finishing_step(runner, calls):
    def finish(setup):
        calls.append(sorted(path.name for path in setup.prefix.glob("*")))
        setup.prefix.mkdir(exist_ok=True)
        setup.pending_stamp.write_text("")

    return runner.Step("finishing", finish)


def test_a_second_start_does_no_work(runner, tmp_path):
    calls = []
    for _ in range(2):
        runner.ensure_environment(tmp_path / "env", [finishing_step(runner, calls)])
    assert len(calls) == 1


def test_an_interrupted_start_is_redone_from_a_clean_folder(runner, tmp_path):
    def interrupted(setup):
        setup.prefix.mkdir()
        (setup.prefix / "half-written").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        runner.ensure_environment(tmp_path / "env", [runner.Step("installing", interrupted)])
    calls = []
    runner.ensure_environment(tmp_path / "env", [finishing_step(runner, calls)])
    assert calls == [[]]
    assert (tmp_path / "env/activate.sh").exists()


def test_a_failed_step_is_named_with_its_output(runner, tmp_path):
    step = runner.Step("installing things", lambda setup: setup.call("sh", "-c", "echo no route; exit 7"))
    with pytest.raises(runner.SetupError, match=r"(?s)installing things.*status 7.*no route"):
        runner.ensure_environment(tmp_path / "env", [step])


def test_set_up_reads_the_environment_file_as_yaml_does(runner):
    *conda, pypi = yaml.safe_load((CHECKOUT / "environment.yml").read_text())["dependencies"]
    assert importlib.import_module("bootstrap.packages").read_requirements() == (conda, pypi["pip"])


@pytest.mark.skipif("WASTESORT_CHECKOUT" not in os.environ, reason="outside ./run it would install 10 GB")
@pytest.mark.slow
def test_micromamba_is_fetched_where_it_is_missing(runner, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "scratch").mkdir()
    with (tmp_path / "log").open("w") as log:
        setup = runner.Setup(tmp_path / "env", log, log)
        program = importlib.import_module("bootstrap.micromamba").find_micromamba(setup)
    assert subprocess.check_output([program, "--version"], text=True).startswith("2.")


def test_run_adds_nothing_to_standard_output_and_keeps_the_folder(tmp_path):
    finished = subprocess.run(
        [CHECKOUT / "run", "pwd"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert (finished.stdout, finished.stderr) == (f"{tmp_path}\n", "")
