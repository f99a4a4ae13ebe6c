"""Time `wastesort ledger` on a large made-up ledger: python benchmarks/ledger_speed.py FILE [ROWS]"""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from wastesort_ros.monitor.ledger.store import open_to_write

INTERVAL = 0.4  # s between items
FILL = f"""
    WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ?),
    drawn AS MATERIALIZED (
        SELECT n, 'class ' || abs(random() % 6) AS class, abs(random() % 30) AS luck FROM counter)
    INSERT INTO items (key, time, class, score, length, width, height, outcome, bin, belongs, value, model)
    SELECT printf('run-%09d', n), 1.8e9 + n * {INTERVAL}, class, 0.9, 0.1, 0.1, 0.05,
        iif(luck > 8, 'sorted', 'cause ' || luck), iif(luck > 8, class, NULL), 0.9 * (luck > 8), 1, 'made up'
    FROM drawn
"""


def main(path: Path, rows: int) -> None:
    if not path.exists():
        with closing(open_to_write(path)) as database, database:
            database.execute(FILL, (rows,))
            changes = range(0, int(rows * INTERVAL), 30)
            states = ((1.8e9 + at, 1.8e9 + at + 30, "a stop" * (at % 300 == 0)) for at in changes)
            database.executemany("INSERT INTO states VALUES (?, ?, ?)", states)
    for options in ([], ["--hours", "8"]):
        for suffix in (".html", ".csv"):
            command, began = ["wastesort", "ledger", str(path), *options], time.perf_counter()
            subprocess.run(
                [*command, "--out", path.with_suffix(suffix)], check=True, stdout=subprocess.DEVNULL
            )
            print(f"{' '.join(options) or 'all':10} {suffix:6} {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 5_000_000)
