"""The `wastesort` command. Each module adds its arguments, and imports what it needs only when run."""

import argparse
import importlib
import signal
import sys
from collections.abc import Sequence

from wastesort_ros import extras, shipped
from wastesort_ros.errors import InputError, WastesortError, skipped

COMMANDS = (
    "sim",
    "sweep",
    "detect",
    "classify",
    "replay",
    "node",
    "calibrate",
    "doctor",
    "ledger",
    "teach",
    "scenes",
    "train",
    "eval",
    "export",
    "compare",
    "bench",
)
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="wastesort", description="Robotic waste sorting for ROS 2.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {shipped.version()}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    if "run" not in (options := parser.parse_args(arguments)):
        parser.print_help(sys.stderr)
        return InputError.exit_status
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)  # unwind, so that children and files are cleaned up
    skipped.clear()
    try:
        return options.run(options) or (InputError.exit_status if skipped else 0)
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except ModuleNotFoundError as error:
        if not (advice := extras.advice(error.name)):
            raise
        print(f"wastesort: this command {advice}", file=sys.stderr)
        return InputError.exit_status
    except (WastesortError, OSError) as error:
        print(f"wastesort: {error}", file=sys.stderr)
        return getattr(error, "exit_status", InputError.exit_status)
    except KeyboardInterrupt:
        print("wastesort: interrupted", file=sys.stderr)
        return INTERRUPTED
