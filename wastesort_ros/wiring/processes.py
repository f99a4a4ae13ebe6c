"""Run nodes as child processes that never outlive their parent."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from wastesort_ros.errors import CellError, InputError
from wastesort_ros.wiring.bringup import ONE_THREAD, Parameters

PR_SET_PDEATHSIG = 1
GRACE = 4.0  # s for a node to stop by itself
LOG_TAIL_LINES = 8


def die_with_parent(by: int = signal.SIGKILL) -> None:
    """For `preexec_fn`: the kernel kills the child even if the parent is killed outright."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, by)


@dataclass(frozen=True)
class NodeProcess:
    name: str
    process: subprocess.Popen
    log: Path

    def describe(self) -> str:
        """Return how it has ended, if it has, and the end of its log."""
        if (status := self.process.poll()) is None:
            how = "is running"
        elif status < 0:
            how = f"was killed by {signal.Signals(-status).name}"
        else:
            how = f"exited with status {status}"
        lines = self.log.read_text(errors="replace").splitlines()[-LOG_TAIL_LINES:]
        tail = (f"  | {line[:300]}" for line in lines)
        return "\n".join([f"the {self.name} node {how}; its log is {self.log}", *tail])

    def failure(self) -> Exception:
        kind = InputError if self.process.returncode == InputError.exit_status else CellError
        return kind(self.describe())

    def signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def reap(self) -> None:
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            self.process.wait(GRACE)
        self.signal(signal.SIGKILL)
        self.process.wait()


def _as_argument(value: str | bool | float) -> str:
    """Text is quoted, since ROS would read a folder named 1 or `on` as a number or a truth value."""
    if isinstance(value, str):
        return yaml.safe_dump(value, default_style='"', width=10**6, allow_unicode=True).strip()
    return str(value).lower()


def _command(name: str, parameters: Parameters, namespace: str) -> list[str]:
    program = sys.executable, "-P", "-m", "wastesort_ros.cli", "node", name
    settings = (word for key, value in parameters.items() for word in ("-p", f"{key}:={_as_argument(value)}"))
    return [*program, "--ros-args", "--disable-external-lib-logs", *settings, "-r", f"__ns:=/{namespace}"]


@contextmanager
def running(
    nodes: Mapping[str, Parameters],
    environment: Mapping[str, str],
    scratch: Path,
    logs: Path,
    namespace: str = "",
) -> Iterator[dict[str, NodeProcess]]:
    logs.mkdir(parents=True, exist_ok=True)
    environment = {
        **os.environ,
        **environment,
        **ONE_THREAD,
        "TMPDIR": str(scratch),
        "XDG_STATE_HOME": str(scratch),
    }
    started: dict[str, NodeProcess] = {}
    with ExitStack() as stack:
        for name, parameters in nodes.items():
            with (log := logs / f"{name}.log").open("w") as output:
                process = subprocess.Popen(
                    _command(name, parameters, namespace),
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    process_group=0,
                    preexec_fn=die_with_parent,
                )
            started[name] = NodeProcess(name, process, log)
            stack.callback(started[name].reap)
        try:
            yield started
        finally:
            for node in started.values():
                node.signal(signal.SIGTERM)


def check_alive(nodes: Mapping[str, NodeProcess]) -> None:
    for node in nodes.values():
        if node.process.poll() is not None:
            raise node.failure()
