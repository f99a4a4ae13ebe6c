"""Failures whose message is meant for the user, each with its exit status."""


class WastesortError(Exception):
    exit_status = 3


class InputError(WastesortError):
    """A file, option or message that cannot be used."""

    exit_status = 2


class CellError(WastesortError):
    """A part of the running cell is missing, has died or has stopped answering."""
