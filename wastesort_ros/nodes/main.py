"""Run one node in this process."""

import importlib

import rclpy
from rclpy.signals import SignalHandlerOptions


def run_node(name: str, ros_arguments: list[str]) -> None:
    # The command's own signal handlers unwind the stack, which releases files and shared memory.
    rclpy.init(args=ros_arguments, signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = getattr(importlib.import_module(f"wastesort_ros.nodes.{name}"), f"{name.title()}Node")()
        try:
            node.run()
        finally:
            node.destroy_node()
    finally:
        rclpy.try_shutdown()
