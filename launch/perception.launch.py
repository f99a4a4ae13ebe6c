"""Perception alone, such as on the camera's machine: ros2 launch wastesort_ros perception.launch.py"""

from collections.abc import Mapping

from launch import LaunchDescription

from wastesort_ros.nodes.launching import Given, Nodes, describe, is_true


def plan(given: Given, asked: Nodes, *_: object) -> tuple[Nodes, Mapping[str, str]]:
    """The monitor is only for RViz here, since the planner's machine has its own."""
    return asked if is_true(given["rviz"]) else {"perception": asked["perception"]}, {}


def generate_launch_description() -> LaunchDescription:
    return describe(("perception", "monitor"), ("autostart", "cell", "model", "device"), plan)
