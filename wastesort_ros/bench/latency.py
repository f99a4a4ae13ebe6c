"""Time frames through the running nodes, from an image in to each answer out."""

import time
from collections.abc import Iterator

import numpy as np
import psutil

from wastesort_ros import shipped
from wastesort_ros.bench.costs import Cost, Row, megabytes
from wastesort_ros.bench.inputs import Inputs, Load
from wastesort_ros.cell import load_cell
from wastesort_ros.errors import CellError
from wastesort_ros.nodes.tools.private_cell import private_cell
from wastesort_ros.nodes.tools.stopwatch import ANSWERS, Stopwatch

PATIENCE, START_PATIENCE = 3.0, 60.0  # s for the nodes to answer a frame, and their first
WARM_UP = 10  # frames


def time_nodes(inputs: Inputs, load: Load, model: str) -> Iterator[Row]:
    """Yield the start of new nodes, then a row for each answer, with the memory of the nodes that make it."""
    began, times, memories = time.perf_counter(), [], []
    with private_cell(Stopwatch, load_cell(shipped.DEFAULT_CELL), model, inputs.new_path()) as watch:
        perception, planner = (psutil.Process(each.process.pid) for each in watch.peers.values())
        while np.isnan(watch.time_frame(np.zeros((8, 8, 3), np.uint8), None, 0.1)).any():
            if time.perf_counter() > began + START_PATIENCE:
                raise CellError("the nodes do not answer")
        start = Cost(time.perf_counter() - began, megabytes([perception, planner]))
        time.sleep(0.5)  # perception looks for a reliable camera five times a second
        for picture, heights in inputs.frames(load):
            times.append(watch.time_frame(picture, heights, PATIENCE))
            memories.append([megabytes([perception]), megabytes([perception, planner])])

    yield Row("start, to the first targets", "", start)
    by_answer = zip(ANSWERS, np.transpose(times[WARM_UP:] or times), np.max(memories, 0), strict=True)
    for topic, seconds, memory in by_answer:
        note = f"99th percentile {1000 * np.nanpercentile(seconds, 99):.0f} ms"
        if lost := np.isnan(seconds).sum():
            note += f"; {lost} of {len(seconds)} lost"
        yield Row(f"image to {topic}", str(load), Cost(np.nanmedian(seconds), memory), note=note)
