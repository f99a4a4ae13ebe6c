"""Write the ledger from a thread, so that a slow or full disk holds up nothing else."""

import fcntl
import os
import sqlite3
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from wastesort_ros.errors import InputError
from wastesort_ros.monitor.ledger.store import open_to_write
from wastesort_ros.wiring.records import Fate

FLUSH_PERIOD = 0.25  # s
MAX_WAITING = 200_000  # rows kept in memory while the disk refuses them: about a day's
MAX_WAITING_PICTURES = 5000

UPSERT = """
    INSERT INTO items (key, time, class, score, length, width, height, outcome, bin, belongs, value, model)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (key) DO UPDATE
    SET (class, score, length, width, height, outcome, bin, belongs, value, model) = (
        excluded.class, excluded.score, excluded.length, excluded.width, excluded.height, excluded.outcome,
        excluded.bin, excluded.belongs, excluded.value, coalesce(excluded.model, model))
"""
DELETE_PICTURE = "DELETE FROM pictures WHERE item = (SELECT id FROM items WHERE key = ?)"
ADD_PICTURE = "INSERT INTO pictures SELECT id, ? FROM items WHERE key = ?"
ADD_STATE = "INSERT OR REPLACE INTO states VALUES (?, ?, ?)"
CORRECT = "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?)"
SKIP = "INSERT OR IGNORE INTO corrections (item) VALUES (?)"


class _Batch:
    def __init__(self) -> None:
        self.items: dict[str, tuple] = {}  # by key, as are the pictures
        self.pictures: dict[str, bytes] = {}
        self.states: dict[float, tuple[float, float, str]] = {}
        self.corrections: dict[int, tuple[str, bytes]] = {}
        self.skipped: set[int] = set()
        self.lost: dict[str, None] = {}  # the latest keys, so that an item counts once
        self.losses = Counter[float]()  # by minute

    def take_in(self, later: "_Batch") -> None:
        for key, row in later.items.items():
            if key in self.items:
                self.items[key] = key, self.items[key][1], *row[2:]
            elif len(self.items) < MAX_WAITING:
                self.items[key] = row
            elif key not in self.lost:
                self.lost[key] = None
                self.losses[row[1] // 60 * 60] += 1
        self.lost = dict.fromkeys(list(self.lost)[-1000:])
        if len(self.pictures) < MAX_WAITING_PICTURES:
            self.pictures |= later.pictures
        self.states |= later.states
        self.corrections |= later.corrections
        self.skipped |= later.skipped

    def write(self, database: sqlite3.Connection, picture_budget: float) -> None:
        with database:
            database.executemany(UPSERT, self.items.values())
            database.executemany(DELETE_PICTURE, zip(self.pictures))
            database.executemany(ADD_PICTURE, zip(self.pictures.values(), self.pictures, strict=True))
            database.executemany(ADD_STATE, self.states.values())
            database.executemany(CORRECT, ((item, *each) for item, each in self.corrections.items()))
            database.executemany(SKIP, zip(self.skipped))
            database.executemany("INSERT INTO losses VALUES (?, ?)", self.losses.items())
            while database.execute("SELECT picture_bytes FROM usage").fetchone()[0] > picture_budget:
                database.execute("DELETE FROM pictures WHERE item = (SELECT min(item) FROM pictures)")


class LedgerWriter:
    """`picture_budget` is in bytes; the oldest pictures make room. `fault` says what is wrong."""

    def __init__(self, path: Path, picture_budget: float) -> None:
        self.path, self._budget, self.fault = path, picture_budget, ""
        self._new, self._waiting, self._lock = _Batch(), _Batch(), threading.Lock()
        self._database: sqlite3.Connection | None = None
        self._claim: int | None = None
        self._closing = threading.Event()
        try:
            self._open()
        except (OSError, sqlite3.OperationalError):
            pass  # a full disk, perhaps: each flush tries again, and names it
        except (InputError, sqlite3.Error) as error:
            self._release()
            problem = error if isinstance(error, InputError) else f"{path} is not a ledger: {error}"
            raise InputError(problem) from error
        self._thread = threading.Thread(target=self._keep_flushing, daemon=True)
        self._thread.start()

    def _open(self) -> sqlite3.Connection:
        if self._claim is not None and not (
            self.path.exists() and os.path.samestat(os.fstat(self._claim), self.path.stat())
        ):
            self._release()  # someone has moved or deleted the file, so a new one begins
        if self._claim is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._claim = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        if self._database is None:
            try:
                fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise OSError("another monitor is writing it") from None
            self._database = open_to_write(self.path)
        return self._database

    def _release(self) -> None:
        if self._database:
            self._checkpoint()
            self._database.close()
        if self._claim is not None:
            os.close(self._claim)
        self._database = self._claim = None

    def _checkpoint(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.execute("PRAGMA wal_checkpoint")

    def add(self, when: float, fate: Fate, model: str | None = None, jpeg: bytes | None = None) -> None:
        """A later fate of the same item replaces the earlier one, and keeps its time."""
        facts = fate.label, fate.score, *(fate.size or [None] * 3), fate.outcome, fate.bin
        with self._lock:
            when = self._new.items.get(fate.key, (None, when))[1]
            self._new.items[fate.key] = fate.key, when, *facts, fate.belongs, fate.value, model
            if jpeg:
                self._new.pictures[fate.key] = jpeg

    def add_state(self, began: float, ended: float, down: str) -> None:
        """`down` is why the cell was not sorting, or empty."""
        with self._lock:
            self._new.states[began] = began, ended, down

    def correct(self, item: int, correction: tuple[str, bytes] | None) -> None:
        """Give its class and picture. With None, the item just leaves the review queue."""
        with self._lock:
            if correction:
                self._new.corrections[item] = correction
            else:
                self._new.skipped.add(item)

    def _flush(self) -> None:
        with self._lock:
            new, self._new = self._new, _Batch()
        (waiting := self._waiting).take_in(new)
        try:
            waiting.write(self._open(), self._budget)
        except (OSError, InputError, sqlite3.Error) as error:
            fate = "items are being LOST" if waiting.losses else "items wait in memory"
            self.fault = f"cannot write the ledger {self.path} ({error}): {fate}"
            self._checkpoint()  # the log then starts from its beginning, in room that it already has
        else:
            self._waiting, self.fault = _Batch(), ""

    def _keep_flushing(self) -> None:
        while True:
            began = time.thread_time()
            self._flush()
            # A long backlog that keeps failing must not take a whole core.
            if self._closing.wait(max(FLUSH_PERIOD, 20 * (time.thread_time() - began) * bool(self.fault))):
                return

    def close(self) -> int:
        """Return how many items and corrections could not be written."""
        self._closing.set()
        self._thread.join()
        self._flush()
        self._release()
        return len(self._waiting.items) + len(self._waiting.corrections) + self._waiting.losses.total()
