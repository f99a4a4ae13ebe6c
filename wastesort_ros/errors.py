"""Failures whose message is meant for the user, each with its exit status."""

import re
import sys


class WastesortError(Exception):
    exit_status = 3


class InputError(WastesortError):
    """A file, option or message that cannot be used."""

    exit_status = 2


class PoorFit(WastesortError):
    """What was measured does not give a calibration that can be trusted."""

    exit_status = 1


class CellError(WastesortError):
    """A part of the running cell is missing, has died or has stopped answering."""


skipped: set[str] = set()  # why files were passed over; a command that leaves any here exits as on bad input


def skip(problem: InputError) -> None:
    """Name a file that cannot be read, once, and let the work go on without it."""
    if str(problem) not in skipped:
        skipped.add(str(problem))
        print(f"wastesort: skipped: {problem}", file=sys.stderr)


def kind_of(problem: str) -> str:
    """Return its text without the times in it, which change while it lasts."""
    return re.sub(r"[\d.]+(?= m?s\b)", "some", problem)
