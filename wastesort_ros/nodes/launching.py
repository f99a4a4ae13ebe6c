"""What the launch files share: their arguments, and the nodes that those describe."""

import shutil
import tempfile
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, LogInfo, OpaqueFunction, RegisterEventHandler, Shutdown
from launch.event_handlers import OnShutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from wastesort_ros import shipped
from wastesort_ros.cell import Cell, load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.monitor.rviz import write_layout
from wastesort_ros.wiring import bringup, parameters, topics

TRUTH = ["true", "false", "True", "False"]
# name: default, description, choices
COMMON: dict[str, tuple[str, str, list[str] | None]] = {
    "namespace": ("", "moves the whole cell, its TF included", None),
    "use_sim_time": ("", "follow /clock; by default only the simulation does", ["", *TRUTH]),
    "params_file": ("", "a YAML file of the nodes' parameters; an argument given here overrides it", None),
    "log_level": ("info", "of the nodes", ["debug", "info", "warn", "error", "fatal"]),
    "rviz": ("false", "open RViz", TRUTH),
    "gui": ("false", "open Gazebo's window; only the simulation has one", TRUTH),
}
# The nodes' parameters that are launch arguments too: of any file, and of one that starts the planner.
PERCEPTION = ("autostart", "cell", "model", "classifier", "device")
SORTING = (*PERCEPTION, "motion", "speed", "dry_run")
Given = Mapping[str, str]
Nodes = dict[str, dict[str, Any]]
# Returns the nodes with their parameters, and their environment. The stack closes at shutdown.
Plan = Callable[[Given, Nodes, Path, ExitStack], tuple[Nodes, Mapping[str, str]]]


def is_true(text: str) -> bool:
    return text.lower() == "true"


def _node(name: str, values: dict[str, Any], given: Given, environment: Mapping[str, str]) -> Node:
    return Node(
        package="wastesort_ros",
        executable=name,
        namespace=given["namespace"],
        parameters=[{key: ParameterValue(value, value_type=type(value)) for key, value in values.items()}],
        ros_arguments=["--log-level", given["log_level"]],
        additional_env={**bringup.ONE_THREAD, **environment},
        output="screen",
        # The cell sorts on without a picture of itself, but not without any other part.
        on_exit=None if name == "monitor" else Shutdown(reason=f"the {name} node has ended"),
    )


def _rviz(
    cell: Cell, use_sim_time: bool, given: Given, environment: Mapping[str, str], scratch: Path
) -> Node:
    write_layout(cell, layout := scratch / "cell.rviz")
    return Node(
        package="rviz2",
        executable="rviz2",
        namespace=given["namespace"],
        arguments=["-d", str(layout)],
        parameters=[{"use_sim_time": use_sim_time}],
        remappings=[(f"/{topic}", topic) for topic in (topics.TF, topics.TF_STATIC)],
        additional_env=dict(environment),
    )


def on_hardware(given: Given, asked: Nodes, *_: object) -> tuple[Nodes, Mapping[str, str]]:
    has_perception = is_true(given.get("perception", "true"))
    return {name: values for name, values in asked.items() if has_perception or name != "perception"}, {}


def describe(
    nodes: tuple[str, ...], exposed: tuple[str, ...], plan: Plan = on_hardware, **extra: tuple
) -> LaunchDescription:
    """`exposed` names the nodes' parameters that are launch arguments too. `extra` is as COMMON."""
    fields = {
        name: field for node in nodes[::-1] for name, field in parameters.OF_NODE[node].model_fields.items()
    }
    arguments = COMMON | extra | {name: ("", f"{fields[name].description}", None) for name in exposed}

    def start(context: LaunchContext) -> list[Action]:
        given, stack = context.launch_configurations, ExitStack()
        for name in given.keys() - arguments.keys():  # the others may be those of an including file
            if name in fields or (
                close := get_close_matches(
                    name, [each for each in arguments if abs(len(each) - len(name)) < 3], 1, 0.75
                )
            ):
                fix = "put it in `params_file`" if name in fields else f"did you mean {close[0]!r}?"
                raise InputError(f"there is no launch argument {name!r}; {fix}")
        overrides = {name: given[name] for name in (*exposed, "use_sim_time") if given[name]}
        asked = parameters.for_nodes(nodes, given["params_file"], given["namespace"], overrides)
        scratch = Path(tempfile.mkdtemp(prefix="wastesort-"))
        stack.callback(shutil.rmtree, scratch)
        with stack:
            chosen, environment = plan(given, asked, scratch, stack)
            cells = [
                load_cell(each.get("cell", shipped.DEFAULT_CELL))
                for name, each in chosen.items()
                if name != "sim"
            ]
            if any(cell != cells[0] for cell in cells):
                raise InputError("the nodes were given different cells: set `cell` for all of them")
            actions: list[Action] = [
                _node(name, values, given, environment) for name, values in chosen.items()
            ]
            if is_true(given["rviz"]):
                use_sim_time = any(each.get("use_sim_time") for each in chosen.values())
                actions.append(_rviz(cells[0], use_sim_time, given, environment, scratch))
            if environment:
                actions.insert(0, LogInfo(msg=f"on loopback, in ROS domain {environment['ROS_DOMAIN_ID']}"))
            kept = stack.pop_all()
        return [RegisterEventHandler(OnShutdown(on_shutdown=lambda *_: kept.close())), *actions]

    declared = [
        DeclareLaunchArgument(name, default_value=default, description=description, choices=choices)
        for name, (default, description, choices) in arguments.items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=start)])
