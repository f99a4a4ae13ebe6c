"""Carry out a sweep's runs, here or on a Dask cluster, and keep each as it ends."""

import os
import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path

import psutil

from wastesort_ros import extras
from wastesort_ros.errors import CellError, InputError, WastesortError
from wastesort_ros.sim.run import run_scenario
from wastesort_ros.sweep.grid import Run

MEMORY_PER_RUN = 2.5e9  # bytes
MAX_JOBS = 32  # each needs a ROS domain of its own
CONNECT_TIMEOUT = 10  # s

_interrupted = threading.Event()


def _end_if_interrupted(_: object) -> None:
    if _interrupted.is_set():
        raise CellError("interrupted")


def _simulate(run: Run) -> tuple[dict[str, bytes], str | None]:
    """Return the run's files, since a worker may not share a disk with the caller, and any error."""
    with tempfile.TemporaryDirectory(prefix="wastesort-") as folder:
        out, error = Path(folder), None
        try:
            run_scenario(run.scenario, run.cell, run.model, out, show=_end_if_interrupted, motion=run.motion)
        except WastesortError as failure:
            error = str(failure).replace(folder, run.name)
        return {
            str(path.relative_to(out)): path.read_bytes() for path in out.rglob("*") if path.is_file()
        }, error


@contextmanager
def local(jobs: int | None) -> Iterator[Executor]:
    extras.require("the simulation", *extras.SIMULATION)
    fitting = min(len(os.sched_getaffinity(0)), psutil.virtual_memory().available // MEMORY_PER_RUN, MAX_JOBS)
    executor = ThreadPoolExecutor(jobs or max(int(fitting), 1))
    _interrupted.clear()
    try:
        yield executor
    finally:
        _interrupted.set()
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler at {address}: {error}") from error
    with client:
        yield client.get_executor(pure=False)


def _keep(files: dict[str, bytes], folder: Path) -> None:
    """A kill leaves the whole folder or none of it."""
    partial = folder.with_name(f".{folder.name}")
    for each in (partial, folder):
        shutil.rmtree(each, ignore_errors=True)
    for name, content in files.items():
        (partial / name).parent.mkdir(parents=True, exist_ok=True)
        (partial / name).write_bytes(content)
    if files:
        partial.rename(folder)


def carry_out(runs: Sequence[Run], executor: Executor, folder: Path) -> Iterator[tuple[Run, str | None]]:
    """Yield each run as it ends, with its error if it gave no report."""
    futures = {executor.submit(_simulate, run): run for run in runs}
    for future in as_completed(futures):
        run, (files, error) = futures.pop(future), future.result()
        _keep(files, folder / run.name)
        yield run, error
