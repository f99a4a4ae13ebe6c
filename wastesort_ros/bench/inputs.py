"""The files that the benchmarks read. Making them is never timed."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import numpy as np

from wastesort_ros.bench import painted
from wastesort_ros.errors import InputError
from wastesort_ros.monitor.ledger.store import open_to_write
from wastesort_ros.sim.feed.items import KINDS
from wastesort_ros.vision.pictures import list_pictures, read_picture, readable
from wastesort_ros.vision.video import VideoWriter

DISTINCT = 100  # pictures; a larger folder repeats them, which nothing remembers
USUAL_ITEMS = 6
VIDEO_RATE = 10  # frames a second
SPLITS = 7 * ["train"] + ["val"] + 2 * ["test"]
ITEM_INTERVAL = 0.4  # s, in a ledger
FILL_LEDGER = f"""
    WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ?),
    drawn AS MATERIALIZED (
        SELECT n, 'class ' || abs(random() % 6) AS class, abs(random() % 30) AS luck FROM counter)
    INSERT INTO items (key, time, class, score, length, width, height, outcome, bin, belongs, value, model)
    SELECT printf('run-%09d', n), 1.8e9 + n * {ITEM_INTERVAL}, class, 0.9, 0.1, 0.1, 0.05,
        iif(luck > 8, 'sorted', 'cause ' || luck), iif(luck > 8, class, NULL), 0.9 * (luck > 8), 1, 'made up'
    FROM drawn
"""


@dataclass(frozen=True)
class Load:
    """A kind of frame."""

    size: tuple[int, int] = painted.VIEW
    items: int | None = None  # painted; None for the usual frames

    def __str__(self) -> str:
        return "{}x{}".format(*self.size) + ("" if self.items is None else f", {self.items} items")


def _sample(folder: Path | None) -> list[Path]:
    if folder is None:
        return []
    if not (paths := readable(list_pictures(folder)[: 20 * DISTINCT])):
        raise InputError(f"{folder} is not a folder of pictures")
    return paths


class Inputs:
    """`frames` of a belt and `photos` of single items take the place of painted ones."""

    def __init__(self, scratch: Path, seed: int, frames: Path | None, photos: Path | None) -> None:
        self._scratch, self._seed, self._numbers = scratch, seed, itertools.count()
        self._frames, self._photos = _sample(frames)[:DISTINCT], _sample(photos)
        self._stills: dict[Load, list[Path]] = {}

    def new_path(self, suffix: str = "") -> Path:
        return self._scratch / f"{next(self._numbers)}{suffix}"

    def frames(self, load: Load) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
        """Yield consecutive frames, with the heights in them if they are painted."""
        rng = np.random.default_rng(self._seed)
        if load.items is None and self._frames:
            frames: Iterator = ((read_picture(path), None) for path in self._frames)
        else:
            frames = painted.belt_loop(USUAL_ITEMS if load.items is None else load.items, rng)
        for picture, heights in frames:
            if heights is not None or picture.shape[1::-1] != load.size:
                picture = painted.with_noise(cv2.resize(picture, load.size), rng)
            yield picture, None if heights is None else cv2.resize(heights, load.size, interpolation=0)

    def stills(self, load: Load) -> list[Path]:
        if load not in self._stills:
            self._stills[load] = [self._save(picture) for picture, _ in self.frames(load)]
        return self._stills[load]

    def frame_folder(self, count: int, load: Load) -> Path:
        return self._folder(self.stills(load), count)

    def photo_folder(self, count: int) -> Path:
        rng = np.random.default_rng(self._seed)
        if self._photos:
            pictures = (read_picture(self._photos[index]) for index in rng.permutation(len(self._photos)))
        else:
            pictures = (painted.photo(kind, rng) for kind in itertools.cycle(KINDS))
        return self._folder(
            [self._save(each) for each in itertools.islice(pictures, min(count, DISTINCT))], count
        )

    def video(self, seconds: int) -> Path:
        """The usual frames are encoded once, and then repeated."""
        with closing(VideoWriter(once := self.new_path(".mp4"), VIDEO_RATE)) as writer:
            for path in itertools.islice(itertools.cycle(self.stills(Load())), DISTINCT):
                writer.write(read_picture(path))
        with av.open(path := self.new_path(".mp4"), "w") as whole:
            for turn in range(round(seconds * VIDEO_RATE / DISTINCT) or 1):
                with av.open(once) as part:
                    stream = whole.streams[0] if turn else whole.add_stream_from_template(part.streams[0])
                    for packet in filter(lambda each: each.size, part.demux()):
                        later = round(turn * DISTINCT / VIDEO_RATE / packet.time_base)
                        packet.pts, packet.dts = (packet.pts or 0) + later, (packet.dts or 0) + later
                        packet.stream = stream
                        whole.mux(packet)
        return path

    def data_set(self, count: int, splits: Sequence[str] = SPLITS) -> Path:
        """Class folders, dealt among the splits, of pictures that all differ."""
        root, rng = self.new_path(), np.random.default_rng(self._seed)
        labels = sorted({kind.label for kind in KINDS})
        for number in range(count):
            turn, index = divmod(number, len(labels))
            kinds = [kind for kind in KINDS if kind.label == labels[index]]
            (folder := root / splits[turn % len(splits)] / labels[index]).mkdir(parents=True, exist_ok=True)
            self._save(painted.photo(kinds[rng.integers(len(kinds))], rng), folder / f"{number}.jpg")
        return root

    def ledger(self, rows: int) -> Path:
        with closing(open_to_write(path := self.new_path(".sqlite"))) as database, database:
            database.execute(FILL_LEDGER, (rows,))
            changes = range(0, int(rows * ITEM_INTERVAL), 30)
            states = ((1.8e9 + at, 1.8e9 + at + 30, "a stop" * (at % 300 == 0)) for at in changes)
            database.executemany("INSERT INTO states VALUES (?, ?, ?)", states)
        return path

    def _save(self, picture: np.ndarray, path: Path | None = None) -> Path:
        path = path or self.new_path(".jpg")
        path.write_bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1])
        return path

    def _folder(self, pictures: Sequence[Path], count: int) -> Path:
        (folder := self.new_path()).mkdir()
        for number, picture in zip(range(count), itertools.cycle(pictures)):
            (folder / f"{number}.jpg").hardlink_to(picture)
        return folder
