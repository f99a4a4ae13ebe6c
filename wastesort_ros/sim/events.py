"""The faults that a scenario can time, and what a cell should do about each."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import AfterValidator, WithJsonSchema, model_validator

from wastesort_ros.documents import Document
from wastesort_ros.units import Seconds


@dataclass(frozen=True)
class Fault:
    named: str  # words that the diagnostics should then have
    amount: tuple[float, float, float] | None = None  # its least, default and most
    passes: bool = False  # whether sorting should return by itself, once it is over
    waits: bool = False  # whether it begins only when it first has an effect
    stops: bool = False  # whether a person calls `resume` at its end


FAULTS = {
    "camera_dark": Fault("is dark", passes=True),
    "camera_frozen": Fault("frozen", passes=True),
    "camera_lag": Fault("lags", (0, 0.6, 3), passes=True),
    "camera_loss": Fault("frames", (0, 0.5, 1), passes=True),
    "depth_loss": Fault("depth", passes=True),
    "light": Fault("light", (0, 0.5, 10), passes=True),
    "belt_stop": Fault("the belt", passes=True),
    "belt_reverse": Fault("the belt", (0, 0.5, 2), passes=True),
    "belt_surge": Fault("the belt", (0, 2, 5), passes=True),
    "belt_slip": Fault("slips", (0, 0.3, 1), passes=True),
    "cup_blocked": Fault("blocked"),
    "cup_weak": Fault("dropped", (0, 0.1, 1), waits=True),
    "cup_drop": Fault("dropped", waits=True),
    "controller_rejects": Fault("rejected", waits=True, stops=True),
    "controller_aborts": Fault("aborted", waits=True, stops=True),
    "controller_silent": Fault("does not answer", waits=True, stops=True),
    "joints_stale": Fault("joint_states is silent", passes=True),
    "perception_killed": Fault("perception node is silent", waits=True),
    "planner_killed": Fault("planner node is silent", waits=True),
    "stop": Fault("`stop` was called", waits=True, stops=True),
    "large_item": Fault("too large", waits=True),
    "tall_item": Fault("too tall", waits=True),
    "strange_item": Fault("no known class", waits=True),
    "nan_detections": Fault("not a number"),
    "old_detections": Fault(" old"),
    "many_detections": Fault("detections is ignored"),
}


def one_of(choices: list[str]) -> tuple[AfterValidator, object]:
    """Annotate a string with these."""

    def check(value: str) -> str:
        if value not in choices:
            raise ValueError(f"{value!r} is not one of {', '.join(choices)}")
        return value

    return AfterValidator(check), WithJsonSchema({"type": "string", "enum": choices})


class Event(Document):
    fault: Annotated[str, *one_of(list(FAULTS))]
    at: Seconds  # from the start of feeding
    lasts: Seconds = 3
    amount: float | None = None

    @model_validator(mode="after")
    def _check_amount(self) -> Self:
        bounds = FAULTS[self.fault].amount
        if self.amount is not None and not (bounds and bounds[0] <= self.amount <= bounds[2]):
            allowed = f"an amount from {bounds[0]} to {bounds[2]}" if bounds else "no amount"
            raise ValueError(f"{self.fault} takes {allowed}")
        return self

    @property
    def size(self) -> float:
        """Its amount, or else its fault's default."""
        return (FAULTS[self.fault].amount or (1, 1))[1] if self.amount is None else self.amount

    @property
    def end(self) -> float:
        return self.at + self.lasts
