"""Run the set-up steps once: under a lock, into a log, and from a clean folder."""

from __future__ import annotations

import fcntl
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

STAMP = "activate.sh"
LOG_TAIL_LINES = 15


class SetupError(Exception):
    """A failure whose message is meant for the user."""


@dataclass(frozen=True)
class Setup:
    """One attempt at building the environment."""

    prefix: Path
    log: TextIO
    lock: TextIO

    @property
    def downloads(self) -> Path:
        return self.prefix.parent / "downloads"

    @property
    def scratch(self) -> Path:
        return self.prefix.parent / "scratch"

    @property
    def site_packages(self) -> Path:
        return next(self.prefix.glob("lib/python3.??/site-packages"))

    @property
    def pending_stamp(self) -> Path:
        """What a step writes here becomes the stamp once every step has passed."""
        return self.prefix / f"{STAMP}.pending"

    def call(self, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        """Run a command with its output in the log and `env` added to its environment."""
        words = [str(word) for word in command]
        print("$", shlex.join(words), file=self.log, flush=True)
        status = subprocess.call(
            words,
            stdout=self.log,
            stderr=self.log,
            cwd=self.scratch,
            env={**os.environ, "PYTHONNOUSERSITE": "1", **(env or {})},
            # A child that outlives a killed set-up keeps the lock, so the next try waits for it.
            pass_fds=[self.lock.fileno()],
        )
        if status:
            raise SetupError(f"{Path(words[0]).name} exited with status {status}")


@dataclass(frozen=True)
class Step:
    title: str
    action: Callable[[Setup], None]


def ensure_environment(prefix: Path, steps: Sequence[Step]) -> None:
    """Build the environment at `prefix` unless it is complete."""
    home = prefix.parent
    try:
        home.mkdir(parents=True, exist_ok=True)
        with (home / "lock").open("w") as lock:
            _acquire(lock)
            if not (prefix / STAMP).exists():
                with (home / "setup.log").open("w") as log:
                    _build(Setup(prefix, log, lock), steps)
    except OSError as error:
        raise SetupError(f"cannot write to {home}: {error}\nSet WASTESORT_HOME to another folder.") from error


def _acquire(lock: TextIO) -> None:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        _say("waiting for another set-up to finish")
        fcntl.flock(lock, fcntl.LOCK_EX)


def _build(setup: Setup, steps: Sequence[Step]) -> None:
    _say(f"setting up {setup.prefix} (once; log in {setup.log.name})")
    started = time.monotonic()
    # Half an installation cannot be trusted, and with the downloads kept a new one is quick.
    for leftover in (setup.prefix, setup.scratch):
        if leftover.exists():
            shutil.rmtree(leftover)
    setup.scratch.mkdir()
    for number, step in enumerate(steps, 1):
        _say(f"[{number}/{len(steps)}] {step.title}")
        try:
            step.action(setup)
        except (SetupError, OSError, subprocess.SubprocessError) as error:
            raise SetupError(_describe_failure(step, error, Path(setup.log.name))) from error
    shutil.rmtree(setup.scratch)
    setup.pending_stamp.rename(setup.prefix / STAMP)
    _say(f"ready after {time.monotonic() - started:.0f} s")


def _describe_failure(step: Step, error: Exception, log: Path) -> str:
    tail = log.read_text(errors="replace").splitlines()[-LOG_TAIL_LINES:]
    return "\n".join(
        [
            f"set-up failed while {step.title}: {error}",
            *(f"  | {line}" for line in tail),
            f"The full log is {log}. Run the command again to retry.",
        ]
    )


def _say(message: str) -> None:
    print(f"run: {message}", file=sys.stderr, flush=True)
