"""The package as built by colcon and started by `ros2 launch`, where those are installed."""

import ast
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from xml.etree import ElementTree

import pytest
import yaml
from lifecycle_msgs.srv import GetState
from rcl_interfaces.srv import GetParameters

from wastesort_ros import shipped
from wastesort_ros.cell import load_cell
from wastesort_ros.monitor.rviz import write_layout

ROOT = shipped.root()
# The packages that supply modules of another name.
SUPPLIERS = {"cv2": "opencv", "PIL": "pil", "moveit": "moveit_py", "pydantic_core": "pydantic"}


def test_every_module_that_the_cell_imports_is_a_declared_dependency():
    declared = {
        each.text.removeprefix("python3-")
        for each in ElementTree.parse(ROOT / "package.xml").iter("exec_depend")
    }
    declared |= set(
        re.findall(r"^\w+", (ROOT / "requirements.txt").read_text().replace("-", "_"), re.MULTILINE)
    )
    imported = set()
    for path in [*ROOT.glob("wastesort_ros/**/*.py"), *ROOT.glob("launch/*.py")]:
        for each in (
            ast.walk(ast.parse(path.read_text())) if not {"networks", "training"} & set(path.parts) else ()
        ):
            if isinstance(each, ast.Import | ast.ImportFrom):
                imported.add((getattr(each, "module", None) or each.names[0].name).partition(".")[0])
    needed = {SUPPLIERS.get(name, name) for name in imported - sys.stdlib_module_names}
    assert needed - declared == {"wastesort_ros"}


def test_the_rviz_layout_has_stock_displays_and_a_path_for_each_arm(tmp_path):
    write_layout(cell := load_cell("two-scaras", ["frame=line"]), tmp_path / "layout")
    view = yaml.safe_load((tmp_path / "layout").read_text())["Visualization Manager"]
    assert view["Global Options"]["Fixed Frame"] == "line"
    assert all(each["Class"].startswith("rviz_default_plugins/") for each in view["Displays"])
    paths = [each["Topic"]["Value"] for each in view["Displays"] if each["Class"].endswith("/Path")]
    assert paths == [f"{arm.name}/planned_path" for arm in cell.arms]


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    if not (shutil.which("ros2") and shutil.which("colcon")):
        pytest.skip("needs ros2launch and colcon")
    folder = tmp_path_factory.mktemp("workspace")
    shutil.copytree(
        ROOT, folder / "src/wastesort_ros", ignore=shutil.ignore_patterns(".*", "runs", "__pycache__")
    )
    subprocess.run(["colcon", "build"], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
def launch(workspace, tmp_path):
    """Return a function that starts a launch file, and gives its process. Its output is in `log`."""
    with ExitStack() as stack:

        def stop(process):
            process.send_signal(signal.SIGINT)
            process.wait(30)

        def start(name, *arguments, **environment):
            script = f"unset WASTESORT_CHECKOUT; . {workspace}/install/local_setup.bash; "
            script += 'exec ros2 launch wastesort_ros "$@"'
            with (log := tmp_path / "launch.log").open("w") as output:
                process = subprocess.Popen(
                    ["bash", "-c", script, "-", f"{name}.launch.py", *arguments],
                    stdout=output,
                    stderr=output,
                    stdin=subprocess.DEVNULL,
                    env=os.environ | environment,
                    cwd=tmp_path,
                    # A shell's background job ignores it, and so would the launch, which then never ends.
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                )
            process.log = log
            stack.callback(stop, process)
            return process

        yield start


@pytest.fixture
def ask(node, spin_until):
    def call(kind, service, **fields):
        spin_until((client := node.create_client(kind, service)).service_is_ready)
        answers = []
        spin_until(
            lambda: any(each.done() for each in answers),
            lambda: answers.append(client.call_async(kind.Request(**fields))),
        )
        return next(each.result() for each in answers if each.done())

    return call


def test_the_simulation_sorts_in_a_namespace(launch, tmp_path):
    (tmp_path / "short.yaml").write_text(
        "{format_version: 1, cell: scara, seconds: 6, belt_speed: 0.3,"
        " feed: {metal: 30, paper: 30}, criteria: {recovery: 0.6}}"
    )
    process = launch("sim", "scenario:=short.yaml", "namespace:=line", "out:=1", "cell:=scara-throwing")
    assert process.wait(300) == 0 and "[ERROR]" not in process.log.read_text()
    assert json.loads((tmp_path / "1/report.json").read_text())["passed"]


def test_a_real_cell_starts_active_stopped_and_with_its_parameters(launch, ask, tmp_path):
    (tmp_path / "mine.yaml").write_text("planner: {ros__parameters: {speed: 0.1, dry_run: false}}")
    process = launch("cell", "namespace:=line", "params_file:=mine.yaml", "dry_run:=true", "cell:=ur5e")
    for name in ("perception", "planner", "valve", "monitor"):
        assert ask(GetState, f"/line/{name}/get_state").current_state.label == "active"
    names = ["speed", "dry_run", "start_stopped", "cell"]
    speed, dry_run, stopped, cell = ask(GetParameters, "/line/planner/get_parameters", names=names).values
    assert (speed.double_value, dry_run.bool_value, stopped.bool_value, cell.string_value) == (
        0.1,
        True,
        True,
        "ur5e",
    )
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 0 and "[ERROR]" not in process.log.read_text()


def test_a_real_cell_takes_its_ledger_page_and_classifier(launch, ask, spin_until, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    page = ["page_host:=127.0.0.1", f"page_port:={port}"]
    process = launch("cell", "ledger:=shift.sqlite", "classifier:=small-cnn", *page)
    for name in ("perception", "monitor"):
        assert ask(GetState, f"/{name}/get_state").current_state.label == "active"
    (classifier,) = ask(GetParameters, "/perception/get_parameters", names=["classifier"]).values
    assert classifier.string_value == "small-cnn"
    spin_until(lambda: f"live view: http://127.0.0.1:{port}" in process.log.read_text())
    assert (tmp_path / "shift.sqlite").exists()


def test_the_workspace_has_the_command_on_its_path(workspace):
    script = f". {workspace}/install/local_setup.bash; wastesort sim --list"
    environment = os.environ | {"PATH": os.defpath, "WASTESORT_CHECKOUT": ""}
    assert "demo" in subprocess.check_output(["bash", "-c", script], env=environment, text=True).split()


def test_perception_alone_can_wait_to_be_configured(launch, ask):
    launch("perception", "autostart:=false", "use_sim_time:=true", "log_level:=warn")
    assert ask(GetState, "/perception/get_state").current_state.label == "unconfigured"
    assert ask(GetParameters, "/perception/get_parameters", names=["use_sim_time"]).values[0].bool_value


@pytest.mark.parametrize(
    ("argument", "named"),
    [
        ("modle:=x", "did you mean 'model'"),
        ("speed:=3", "speed"),
        ("cell:=absent.yaml", "no cell 'absent.yaml'"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(launch, argument, named):
    process = launch("cell", argument)
    assert process.wait(60) != 0 and named in process.log.read_text()


def test_rviz_loads_the_layout_and_hears_the_cell(launch, node, spin_until):
    if not (shutil.which("rviz2") and shutil.which("Xvfb")):
        pytest.skip("needs rviz2 and Xvfb")
    words, environment = [shutil.which("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"], {"PATH": os.defpath}
    with (
        subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=environment) as screen,
        ExitStack() as stack,
    ):
        stack.callback(screen.terminate)
        process = launch(
            "cell", "namespace:=line", "rviz:=true", DISPLAY=f":{screen.stdout.readline().strip()}"
        )
        for topic in ("markers", "robot_description", "arm/planned_path", "detections/image", "tf"):
            spin_until(lambda topic=topic: node.count_subscribers(f"/line/{topic}"))
        assert "[ERROR]" not in process.log.read_text()
