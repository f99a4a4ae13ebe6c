"""Run a scenario on several seeds and pool the results.

python benchmarks/pooled_runs.py OUT FIRST_SEED COUNT SCENARIO [OPTIONS OF wastesort sim]
"""

import subprocess
import sys
from pathlib import Path
from statistics import mean

import numpy as np

from wastesort_ros.sim.judging.score import Report, rates


def run(out: Path, seed: int, arguments: list[str]) -> Report:
    command = [
        sys.executable,
        "-m",
        "wastesort_ros.cli",
        "sim",
        *arguments,
        "--seed",
        str(seed),
        "--out",
        str(out),
    ]
    if (finished := subprocess.run(command, capture_output=True, text=True, check=False)).returncode > 1:
        sys.exit(finished.stderr)
    return Report.model_validate_json((out / "report.json").read_bytes())


def describe(name: str, reports: list[Report]) -> str:
    pooled = rates([item for report in reports for item in report.items])
    counts = (
        f"{field} {sum(getattr(each, field) for each in reports)}"
        for field in ("drops", "collisions", "limit_violations")
    )
    errors = [
        item.position_error for each in reports for item in each.items if item.position_error is not None
    ]
    return (
        f"{name}: {mean(each.picks_per_min for each in reports):.1f} picks/min, "
        f"purity {pooled['purity']:.1%}, recovery {pooled['recovery']:.1%}, "
        f"rarest material {pooled['rarest_share']:.1%}, drop share {pooled['drop_share']:.1%}, "
        f"{', '.join(counts)}, "
        f"95% of landings within {1000 * np.percentile(errors or [np.nan], 95):.1f} mm, "
        f"lowest real-time factor {min(each.real_time_factor for each in reports):.2f}"
    )


if __name__ == "__main__":
    folder, first, count, *options = sys.argv[1:]
    finished_runs = []
    for number in range(int(first), int(first) + int(count)):
        finished_runs.append(run(Path(folder, str(number)), number, options))
        print(describe(f"seed {number}", finished_runs[-1:]), flush=True)
    print(describe("pooled", finished_runs))
