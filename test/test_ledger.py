"""Each item's outcome, the file that keeps it, and the reports."""

import csv
import io
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime

import numpy as np
import pytest
from ideal_cell import Bench

from wastesort_ros.cli import main
from wastesort_ros.errors import InputError
from wastesort_ros.monitor.bookkeeper import Bookkeeper
from wastesort_ros.monitor.ledger import review, store, writer
from wastesort_ros.monitor.ledger.shift import read_shift
from wastesort_ros.monitor.ledger.writer import LedgerWriter
from wastesort_ros.monitor.peers import NO_PLANNER, Peers
from wastesort_ros.picking.fates import Fates
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.wiring.records import Fate, Portrait

T0 = 1.8e9


def fate(key, outcome="sorted", label="metal", **more):
    binned = {"bin": label, "belongs": 0.9, "value": 2} if outcome == "sorted" else {}
    facts = {
        "track": str(key),
        "stamp": time.time(),
        "score": 0.9,
        "size": (0.1, 0.05, 0.02),
        **binned,
        **more,
    }
    return Fate(key=f"run-{key}", label=label, outcome=outcome, **facts)


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a ledger #1?.sqlite"


def outcomes(bench, seconds, fates=None, is_sorting=True):
    fates = fates or Fates(bench.planner)
    news = [each for _ in range(round(seconds * 10)) for each in fates.news(bench.run(0.1).now, is_sorting)]
    return {each.track: each.outcome for each in news}


def test_each_item_gets_the_outcome_that_it_had(cell):
    bench = Bench(cell).run(0.5)
    bench.planner.map.bins.set_full(bench.bin("paper"), True)
    bench.show("can", "metal", -0.7, 0.1)
    bench.show("new class", "textile", -0.7, -0.1)
    bench.show("doubtful", "glass", -0.9, 0.1, score=0.5)
    bench.show("sheet", "paper", -0.9, -0.1)
    bench.show("crate", "cardboard", -1.3, 0, size=(0.42, 0.3, 0.02))
    assert outcomes(bench, 7) == {
        "can": "sorted",
        "new class": "no bin",
        "doubtful": "too uncertain",
        "sheet": "bin full",
        "crate": "out of reach",
    }
    assert len(bench.picks) == 1


def test_a_failed_seal_a_drop_and_a_stop_are_told_apart(cell):
    bench = Bench(cell).run(0.5)
    bench.show("1", "glass", -0.7, -0.1)
    bench.seals = False
    assert outcomes(bench, 5) == {"1": "no seal"}

    bench = Bench(cell).run(0.5)
    bench.show("1", "glass", -0.7, -0.1)
    assert outcomes(bench, 0.1, fates := Fates(bench.planner)) == {"1": "undecided"}
    bench.run((bench.run_until_planned().lift + 8) * TICK - bench.now).seals = False
    assert outcomes(bench, 1, fates) == {"1": "dropped"}

    bench = Bench(cell).run(0.5)
    bench.planner.stop("of a test")
    bench.show("1", "glass", -0.7, -0.1)
    assert outcomes(bench, 5, is_sorting=False) == {"1": "not sorting"}


def test_an_item_in_view_when_the_map_is_cleared_is_not_counted_twice(cell):
    bench = Bench(cell).run(0.5)
    bench.show("1", "trash", -1, 0)
    outcomes(bench, 0.1, fates := Fates(bench.planner))
    bench.planner.map.clear()
    assert outcomes(bench, 0.1, fates) == {"1": "seen twice"}


def test_an_item_is_one_row_whichever_node_tells_of_it_first(path):
    books = Bookkeeper(peers := Peers(), ledger := LedgerWriter(path, 1e6), ["metal"])

    def portrait(track, jpeg):
        seen = {"stamp": time.time(), "label": "metal", "score": 0.9, "model": "m@1", "jpeg": jpeg}
        books.hear_portrait(Portrait(key=f"eye-{track}", track=track, **seen))

    portrait("0", b"with no planner")
    portrait("1", b"before the planner")
    peers.hear("planner", time.time(), [], {"down": ""})
    portrait("2", b"glimpse")
    books.hear_fate(fate(1, "undecided"))
    books.hear_fate(fate(2, "undecided"))
    portrait("2", b"whole")
    for each in (fate(1), fate(2), fate(2), fate(3, "no time")):
        books.hear_fate(each)
    ledger.close()
    rows = (
        "SELECT outcome, model, jpeg FROM items LEFT JOIN pictures ON item = id WHERE outcome != 'seen twice'"
    )
    assert query(path, rows) == [
        ("not sorting", "m@1", b"with no planner"),
        ("sorted", "m@1", b"before the planner"),
        ("sorted", "m@1", b"whole"),
        ("no time", None, None),
    ]
    assert (books.totals.seen, books.totals.picked, books.totals.value) == (4, 2, pytest.approx(3.6))


def test_downtime_follows_a_simulated_clock_and_names_its_cause(path):
    books = Bookkeeper(peers := Peers(), ledger := LedgerWriter(path, 0), [])
    for second, down in enumerate(["", "", "", "a stop", "a stop", "", ""], 1):
        peers.hear("planner", second, [], {"down": down})
        books.tick()
    ledger.close()
    with store.reading(path) as database:
        shift = read_shift(database, time.time() - 60, time.time() + 60)
    assert (shift.sorting, shift.downtime) == (pytest.approx(4), {"a stop": pytest.approx(2)})
    assert Peers().down == NO_PLANNER


def test_old_pictures_make_room_but_rows_and_corrections_stay(path, tmp_path):
    for first in (0, 20):
        ledger = LedgerWriter(path, 5000)
        for key in range(first, first + 20):
            ledger.add(T0 + key, fate(key, "too uncertain"), "m", bytes([key]) * 1000)
        ledger.correct(20, None if first else ("Soft plastic", bytes([19]) * 1000))  # a skip undoes nothing
        ledger.close()
    assert query(path, "SELECT count(*) FROM items") == [(40,)]
    doubts, counts = review.queue(path)
    assert ([each.item for each in doubts], counts) == ([40, 39, 38, 37, 36], {"Soft plastic": 1})
    assert main(["ledger", str(path), "--corrections", str(tmp_path / "set")]) == 0
    assert [each.read_bytes() for each in tmp_path.glob("set/soft plastic/*.jpg")] == [bytes([19]) * 1000]


@pytest.mark.parametrize("typed", ["", "../up", "a/b", ".hidden", "<b>", "x" * 41])
def test_a_correction_must_be_a_plain_name(typed):
    with pytest.raises(InputError, match="letters"):
        review.class_name(typed)


WRITER = """
import itertools, pathlib, sys, time
from wastesort_ros.monitor.ledger.writer import LedgerWriter
from wastesort_ros.wiring.records import Fate
ledger = LedgerWriter(pathlib.Path(sys.argv[1]), 1e6)
for key in itertools.count():
    fate = Fate(key=str(key), track="", stamp=0, label="metal", score=1, outcome="no time")
    ledger.add(time.time(), fate, "m", bytes(5000))
    print(flush=True)
    time.sleep(0.002)
"""


def test_a_kill_loses_at_most_the_last_second(path):
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE) as process:
        process.stdout.read(800)
        killed_at = time.time()
        process.send_signal(signal.SIGKILL)
    assert query(path, "PRAGMA integrity_check") == [("ok",)]
    ((rows, last_key, last_time),) = query(path, "SELECT count(*), max(0 + key), max(time) FROM items")
    assert rows == last_key + 1 and last_time > killed_at - 1
    assert query(path, "SELECT sum(items) FROM totals") == [(rows,)]


def test_rows_wait_out_a_full_disk_and_any_that_cannot_are_counted(path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_WAITING", 300)
    monkeypatch.setattr(writer, "FLUSH_PERIOD", 1000)
    ledger = LedgerWriter(path, 1e9)
    time.sleep(0.1)
    ledger._database.execute("PRAGMA max_page_count = 1")  # SQLite then fails as on a full disk
    for key in range(320):
        ledger.add(T0 + key, fate(key), "m", bytes(5000))
    ledger._flush()
    assert "full" in ledger.fault and "LOST" in ledger.fault
    ledger._database.execute("PRAGMA max_page_count = 1000000")
    assert ledger.close() == 0 and not ledger.fault
    assert query(path, "SELECT count(*), (SELECT sum(items) FROM losses) FROM items") == [(300, 20)]


def test_another_file_a_later_format_and_a_second_writer_are_refused(path, tmp_path):
    (text := tmp_path / "notes").write_text("not a database, and precious " * 40)
    query(other := tmp_path / "other", "CREATE TABLE theirs (a)")
    for each in (text, other):
        before = each.read_bytes()
        with pytest.raises(InputError, match="not a ledger"):
            LedgerWriter(each, 0)
        assert each.read_bytes() == before
    first, second = LedgerWriter(path, 0), LedgerWriter(path, 0)
    second.add(T0, fate(1))
    assert second.close() == 1 and "another monitor" in second.fault
    first.close()
    query(path, "PRAGMA user_version = 99")
    with pytest.raises(InputError, match="later release"):
        LedgerWriter(path, 0)


@pytest.fixture
def filled(path):
    """Return the ledger's items."""
    rng, ledger = np.random.default_rng(0), LedgerWriter(path, 0)
    items = [
        (T0 + when, fate(key, rng.choice(["sorted", "no time", "no bin"]), rng.choice(["=1+1", "<b>é"])))
        for key, when in enumerate(np.sort(rng.uniform(0, 9000, 600)))
    ]
    for when, each in items:
        ledger.add(when, each)
    for state in ((T0, T0 + 6000, ""), (T0 + 6000, T0 + 6600, "a stop"), (T0 + 7200, T0 + 9000, "")):
        ledger.add_state(*state)
    ledger.close()
    return items


@pytest.mark.parametrize(("began", "ended"), [(0, 9000), (100, 200), (850, 950), (900, 2700), (1234, 6300)])
def test_a_shift_counts_exactly_its_own_items(path, filled, capsys, began, ended):
    times = [datetime.fromtimestamp(T0 + each, UTC).isoformat() for each in (began, ended)]
    assert main(["ledger", str(path), "--from", times[0], "--to", times[1]]) == 0
    rows = {(row[0], row[1]): row[2:] for row in csv.reader(io.StringIO(capsys.readouterr().out))}
    own = [each.outcome for when, each in filled if began <= when - T0 < ended]
    picked, wanted = own.count("sorted"), len(own) - own.count("no bin")
    assert rows["items seen", ""] == [str(len(own)), ""] and rows["items sorted", ""] == [str(picked), ""]
    assert rows["recovery", ""] == [str(round(0.9 * picked / wanted, 4)), "yes"]
    assert float(rows["value", ""][0]) == pytest.approx(1.8 * picked)
    assert float(rows["minutes down", ""][0]) == np.clip(ended - 6000, 0, 600) / 60


def test_names_stay_text_in_a_page_and_a_spreadsheet(path, filled, tmp_path):
    for name in ("shift.html", "shift.csv"):
        assert main(["ledger", str(path), "--hours", "2", "--out", str(tmp_path / name)]) == 0
    page, table = (tmp_path / "shift.html").read_text(), (tmp_path / "shift.csv").read_text("utf-8-sig")
    assert "&lt;b&gt;é" in page and "<b>é" not in page and "estimated" in page
    assert ",'=1+1," in table and ",=" not in table


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hours", "-1"], "above 0"),
        (["--from", "2099-01-01"], "the ledger runs from"),
        (["--out", "shift.pdf"], ".html or .csv"),
        (["--corrections", "set"], "no corrections"),
    ],
)
def test_a_report_that_cannot_be_made_says_why(path, filled, capsys, options, cause):
    assert main(["ledger", str(path), *options]) == 2
    assert cause in capsys.readouterr().err


def test_a_ledger_that_is_moved_away_stays_whole_and_a_new_one_begins(path, tmp_path):
    (ledger := LedgerWriter(path, 0)).add(T0, fate(1))
    while not query(path, "SELECT * FROM items"):
        time.sleep(0.05)
    path.rename(moved := tmp_path / "last week")
    ledger.add(T0, fate(2))
    assert ledger.close() == 0
    assert query(moved, "SELECT key FROM items") + query(path, "SELECT key FROM items") == [
        ("run-1",),
        ("run-2",),
    ]


def test_a_backlog_fills_the_ledger_but_not_the_rate_and_takes_no_new_picture(path):
    books = Bookkeeper(peers := Peers(), ledger := LedgerWriter(path, 1e6), ["metal"])
    for key in range(100):
        books.hear_fate(fate(key, stamp=100 + key))
    peers.hear("planner", 300, [], {"down": ""})
    books.tick()
    books.hear_portrait(
        Portrait(key="eye-7", track="7", stamp=300, label="metal", score=1, model="m", jpeg=b"x")
    )
    ledger.close()
    assert (books.picks_per_min, books.totals.seen) == (0, 0)
    assert query(path, "SELECT count(*), round(max(time) - min(time)), count(model) FROM items") == [
        (100, 99, 0)
    ]
