"""The simulated cell: ros2 launch wastesort_ros sim.launch.py scenario:=demo"""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from launch import LaunchDescription

from wastesort_ros import shipped
from wastesort_ros.cli.options import as_changes
from wastesort_ros.errors import InputError
from wastesort_ros.nodes.launching import SORTING, Given, Nodes, describe, is_true
from wastesort_ros.sim.run import check, clear, write_inputs
from wastesort_ros.sim.scenario import load_scenario
from wastesort_ros.wiring import bringup

FOREVER = 1e6  # s


def plan(given: Given, asked: Nodes, scratch: Path, stack: ExitStack) -> tuple[Nodes, Mapping[str, str]]:
    if not all(values.get("use_sim_time", True) for values in asked.values()):
        raise InputError("the simulation needs use_sim_time")
    sim, model = asked["sim"], asked["perception"].get("model", shipped.DEFAULT_MODEL)
    changes = as_changes(cell=asked["planner"].get("cell"), classifier=asked["perception"].get("classifier"))
    scenario, cell = load_scenario(sim.get("scenario", "demo"), changes)
    check(scenario, cell, model, gui := is_true(given["gui"]) or sim.get("gui", False))
    out = Path(sim.get("out", "runs/launch"))
    if any(each.fault.endswith("_killed") for each in scenario.events):
        raise InputError("a scenario that kills a node runs under `wastesort sim` only")
    clear(out, sim.get("record", False))
    nodes = bringup.simulated_cell(*write_inputs(scenario, cell, scratch), model, out, gui)
    nodes["perception"]["classifier"] = scenario.classifier or ""
    if not asked["planner"].get("autostart", True) or asked["planner"].get("start_stopped"):
        nodes["sim"]["patience"] = FOREVER
    sim.pop("use_sim_time", None)  # it is the clock
    for name, values in nodes.items():
        values.update({key: value for key, value in asked[name].items() if key not in ("cell", "scenario")})
    return nodes, {**stack.enter_context(bringup.private_domain()), "XDG_STATE_HOME": str(scratch)}


def generate_launch_description() -> LaunchDescription:
    exposed = (*SORTING, "scenario", "out", "record")
    return describe(("sim", "perception", "planner", "monitor"), exposed, plan)
