"""A real cell: ros2 launch wastesort_ros cell.launch.py cell:=my-cell.yaml

It starts stopped and at reduced speed. The drivers of the camera, encoder and arms are started apart from it.
"""

from launch import LaunchDescription

from wastesort_ros.nodes.launching import SORTING, TRUTH, describe


def generate_launch_description() -> LaunchDescription:
    return describe(
        ("perception", "planner", "valve", "monitor"),
        (*SORTING, "ledger", "page_host", "page_port"),
        perception=("true", "false if another machine or another detector does that", TRUTH),
    )
