"""The order of the calibration's steps."""

import sys
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Protocol

import numpy as np

from wastesort_ros.commissioning.board import MARKS
from wastesort_ros.commissioning.fit import ArmRecord, BeltFit, Record
from wastesort_ros.commissioning.steps import Step
from wastesort_ros.picking.safety.interlocks import Interlocks

Ask = Callable[[Step], None]  # returns once the person has done it


class Probe(Protocol):
    """Measures one arm."""

    def cup(self) -> np.ndarray: ...
    def time_valve(self) -> tuple[float, tuple[float, float]]: ...
    def time_controller(self) -> float: ...


class Procedure:
    """The caller keeps `record` and `interlocks` up to date, and adds views while it `is_looking`."""

    def __init__(self, record: Record, interlocks: Interlocks) -> None:
        self._record, self._interlocks, self.is_looking = record, interlocks, False

    def run(self, probes: Mapping[str, Probe], ask: Ask) -> None:
        for name, probe in probes.items():
            self.is_looking = is_first = not self._record.arms
            ask(Step("show" if is_first else "carry", name))
            self.is_looking = False
            if is_first:
                BeltFit(self._record)  # a poor one is refused before the slow work by hand
            self._record.arms[name] = self._measure(name, probe, ask)

    def _measure(self, name: str, probe: Probe, ask: Ask) -> ArmRecord:
        arm = ArmRecord()
        for mark in range(len(MARKS)):
            ask(Step("touch", name, mark + 1))
            arm.cups.append(probe.cup())
            arm.encoder.append(self._record.encoder[-1][1])
        ask(Step("press", name))
        arm.delays["seal_time"], arm.delays["release_time"] = probe.time_valve()
        ask(Step("raise", name))
        while reasons := self._interlocks.reasons(monotonic()):
            print(f"The arm may not move, since {'; '.join(reasons)}.", file=sys.stderr)
            ask(Step("raise", name))
        arm.delays["lag"] = probe.time_controller()
        return arm
