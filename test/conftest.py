import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from wastesort_ros import bringup
from wastesort_ros.cell import load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.vision.pictures import read_picture

DATA = Path(__file__).parent / "data"
SHARED = Path(__file__).resolve().parents[2] / "shared/data"


@pytest.fixture(scope="session", autouse=True)
def ros_environment(tmp_path_factory):
    """Keep every test, and whatever it starts, on loopback in a domain of its own."""
    with bringup.private_domain() as environment:
        os.environ.update(environment, ROS_LOG_DIR=str(tmp_path_factory.mktemp("ros-logs")))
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
    from wastesort_ros.training.yolo import read_yolo_labels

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

    node = rclpy.create_node("tester", context=executor.context)
    executor.add_node(node)
    yield node
    node.destroy_node()


@pytest.fixture
def spin_until(executor):
    def spin(condition, meanwhile=lambda: None):
        deadline, repeat_at = time.monotonic() + 60, 0
        while not condition():
            assert time.monotonic() < deadline, "nothing arrived"
            if time.monotonic() > repeat_at:
                meanwhile()
                repeat_at = time.monotonic() + 0.25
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
