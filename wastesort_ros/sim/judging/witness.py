"""What was heard from the nodes during a run, and the report that follows from it."""

import time
from array import array
from collections import defaultdict
from collections.abc import Container, Iterable

import numpy as np
import psutil

from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.sim.events import FAULTS
from wastesort_ros.sim.judging import score, views
from wastesort_ros.sim.judging.referee import Incident
from wastesort_ros.sim.simulation import Simulation

WARM_UP = 0.2  # of the run, before memory counts


def _growth(samples: array) -> float:
    tenth = len(samples) // 10 + 1
    warm = samples[int(WARM_UP * len(samples)) :]
    return round(float(np.median(warm[-tenth:]) / np.median(warm[:tenth]) - 1), 4)


class Witness:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._own_process = simulation, psutil.Process()
        self._latencies = defaultdict[str, array](lambda: array("f"))  # s from an exposure, by topic
        self._memory = defaultdict[str, array](lambda: array("f"))  # MB, by node
        self.forbidden_moves: list[Incident] = []

    def hear_frame(self, topic: str, stamp: float) -> None:
        exposed = stamp - self._simulation.cell.camera.delay
        self._latencies[topic].append(self._simulation.now - exposed)

    def hear_status(self, node: str, message: str, memory: Iterable[float]) -> None:
        self._simulation.timeline.hear(message)
        self._memory[node].extend(memory)
        if node == "planner":  # the sim node has no diagnostics to be sampled by
            self._memory["sim"].append(self._own_process.memory_info().rss / 1e6)

    def finish(self) -> None:
        """Stop the wall clock, before the slow work on the report."""
        self._ended_at = time.monotonic()

    def _outcomes(
        self, seen: Iterable[tuple[float, Sighting]], listed: Container[str]
    ) -> list[score.Outcome]:
        simulation, all_views, outcomes = self._simulation, views.Views(seen), []
        arms = [robot.moves for robot in simulation.robots]
        for each in (each for each in simulation.conveyor.passengers if each.fed_at is not None):
            own = all_views.of(each)
            outcome = score.outcome(simulation.cell, each, views.position_error(each, own))
            cause = outcome.bin != outcome.wanted_bin and views.cause(
                each, own, listed, simulation.cell, arms
            )
            outcomes.append(outcome.model_copy(update={"cause": cause or None}))
        return outcomes

    def report(self, seen: Iterable[tuple[float, Sighting]], listed: Container[str]) -> score.Report:
        simulation = self._simulation
        assert simulation.started
        seconds, passengers = simulation.now - simulation.started[0], simulation.conveyor.passengers
        rate = seconds / max(self._ended_at - simulation.started[1], 1e-9)
        outcomes = self._outcomes(seen, listed)
        seals = [passengers[each.id].sealed_at for each in outcomes if each.is_right]
        faults = simulation.timeline.outcomes([seal - simulation.started[0] for seal in seals if seal])
        memory = {node: _growth(samples) for node, samples in self._memory.items()}

        def worst(times: Iterable[float | None]) -> float:
            """What never came counts as the whole run."""
            return max((round(seconds, 3) if each is None else each for each in times), default=0)

        stops = [each for each in faults if each.fault == "stop"]
        braking = [round(each, 3) for robot in simulation.robots for each in robot.braking_times]
        extras = {
            "naming_time": worst(each.named_after for each in faults),
            "return_time": worst(each.sorting_after for each in faults if FAULTS[each.fault].passes),
            "braking_time": worst([*braking, *(None for each in stops if each.began_at is None)]),
            "memory_growth": max(memory.values(), default=0),
        }
        referees = {robot.spec.name: robot.referee for robot in simulation.robots}
        made = score.report(
            simulation.scenario, outcomes, referees, self.forbidden_moves, seconds, rate, extras
        )
        latencies = {
            topic: tuple(np.percentile(each, [50, 99, 100]).round(4).tolist())
            for topic, each in self._latencies.items()
        }
        return made.model_copy(
            update={"faults": faults, "latencies": latencies, "memory_growth_by_node": memory}
        )
