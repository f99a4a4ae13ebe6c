"""Each node's parameters. Their declarations, their checks and the launch files all come from here.

So does the table in docs/nodes.md: run docs/generate.py after a change.
"""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import ConfigDict, Field

from wastesort_ros import documents
from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError
from wastesort_ros.shipped import DEFAULT_CELL, DEFAULT_MODEL

ROS_OWN = ("use_sim_time", "start_type_description_service", "qos_overrides")
WHILE_STOPPED = ("speed", "dry_run")
CHANGEABLE = (*WHILE_STOPPED, "model")  # all others are fixed once the node has started
NO_LEDGER = "none"


class Parameters(Document):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Managed(Parameters):
    cell: str = Field(DEFAULT_CELL, description="a shipped cell's name, or a cell file")
    autostart: bool = Field(True, description="configure and activate at once, without a lifecycle manager")


class Perception(Managed):
    model: str = Field(DEFAULT_MODEL, description="a shipped model's name, or a model folder")
    classifier: str = Field(
        "", description="a companion or another model, to name the items that `model` finds"
    )
    device: str = Field(
        "cpu", pattern=r"^(cpu|cuda(:\d+)?)$", description="for the model: cpu, cuda or cuda:N"
    )
    threads: int = Field(1, ge=0, le=256, description="for the model; 0 uses every core")


class Planner(Managed):
    motion: Literal["builtin", "moveit"] = Field("builtin", description="what plans the motion")
    start_stopped: bool = Field(True, description="do not move until `resume` is called")
    speed: float = Field(0.3, ge=0.05, le=1, description="the share of the arms' limits to use")
    dry_run: bool = Field(False, description="hover over each item without touching it")
    simulated_valves: bool = Field(
        False, description="throw without `cup.calibrated`; the simulation sets it"
    )


class Monitor(Managed):
    ledger: str = Field(
        "", description=f"the SQLite file, or `{NO_LEDGER}`; by default in the user's data folder"
    )
    picture_budget: int = Field(1000, ge=0, le=10**6, description="MB for the ledger's pictures")
    page: bool = Field(True, description="serve the live view")
    page_host: str = Field(
        "127.0.0.1", min_length=1, description="of the live view; any address but loopback needs the token"
    )
    page_port: int = Field(8642, ge=0, le=65535, description="of the live view; if taken or 0, any free one")


class Sim(Parameters):
    scenario: str = Field("demo", description="a shipped scenario's name, or a scenario file")
    out: str = Field("", description="the folder for the reports; by default runs/SCENARIO")
    gui: bool = Field(False, description="open Gazebo's window")
    record: bool = Field(False, description="write an MCAP bag, as `recording` in that folder")
    progress: str = Field("", description="a file to keep the run's progress in, as JSON")
    patience: float = Field(120.0, ge=1, le=1e6, description="seconds to wait for the other nodes")
    commissioning: bool = Field(False, description="play the board and the person for `wastesort calibrate`")


OF_NODE: dict[str, type[Parameters]] = {
    "perception": Perception,
    "planner": Planner,
    "monitor": Monitor,
    "valve": Managed,
    "sim": Sim,
}
P = TypeVar("P", bound=Parameters)


def check(kind: type[P], node: str, given: Mapping[str, Any]) -> tuple[P, list[str]]:
    """Also return the given names that are another node's, since one file may serve several."""
    names = [name for name in given if name.partition(".")[0] not in ROS_OWN]
    for name in names:
        if not any(name in other.model_fields for other in OF_NODE.values()):
            raise InputError(
                f"the {node} node has no parameter {name!r}; it has {', '.join(kind.model_fields)}"
            )
    own = {name: given[name] for name in names if name in kind.model_fields}
    return documents.validate(kind, own, f"a parameter of the {node} node"), [
        n for n in names if n not in own
    ]


def _read_sections(path: str, namespace: str) -> dict[str, dict[str, Any]]:
    """Return a parameter file's values by node, with "*" for every node. A bare name fits any namespace."""
    sections, own = dict[str, dict[str, Any]](), namespace.strip("/")
    pending = [
        (str(key), content) for key, content in documents.read_mapping(Path(path).expanduser()).items()
    ]
    for key, content in pending:
        if not isinstance(content, dict):
            raise InputError(f"{path}: {key} must be under a node's name and `ros__parameters`")
        pending += [(f"{key}/{inner}", each) for inner, each in content.items() if inner != "ros__parameters"]
        space, _, node = key.strip("/").rpartition("/")
        if "ros__parameters" in content and space in ("", "**", "*", own):
            if node not in OF_NODE and (close := get_close_matches(node, OF_NODE, 1, 0.8)):
                raise InputError(f"{path}: there is no node {node!r}; did you mean {close[0]!r}?")
            sections.setdefault(node.replace("**", "*"), {}).update(content["ros__parameters"] or {})
    return sections


def for_nodes(
    nodes: Iterable[str], path: str, namespace: str, overrides: Mapping[str, str]
) -> dict[str, dict[str, Any]]:
    """Return each node's checked values from a parameter file, if a path is given, and the overrides."""
    sections, values = _read_sections(path, namespace) if path else {}, {}
    for node in nodes:
        kind, own = OF_NODE[node], sections.get(node, {})
        given = {**sections.get("*", {}), **own, **overrides}
        checked, foreign = check(kind, node, given)
        if misplaced := [name for name in foreign if name in own]:
            raise InputError(f"{path}: {misplaced[0]!r} is not a parameter of the {node} node")
        values[node] = checked.model_dump(exclude_unset=True)
        if "use_sim_time" in given:
            values[node]["use_sim_time"] = str(given["use_sim_time"]).lower() == "true"
    return values
