"""The wheel, installed in a venv that has only the base requirements, and run from another folder."""

import json
import os
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import packages_distributions
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wastesort_ros import extras

CHECKOUT = Path(__file__).parent.parent
PICTURE = CHECKOUT / "test/data/simulated.jpg"
HIDE_OPTIONAL_MODULES = f"""
import sys
from importlib.machinery import PathFinder

class Finder(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        hidden = name in {set().union({"gz", "pinocchio"}, *extras.MODULES.values())} or (
            "." not in name and name.endswith({extras.ROS_ENDINGS})
        )
        return None if hidden else super().find_spec(name, path, target)

sys.meta_path[sys.meta_path.index(PathFinder)] = Finder
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Built through an sdist, from a copy that is then removed. The venv borrows this Python's packages."""
    folder = tmp_path_factory.mktemp("with a space")
    source, prefix = folder / "source", folder / "venv"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "install", "log", "runs")
    shutil.copytree(CHECKOUT, source, ignore=unwanted)
    subprocess.run(["chmod", "-R", "u+w", source], check=True)
    subprocess.run([sys.executable, "setup.py", "-q", "sdist", "--formats=tar"], cwd=source, check=True)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-index", "--no-deps", "--no-cache-dir"]
    sdist = next(source.glob("dist/*.tar"))
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", sdist], cwd=folder, check=True)
    shutil.rmtree(source)

    venv.create(prefix, symlinks=True)
    wheel, environment = next(folder.glob("*.whl")), os.environ | {"PYTHONPATH": ""}
    subprocess.run(
        [*pip, "--python", prefix / "bin/python", "install", *offline, wheel], env=environment, check=True
    )
    site = Path(sysconfig.get_path("purelib", "venv", {"base": prefix}))
    (site / "hide.py").write_text(HIDE_OPTIONAL_MODULES)
    (site / "borrowed.pth").write_text("\n".join([*sys.path, "import hide"]))
    (site / "package.xml").write_text("<package><version>0</version></package>")  # as another package's
    return prefix


@pytest.fixture
def installed(prefix, tmp_path):
    def run(*arguments, program="wastesort"):
        return subprocess.run(
            [prefix / "bin" / program, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": "", "XDG_CACHE_HOME": str(tmp_path)},
            capture_output=True,
            text=True,
        )

    return run


def test_the_data_and_templates_travel_with_the_package(installed, prefix):
    program = (
        "import wastesort_ros.shipped as s; print(s.root()); print(s.Path(s.__file__).parent / 'templates')"
    )
    share, templates = map(Path, installed("-c", program, program="python").stdout.splitlines())
    assert share.is_relative_to(prefix) and templates.is_relative_to(prefix)
    for copy, original in [
        (templates, CHECKOUT / "wastesort_ros/templates"),
        *((share / name, CHECKOUT / name) for name in ("config", "models")),
    ]:
        assert {path.relative_to(copy) for path in copy.rglob("*")} == {
            path.relative_to(original) for path in original.rglob("*")
        }


def test_the_version_is_that_of_the_ros_package(installed, prefix):
    version = ElementTree.parse(CHECKOUT / "package.xml").findtext("version")
    assert installed("--version").stdout == f"wastesort {version}\n"
    assert list(prefix.parent.glob(f"wastesort_ros-{version}-*.whl"))


def test_detect_needs_no_extra(installed, tmp_path, detector, frame):
    assert installed("detect", PICTURE, "--out", "found").returncode == 0
    found = json.loads((tmp_path / "found/detections.jsonl").read_text())["detections"]
    assert found and [each["label"] for each in found] == list(detector(frame).labels)


@pytest.mark.parametrize("model", ["effdl-fast", "texture-vote"])
def test_classify_needs_no_extra(installed, detector, model):
    finished = installed("classify", PICTURE, "--model", model, "--json")
    assert finished.returncode == 0, finished.stderr
    assert json.loads(finished.stdout)["label"] in detector.classes


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("train --data . --out model", "train"),
        ("eval --data .", "train"),
        ("export --out model", "train"),
        ("compare --trashnet .", "train"),
        (f"classify {shlex.quote(str(PICTURE))} --model effdl-dino", "train"),
        ("doctor scara", "cell"),
    ],
    ids=lambda words: words.split()[0],
)
def test_a_missing_extra_gives_the_line_to_install(installed, prefix, command, extra):
    finished = installed(*shlex.split(command))
    (line,) = finished.stderr.splitlines()
    python, *words = shlex.split(line.rpartition(": ")[2])
    assert (finished.returncode, Path(python).parent) == (2, prefix / "bin")
    assert words == ["-m", "pip", "install", f"wastesort_ros[{extra}]"]


@pytest.mark.parametrize("command", ["sim demo", "node planner"])
def test_missing_ros_is_named(installed, command):
    finished = installed(*command.split())
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 2 and "needs ROS 2" in line and "docs/commands.md" in line


def test_each_extra_brings_the_modules_that_it_is_advised_for(monkeypatch):
    declared = {}
    monkeypatch.setattr("setuptools.setup", lambda **arguments: declared.update(arguments))
    monkeypatch.chdir(CHECKOUT)
    runpy.run_path("setup.py")
    suppliers = packages_distributions()
    for extra, modules in extras.MODULES.items():
        brought = {canonicalize_name(Requirement(each).name) for each in declared["extras_require"][extra]}
        for module in modules & suppliers.keys():
            assert brought & set(map(canonicalize_name, suppliers[module])), f"[{extra}] lacks {module}"
