"""Report a shift from the ledger, or export the operators' corrections."""

import argparse
import math
from datetime import datetime
from pathlib import Path

from wastesort_ros.cli import options as shared
from wastesort_ros.errors import InputError


def moment(text: str) -> float:
    try:
        return datetime.fromisoformat(text.strip()).timestamp()
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time such as '2027-01-31 06:00'") from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, help="a ledger, or a run's folder (default: the cell's)"
    )
    shared.add_namespace(parser)
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--from", dest="began", type=moment, metavar="TIME", help="local, unless it has a zone"
    )
    start.add_argument("--hours", type=float, help="only that long before the end")
    parser.add_argument("--to", dest="ended", type=moment, metavar="TIME", help="default: the last record")
    result = parser.add_mutually_exclusive_group()
    result.add_argument("--out", type=Path, metavar="FILE", help=".html or .csv (default: print CSV)")
    result.add_argument("--corrections", type=Path, metavar="DIR", help="write them all as class folders")


def _export(path: Path, folder: Path) -> None:
    from wastesort_ros.monitor.ledger.review import corrections

    if not (files := corrections(path)):
        raise InputError(f"{path} has no corrections: they are made in the live view's review queue")
    for name, jpeg in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(jpeg)
    print(f"{len(files)} pictures in {folder}")


def run(options: argparse.Namespace) -> None:
    from wastesort_ros.monitor.ledger import reports, store
    from wastesort_ros.monitor.ledger.shift import extent, read_shift
    from wastesort_ros.wiring.bringup import LEDGER

    path, out = options.file or store.default_path(options.namespace), options.out
    path = path / LEDGER if path.is_dir() else path
    if options.corrections:
        return _export(path, options.corrections)
    if out and out.suffix.lower() not in (".html", ".csv"):
        raise InputError(f"--out must end in .html or .csv, unlike {out}")
    if options.hours is not None and not 0 < options.hours < math.inf:
        raise InputError(f"--hours must be above 0, not {options.hours}")
    with store.reading(path) as database:
        if not (ends := extent(database)):
            raise InputError(f"{path} has no records yet")
        ended = ends[1] if options.ended is None else options.ended
        began = max(ended - 3600 * (options.hours or math.inf), ends[0])
        began = began if options.began is None else options.began
        if began >= ended:
            first, last = map(reports.local, ends)
            raise InputError(f"the shift would end before it begins; the ledger runs from {first} to {last}")
        shift = read_shift(database, began, ended)
    if not out:
        return print(reports.as_csv(shift), end="")
    out.parent.mkdir(parents=True, exist_ok=True)
    if out.suffix.lower() == ".csv":
        out.write_text(reports.as_csv(shift), "utf-8-sig")  # the mark tells a spreadsheet the encoding
    else:
        out.write_text(reports.as_page(shift), "utf-8")
    return print(out)
