"""Start the simulated cell's nodes, watch over them and return the report."""

import json
import os
import re
import shlex
import shutil
import signal
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from wastesort_ros import documents
from wastesort_ros.cell import Cell, calibrated
from wastesort_ros.errors import CellError, InputError
from wastesort_ros.monitor.ledger import review
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.sim.feed import items
from wastesort_ros.sim.judging import reports
from wastesort_ros.sim.judging.score import Report
from wastesort_ros.sim.scenario import Scenario
from wastesort_ros.vision.runtime import ModelFolder
from wastesort_ros.wiring import bringup, processes

POLL = 0.05  # s
MAX_START = 300.0  # wall s for the sim node to generate its items and load Gazebo
MAX_STALL = 45.0  # wall s for a batch of steps


def check(scenario: Scenario, cell: Cell, model: str, gui: bool) -> None:
    """Refuse at once what the nodes would refuse after starting."""
    for arm in cell.arms:
        ArmMoves(cell, arm, valve_is_known=True)
    items.check_feed(scenario, cell.belt.width)
    labels = ModelFolder(scenario.classifier or model).card.labels
    if unknown := [label for label in cell.materials if label not in labels]:
        raise InputError(
            f"the cell has a bin for {unknown[0]!r}, but the model knows only {', '.join(labels)}"
        )
    if gui and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise InputError("--gui needs a screen, and DISPLAY is not set")


def write_inputs(scenario: Scenario, cell: Cell, scratch: Path) -> tuple[str, str]:
    """Return a scenario file for the sim node, and a cell file for the others."""
    world, told, scenario_file = (scratch / f"{name}.yaml" for name in ("world", "cell", "scenario"))
    photos = scenario.photos and str(Path(scenario.photos).absolute())
    documents.write(cell, world)
    documents.write(calibrated(cell, Path(scenario.calibration)) if scenario.calibration else cell, told)
    documents.write(scenario.model_copy(update={"cell": str(world), "photos": photos}), scenario_file)
    return str(scenario_file), str(told)


def _clear_ledger(path: Path) -> None:
    """An earlier run's is set aside if someone has corrected items in it."""
    if path.exists() and path.stat().st_size and review.corrections(path):
        path.rename(
            path.with_stem(time.strftime("ledger-%Y%m%d-%H%M%S", time.localtime(path.stat().st_mtime)))
        )
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def clear(out: Path, record: bool) -> None:
    """A run that breaks off must not leave an earlier verdict standing."""
    for name in reports.FILES:
        (out / name).unlink(missing_ok=True)
    _clear_ledger(out / bringup.LEDGER)
    if record and (bag := out / reports.BAG).exists():
        if {path.name for path in bag.iterdir()} - {"metadata.yaml", f"{reports.BAG}.mcap"}:
            raise InputError(f"{bag} holds more than an earlier recording, and would be replaced")
        shutil.rmtree(bag)


def run_scenario(
    scenario: Scenario,
    cell: Cell,
    model: str,
    out: Path,
    gui: bool = False,
    show: Callable[[dict[str, float]], None] = lambda _: None,
    motion: str = "builtin",
    record: bool = False,
    announce: Callable[[str], None] | None = None,
) -> Report:
    """The live view is served only if there is an `announce` to take its address."""
    check(scenario, cell, model, gui)
    clear(out, record)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wastesort-")))
        environment = stack.enter_context(bringup.private_domain())
        logs = out / "logs"
        progress = scratch / "progress.json"
        nodes = bringup.simulated_cell(*write_inputs(scenario, cell, scratch), model, out, gui)
        nodes["sim"].update(progress=str(progress), record=record)
        nodes["perception"]["classifier"] = scenario.classifier or ""
        nodes["planner"]["motion"], nodes["monitor"]["page"] = motion, bool(announce)
        peers = stack.enter_context(processes.running(nodes, environment, scratch, logs)).copy()
        (logs / "ros.env").write_text(
            "".join(f"export {key}={shlex.quote(value)}\n" for key, value in environment.items())
        )

        sim, deadline, last = peers.pop("sim"), time.monotonic() + MAX_START, ""
        while sim.process.poll() is None:
            processes.check_alive(peers)
            if announce and (found := re.search(r"live view: (.+)\n", peers["monitor"].log.read_text())):
                announce(found[1])
                announce = None
            if progress.exists() and (latest := progress.read_text()) != last:
                deadline, last, state = time.monotonic() + MAX_STALL, latest, json.loads(latest)
                for name in set(state["down"]) & set(peers):
                    peers.pop(name).signal(signal.SIGKILL)
                for name in nodes.keys() - {"sim", *peers, *state["down"]}:
                    again = processes.running(
                        {name: nodes[name]}, environment, scratch, logs / f"from-{state['seconds']:.0f}s"
                    )
                    peers |= stack.enter_context(again)
                if state["fed"]:
                    show(state)
            if time.monotonic() > deadline:
                raise CellError(f"the sim node has stalled; its log is {sim.log}")
            time.sleep(POLL)
        if sim.process.returncode:
            raise sim.failure()
    return Report.model_validate_json((out / "report.json").read_bytes())
