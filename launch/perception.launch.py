"""Perception alone, such as on the camera's machine: ros2 launch wastesort_ros perception.launch.py"""

from collections.abc import Mapping

from launch import LaunchDescription

from wastesort_ros.nodes.launching import PERCEPTION, Given, Nodes, describe, is_true
from wastesort_ros.wiring.parameters import NO_LEDGER


def plan(given: Given, asked: Nodes, *_: object) -> tuple[Nodes, Mapping[str, str]]:
    """The monitor is only for RViz here, since the planner's machine has its own."""
    monitor = {"ledger": NO_LEDGER, "page": False, **asked.pop("monitor")}
    return asked | ({"monitor": monitor} if is_true(given["rviz"]) else {}), {}


def generate_launch_description() -> LaunchDescription:
    return describe(("perception", "monitor"), PERCEPTION, plan)
