"""Compare each run's ledger with what Gazebo says happened: python benchmarks/ledger_counts.py RUN..."""

import json
import sys
from collections import Counter
from pathlib import Path

from wastesort_ros.monitor.ledger.shift import extent, read_shift
from wastesort_ros.monitor.ledger.store import reading
from wastesort_ros.wiring.bringup import LEDGER


def main(runs: list[Path]) -> None:
    counted, truth = Counter[str](), Counter[str]()
    for run in runs:
        items = json.loads((run / "report.json").read_text())["items"]
        with reading(run / LEDGER) as database:
            totals = read_shift(database, *(extent(database) or (0, 1))).totals
        bins = Counter(item["bin"] for item in items if item["bin"])
        print(f"{run.name}: seen {totals.seen} of {len(items)}, sorted {totals.picked} of {bins.total()}")
        counted.update({"seen": totals.seen, "sorted": totals.picked, **totals.by_bin})
        truth.update({"seen": len(items), "sorted": bins.total(), **bins})
    for name, count in truth.items():
        print(f"{name:12} {counted[name]:6} against {count:6}: {counted[name] / count - 1:+.1%}")


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
