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

    def failure(self) -> Exception:
        status = self.process.returncode
        how = (
            f"was killed by {signal.Signals(-status).name}" if status < 0 else f"exited with status {status}"
        )
        tail = [
            f"  | {line[:300]}"
            for line in self.log.read_text(errors="replace").splitlines()[-LOG_TAIL_LINES:]
        ]
        kind = InputError if status == InputError.exit_status else CellError
        return kind("\n".join([f"the {self.name} node {how}; its log is {self.log}", *tail]))

    def signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def reap(self) -> None:
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            self.process.wait(GRACE)
        self.signal(signal.SIGKILL)
        self.process.wait()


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
            # Quoted, since ROS would read a folder named 1 or `on` as a number or a truth value.
            quoted = {
                key: yaml.safe_dump(value, default_style='"', width=10**6, allow_unicode=True).strip()
                if isinstance(value, str)
                else str(value).lower()
                for key, value in parameters.items()
            }
            arguments = [word for key, value in quoted.items() for word in ("-p", f"{key}:={value}")]
            arguments += ["-r", f"__ns:=/{namespace}"]
            with (log := logs / f"{name}.log").open("w") as output:
                process = subprocess.Popen(
                    [
                        sys.executable,
                        "-P",
                        "-m",
                        "wastesort_ros.cli",
                        "node",
                        name,
                        "--ros-args",
                        "--disable-external-lib-logs",
                        *arguments,
                    ],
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
