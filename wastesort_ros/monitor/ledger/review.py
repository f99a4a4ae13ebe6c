"""The uncertain items that wait for an operator, and the corrections as a data set."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from wastesort_ros.errors import InputError
from wastesort_ros.monitor.ledger.store import IS_DOUBTFUL, reading
from wastesort_ros.wiring.records import Outcome

QUEUE_LENGTH = 12


@dataclass(frozen=True)
class Doubt:
    item: int
    label: str
    score: float
    jpeg: bytes


def class_name(typed: str) -> str:
    """It becomes a folder's name."""
    if not re.fullmatch(r"\w[\w .+-]{0,39}", name := " ".join(typed.lower().split())):
        raise InputError("a class's name has up to 40 letters, digits, spaces and _ . + -")
    return name


def queue(path: Path) -> tuple[list[Doubt], dict[str, int]]:
    """Return the latest items to review, and the number of corrections to each class."""
    with reading(path) as database:
        rows = database.execute(f"""
            SELECT id, class, score, jpeg FROM items JOIN pictures ON item = id
            WHERE {IS_DOUBTFUL} AND id >= (SELECT min(item) FROM pictures)
                AND outcome NOT IN ('{Outcome.SEEN_TWICE}', '{Outcome.UNDECIDED}')
                AND id NOT IN (SELECT item FROM corrections)
            ORDER BY id DESC LIMIT {QUEUE_LENGTH}""")
        counts = database.execute("SELECT class, count(*) FROM corrections WHERE class NOT NULL GROUP BY 1")
        return [Doubt(*row) for row in rows], dict(counts)


def corrections(path: Path) -> dict[str, bytes]:
    """Return JPEGs by their path in a data set of class folders. The names of two ledgers do not clash."""
    with reading(path) as database:
        rows = database.execute("SELECT class, jpeg FROM corrections WHERE class NOT NULL")
        return {
            f"{class_name(label)}/{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg": jpeg for label, jpeg in rows
        }
