"""What a piece of work costs, and how a whole command is measured."""

import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from wastesort_ros.errors import InputError
from wastesort_ros.wiring.processes import die_with_parent

FIRST_LOOK, LONGEST_LOOK = 0.01, 0.2  # s between readings of memory
QUICK = 2.0  # s; a command that takes less is run three times


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the peak of resident memory


@dataclass(frozen=True)
class Row:
    work: str
    input: str
    cost: Cost
    peers: Mapping[str, Cost] = field(default_factory=dict)
    note: str = ""


def megabytes(processes: Iterable[psutil.Process]) -> float:
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def _once(command: Sequence[str], good: Sequence[int]) -> Cost:
    readings, has_ended = [0.0], threading.Event()

    def watch(root: psutil.Process) -> None:
        pause = FIRST_LOOK
        with suppress(psutil.NoSuchProcess):
            while not has_ended.wait(pause := min(1.1 * pause, LONGEST_LOOK)):
                readings.append(megabytes([root, *root.children(recursive=True)]))

    with tempfile.TemporaryFile("w+", errors="replace") as complaints:
        began = time.perf_counter()
        with subprocess.Popen(
            command,
            stdout=subprocess.DEVNULL,
            stderr=complaints,
            preexec_fn=lambda: die_with_parent(signal.SIGTERM),
        ) as process:
            threading.Thread(target=watch, args=[psutil.Process(process.pid)], daemon=True).start()
            try:
                status, seconds = process.wait(), time.perf_counter() - began
            finally:  # an interrupted one must end before its folder is removed
                process.terminate()
                process.wait()
        has_ended.set()
        complaints.seek(0)
        if "Traceback" in (said := complaints.read()) or status not in good:  # a crash also gives status 1
            cause = said.strip().rpartition("\n")[2].removeprefix("wastesort: ")
            raise InputError(f"`{command[4]}` ended with status {status}: {cause}")
    return Cost(seconds, max(readings))


def of_command(
    *words: object, out: Path | None = None, module: str = "wastesort_ros.cli", good: Sequence[int] = (0,)
) -> Cost:
    """From start to exit, with the memory of all its processes together. A quick one gives its median.

    `out` is the folder that it writes, which is removed after each run.
    """
    runs: list[Cost] = []
    while len(runs) < (3 if runs and runs[0].seconds < QUICK else 1):
        runs.append(_once([sys.executable, "-P", "-m", module, *map(str, words)], good))
        if out:
            shutil.rmtree(out, ignore_errors=True)
    return sorted(runs, key=lambda each: each.seconds)[len(runs) // 2]
