"""The nodes of a cell and their loopback network, for the commands and the launch files alike."""

import fcntl
import os
import random
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from wastesort_ros import shipped
from wastesort_ros.errors import CellError

Parameters = dict[str, str | bool | float]

LEDGER = "ledger.sqlite"  # in a run's folder

# The ports of these domains lie below the range that Linux hands out to other programs.
PRIVATE_DOMAINS = range(32, 102)

# The processes keep the cores busy; thread pools on top of that only add delay.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}


def sorting_nodes(cell: str, model: str, use_sim_time: bool) -> dict[str, Parameters]:
    shared: Parameters = {"cell": cell, "use_sim_time": use_sim_time}
    return {"perception": {**shared, "model": model}, "planner": shared}


def simulated_cell(scenario: str, cell: str, model: str, out: Path, gui: bool) -> dict[str, Parameters]:
    """Nothing can be hurt, so the arms start at once and at full speed."""
    nodes = sorting_nodes(cell, model, use_sim_time=True)
    return {
        "sim": {"scenario": scenario, "out": str(out), "gui": gui},
        "perception": nodes["perception"],
        "planner": {**nodes["planner"], "simulated_valves": True, "start_stopped": False, "speed": 1.0},
        "monitor": {"cell": cell, "ledger": str(out / LEDGER)},
    }


def loopback_environment(domain: int) -> dict[str, str]:
    return {
        "ROS_DOMAIN_ID": str(domain),
        "RMW_IMPLEMENTATION": "rmw_fastrtps_cpp",
        "FASTRTPS_DEFAULT_PROFILES_FILE": str(shipped.root() / "config/loopback.xml"),
        # Leave discovery to that profile, and undo whatever points at other machines.
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
        **dict.fromkeys(
            ["ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER", "ROS_LOCALHOST_ONLY", "FASTDDS_ENVIRONMENT_FILE"], ""
        ),
    }


def _free_abandoned_memory() -> None:
    """A killed node leaves 8 MB of shared memory behind. A live one holds the lock beside its segment."""
    for lock in Path("/dev/shm").glob(f"fastrtps_{'[0-9a-f]' * 16}_el"):
        with suppress(OSError), lock.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            lock.with_name(lock.name.removesuffix("_el")).unlink()
            lock.unlink()


@contextmanager
def private_domain() -> Iterator[Mapping[str, str]]:
    """Yield the environment for a ROS domain that nothing else here uses, such as a robot's driver."""
    for domain in random.sample(PRIVATE_DOMAINS, len(PRIVATE_DOMAINS)):
        ports = 7400 + 250 * domain
        with socket.socket(type=socket.SOCK_DGRAM) as claim:
            try:
                claim.bind(("127.0.0.1", ports + 249))  # held for the run, against other runs
                for participant in range(8):
                    with socket.socket(type=socket.SOCK_DGRAM) as unused:
                        unused.bind(("127.0.0.1", ports + 10 + 2 * participant))
            except OSError:
                continue
            if str(domain) != os.environ.get("ROS_DOMAIN_ID"):
                try:
                    yield loopback_environment(domain)
                finally:
                    _free_abandoned_memory()
                return
    raise CellError("every private ROS domain is in use")
