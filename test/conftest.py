import itertools
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from wastesort_ros import documents
from wastesort_ros.cell import load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.vision.pictures import read_picture
from wastesort_ros.wiring import bringup, processes

pytest_plugins = ["missing_packages"]

DATA = Path(__file__).parent / "data"
SHARED = Path(__file__).resolve().parents[2] / "shared/data"


@pytest.fixture(scope="session", autouse=True)
def ros_environment(tmp_path_factory):
    """Keep every test, and whatever it starts, on loopback in a domain of its own."""
    with bringup.private_domain() as environment:
        folder = str(tmp_path_factory.mktemp("ros"))
        os.environ.update(environment, ROS_LOG_DIR=folder, XDG_STATE_HOME=folder, XDG_DATA_HOME=folder)
        yield environment


@pytest.fixture(scope="session")
def cell():
    return load_cell("scara")


@pytest.fixture(scope="session")
def detector():
    from wastesort_ros import Detector

    return Detector("effdl-fast")


@pytest.fixture
def frame():
    """A simulated camera frame that no model was trained on."""
    return read_picture(DATA / "simulated.jpg")


@pytest.fixture
def frame_truth():
    """Its boxes in pixels, and their labels."""
    from wastesort_ros.training.data.yolo import read_yolo_labels

    boxes, labels = read_yolo_labels(
        DATA / "simulated.txt", ["cardboard", "glass", "metal", "paper", "plastic", "trash"]
    )
    return boxes * [640, 480, 640, 480], labels


@pytest.fixture
def shared_data():
    if not SHARED.is_dir():
        pytest.skip("needs the real photos in ../shared/data")
    return SHARED


@pytest.fixture(scope="session")
def command():
    return [sys.executable, "-m", "wastesort_ros.cli"]


@pytest.fixture(scope="session")
def wastesort(command):
    def run(*arguments, **options):
        return subprocess.run(
            [*command, *map(str, arguments)], capture_output=True, text=True, timeout=400, **options
        )

    return run


@pytest.fixture
def executor():
    import rclpy
    from rclpy.executors import SingleThreadedExecutor

    context = rclpy.Context()
    context.init()
    executor = SingleThreadedExecutor(context=context)
    yield executor
    executor.shutdown()
    context.shutdown()


@pytest.fixture
def node(executor):
    import rclpy
    from rclpy.action import ActionClient, ActionServer

    node = rclpy.create_node("tester", context=executor.context)
    executor.add_node(node)
    yield node
    # `destroy_node` leaves actions, and one keeps the node's DDS participant alive until it is collected.
    # Beyond the first 16 of a domain (see config/loopback.xml), two participants never find each other.
    for action in [each for each in node.waitables if isinstance(each, ActionServer | ActionClient)]:
        action.destroy()
    node.destroy_node()


@pytest.fixture
def start_node(ros_environment, tmp_path):
    """Return a function that starts a node in a process of its own. `cell` may be a Cell."""
    with ExitStack() as stack:
        numbers, started = itertools.count(), {}

        def start(name, namespace="", **parameters):
            (folder := tmp_path / f"node-{next(numbers)}").mkdir()
            if not isinstance(parameters.get("cell", ""), str):
                documents.write(parameters["cell"], folder / "cell.yaml")
                parameters["cell"] = str(folder / "cell.yaml")
            running = processes.running({name: parameters}, ros_environment, folder, folder, namespace)
            started[folder] = stack.enter_context(running)[name]
            return started[folder]

        yield start
        processes.check_alive(started)


@pytest.fixture
def rig(start_node, node, executor):
    """Return a function that starts a planner, with the given parameters, and hardware for it."""
    from rig import Rig

    def make(settings=(), detector="3d", cell="scara", **parameters):
        cell = load_cell(cell, settings)
        planner = start_node("planner", cell=cell, **{"use_sim_time": True, **parameters})
        return Rig(node, executor, cell, detector, parameters.get("use_sim_time") is False, planner)

    return make


@pytest.fixture
def spin_until(executor):
    def spin(condition, meanwhile=lambda: None, period=0.25):
        deadline, repeat_at = time.monotonic() + 60, 0
        while not condition():
            assert time.monotonic() < deadline, "nothing arrived"
            if time.monotonic() > repeat_at:
                meanwhile()
                repeat_at = time.monotonic() + period
            executor.spin_once(timeout_sec=0.02)

    return spin


@pytest.fixture(scope="session")
def from_the_hub():
    """Return a function that calls its argument, and skips the test if the hub cannot be reached."""

    def call(load, *arguments):
        try:
            return load(*arguments)
        except InputError as error:
            if "from the Hugging Face hub" not in str(error):
                raise
            pytest.skip(f"needs the Hugging Face hub: {error}")

    return call
