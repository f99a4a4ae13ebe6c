"""The ledger's file and its tables. Times are seconds since 1970, UTC."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wastesort_ros.errors import InputError
from wastesort_ros.user_folders import data_folder
from wastesort_ros.wiring.records import Outcome

APPLICATION = 0x57534C47
FORMAT_VERSION = 1
QUARTER = 900  # s
IS_DOUBTFUL = f"(score < 0.85 OR outcome = '{Outcome.UNCERTAIN}')"


def _tally(row: str, sign: int) -> str:
    return f"""
        INSERT INTO totals VALUES (
            CAST({row}.time / {QUARTER} AS INTEGER), {row}.class, {row}.outcome, coalesce({row}.bin, ''),
            {sign}, {sign} * {row}.belongs, {sign} * {row}.belongs * {row}.value)
        ON CONFLICT DO UPDATE SET
            items = items + excluded.items, belongs = belongs + excluded.belongs,
            value = value + excluded.value;
    """


# Triggers keep the sums, so they hold also when another program adds or deletes rows.
SCHEMA = f"""
    BEGIN;
    CREATE TABLE items (
        id INTEGER PRIMARY KEY, key TEXT UNIQUE, time REAL NOT NULL, class TEXT NOT NULL, score REAL NOT NULL,
        length REAL, width REAL, height REAL, outcome TEXT NOT NULL, bin TEXT,
        belongs REAL NOT NULL DEFAULT 0, value REAL NOT NULL DEFAULT 0, model TEXT);
    CREATE INDEX items_by_time ON items (time);
    CREATE INDEX doubtful_items ON items (id) WHERE {IS_DOUBTFUL};
    CREATE TABLE pictures (item INTEGER PRIMARY KEY, jpeg BLOB NOT NULL);
    CREATE TABLE corrections (item INTEGER PRIMARY KEY, class TEXT, jpeg BLOB);
    CREATE TABLE states (began REAL PRIMARY KEY, ended REAL NOT NULL, down TEXT NOT NULL);
    CREATE TABLE losses (time REAL NOT NULL, items INTEGER NOT NULL);
    CREATE TABLE totals (
        quarter INTEGER, class TEXT, outcome TEXT, bin TEXT, items INTEGER, belongs REAL, value REAL,
        PRIMARY KEY (quarter, class, outcome, bin)) WITHOUT ROWID;
    CREATE TABLE usage (picture_bytes INTEGER NOT NULL);
    INSERT INTO usage VALUES (0);
    CREATE TRIGGER item_added AFTER INSERT ON items BEGIN {_tally("new", 1)} END;
    CREATE TRIGGER item_changed AFTER UPDATE ON items BEGIN {_tally("old", -1)} {_tally("new", 1)} END;
    CREATE TRIGGER item_deleted AFTER DELETE ON items BEGIN
        {_tally("old", -1)} DELETE FROM pictures WHERE item = old.id; END;
    CREATE TRIGGER picture_added AFTER INSERT ON pictures BEGIN
        UPDATE usage SET picture_bytes = picture_bytes + length(new.jpeg); END;
    CREATE TRIGGER picture_deleted AFTER DELETE ON pictures BEGIN
        UPDATE usage SET picture_bytes = picture_bytes - length(old.jpeg); END;
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {FORMAT_VERSION};
    COMMIT;
"""


def default_path(namespace: str = "", is_simulated: bool = False) -> Path:
    parts = ["ledger", *filter(None, namespace.split("/")), *["simulated"] * is_simulated]
    return data_folder() / f"{'-'.join(parts)}.sqlite"


def _check(database: sqlite3.Connection, path: Path) -> None:
    application, version = (
        database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
    )
    if application != APPLICATION:
        raise InputError(f"{path} is not a ledger")
    if version > FORMAT_VERSION:
        raise InputError(f"{path} is in format {version}, from a later release")


def open_to_write(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=0.5, check_same_thread=False)
    try:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            database.executescript(SCHEMA)
        _check(database, path)
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8000000")
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield one unchanging view, also of a ledger that is being written."""
    if not path.is_file():
        raise InputError(f"there is no ledger at {path}")
    try:
        # Not read-only, so that SQLite tidies away its side files afterwards.
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)) as database:
            database.execute("BEGIN")
            _check(database, path)
            yield database
    except sqlite3.Error as error:
        raise InputError(f"cannot read the ledger {path}: {error}") from error
