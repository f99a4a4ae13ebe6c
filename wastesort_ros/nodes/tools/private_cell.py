"""The perception and planner nodes in a domain of their own, with this process as their camera."""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

import rclpy
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from wastesort_ros import documents
from wastesort_ros.cell import Cell
from wastesort_ros.wiring import bringup, processes

Camera = TypeVar("Camera", bound=Node)


@contextmanager
def private_cell(
    camera: Callable[[Cell, Mapping[str, processes.NodeProcess]], Camera], cell: Cell, model: str, logs: Path
) -> Iterator[Camera]:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wastesort-")))
        documents.write(cell, scratch / "cell.yaml")
        environment = stack.enter_context(bringup.private_domain())
        nodes = bringup.sorting_nodes(str(scratch / "cell.yaml"), model, use_sim_time=False)
        peers = stack.enter_context(processes.running(nodes, environment, scratch, logs))
        os.environ.update(environment)
        rclpy.init(
            args=["--ros-args", "--disable-external-lib-logs"], signal_handler_options=SignalHandlerOptions.NO
        )
        stack.callback(rclpy.try_shutdown)
        node = camera(cell, peers)
        stack.callback(node.destroy_node)
        yield node
