"""The simulated cell: ros2 launch wastesort_ros sim.launch.py scenario:=demo"""

from contextlib import ExitStack
from pathlib import Path

from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, LogInfo, OpaqueFunction, RegisterEventHandler, Shutdown
from launch.event_handlers import OnShutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from wastesort_ros import bringup, shipped
from wastesort_ros.sim.scenario import load_scenario


def start_nodes(context: LaunchContext) -> list[Action]:
    given = context.launch_configurations
    scenario, _ = load_scenario(given["scenario"])
    nodes = bringup.simulated_cell(
        given["scenario"], scenario.cell, given["model"], Path(given["out"]), given["gui"].lower() == "true"
    )
    nodes["perception"]["device"] = given["device"]
    claim = ExitStack()
    environment = claim.enter_context(bringup.private_domain())
    return [
        RegisterEventHandler(OnShutdown(on_shutdown=lambda *_: claim.close())),
        LogInfo(msg=f"on loopback, in ROS domain {environment['ROS_DOMAIN_ID']}"),
        *(
            Node(
                package="wastesort_ros",
                executable=name,
                parameters=[
                    {key: ParameterValue(value, value_type=type(value)) for key, value in parameters.items()}
                ],
                additional_env=dict(environment),
                output="screen",
                on_exit=Shutdown(reason=f"the {name} node has ended"),
            )
            for name, parameters in nodes.items()
        ),
    ]


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "scenario", default_value="demo", description="a shipped name or a YAML file"
            ),
            DeclareLaunchArgument(
                "model", default_value=shipped.DEFAULT_MODEL, description="a shipped name or a folder"
            ),
            DeclareLaunchArgument("device", default_value="cpu", description="for the model: cpu or cuda"),
            DeclareLaunchArgument(
                "out", default_value="runs/launch", description="the folder for the reports"
            ),
            DeclareLaunchArgument("gui", default_value="false", description="open Gazebo's window"),
            OpaqueFunction(function=start_nodes),
        ]
    )
