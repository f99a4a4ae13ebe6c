"""Start feeding once the nodes answer, end a run in which one falls silent, and tell how it is going."""

import json
import time
from pathlib import Path

from wastesort_ros.errors import CellError
from wastesort_ros.sim.simulation import Simulation

NODES = ("perception", "planner")
MAX_SILENCE = 5.0  # simulated s without an answer to the camera's frames


class Watchdog:
    """`patience` is in wall seconds from its making. `progress` is a file's path, or empty."""

    def __init__(self, simulation: Simulation, patience: float, progress: str) -> None:
        self._simulation, self._progress = simulation, progress
        self._deadline, self._shown_at = time.monotonic() + patience, 0.0

    def check(self, heard_at: dict[str, float], are_arms_driven: bool) -> None:
        """`heard_at` is when each node last answered a frame."""
        simulation = self._simulation
        if simulation.started and simulation.scenario.events:  # they may silence a node
            return
        silent = [node for node in NODES if simulation.now - heard_at.get(node, -MAX_SILENCE) >= MAX_SILENCE]
        if not silent and are_arms_driven:
            simulation.start_feeding()
        elif simulation.started or time.monotonic() > self._deadline:
            raise CellError(f"the {silent[0] if silent else 'planner'} node does not answer")

    def show_progress(self) -> None:
        """Whoever reads the file also kills and restarts the nodes that it lists as down."""
        simulation, self._shown_at = self._simulation, time.monotonic()
        if self._progress:
            down = [node for node in NODES if simulation.timeline.strikes(f"{node}_killed")]
            progress = simulation.progress() | {"down": down, "written": self._shown_at}
            (partial := Path(f"{self._progress}.part")).write_text(json.dumps(progress))
            partial.replace(self._progress)

    def keep_showing(self) -> None:
        """Call during long work after the run, which the file's reader would take for a stall."""
        if time.monotonic() > self._shown_at + 1:
            self.show_progress()
