"""Run one ROS 2 node."""

import argparse
import sys
from functools import partial

from wastesort_ros.cli import main
from wastesort_ros.errors import skipped

NAMES = ("perception", "planner", "monitor", "valve", "sim")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--ros-args", nargs=argparse.REMAINDER, default=[], help="as for `ros2 run`")


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.nodes.main import run_node

    run_node(options.name, ["--ros-args", *options.ros_args])
    skipped.clear()  # its log names them; to whatever started the node, an exit status means that it failed


def _as_program(name: str) -> int:
    return main(["node", name, *sys.argv[1:]])


# The programs that `ros2 run wastesort_ros NAME` starts.
perception, planner, monitor, valve, sim = (partial(_as_program, name) for name in NAMES)
