"""Run a model over files, for `detect` and `classify`."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from wastesort_ros.errors import InputError, skip
from wastesort_ros.vision import pictures, video
from wastesort_ros.vision.side_by_side import in_order, skipping_bad_input

T = TypeVar("T")


def is_video(path: Path) -> bool:
    return path.suffix.lower() in video.SUFFIXES


def expand(sources: Sequence[Path], without: Path | None = None) -> list[Path]:
    """Return the files named, with the pictures and videos of each folder, except those under `without`."""
    files = []
    for source in sources:
        if not source.exists():
            raise InputError(f"{source} does not exist")
        found = (
            pictures.list_pictures(source, pictures.SUFFIXES | video.SUFFIXES)
            if source.is_dir()
            else [source]
        )
        if without and source.resolve() in (left_out := without.resolve()).parents:
            found = [path for path in found if left_out not in path.resolve().parents]
        if not found:
            raise InputError(f"{source} holds no pictures or videos")
        files += found
    return files


def output_names(files: Sequence[Path], out: Path) -> Iterator[Path]:
    """Yield a place in `out` for each file's annotated copy, never twice the same."""
    taken: set[str] = set()
    counters: dict[str, Iterator[int]] = {}
    for path in files:
        suffix = ".mp4" if is_video(path) else ".jpg"
        for number in counters.setdefault(path.stem + suffix, itertools.count(1)):
            name = path.stem + (f"-{number}" if number > 1 else "") + suffix
            if name.casefold() not in taken:
                taken.add(name.casefold())
                yield out / name
                break


def each_frame(reader: video.VideoReader, work: Callable[[str, np.ndarray], T]) -> Iterator[T]:
    """`work` is given each frame's name and pixels."""
    named = ((f"{reader.path}#{number}", picture) for number, (_, picture) in enumerate(reader))
    return in_order(lambda frame: work(*frame), named)


def each_picture(files: Iterable[Path], work: Callable[[str, np.ndarray], T]) -> Iterator[T]:
    """`work` is given the name and the pixels of each picture, and of each frame of a video."""
    for are_videos, paths in itertools.groupby(files, is_video):
        if not are_videos:
            yield from skipping_bad_input(lambda path: work(str(path), pictures.read_picture(path)), paths)
            continue
        for path in paths:
            try:
                yield from each_frame(video.VideoReader(path), work)
            except InputError as problem:
                skip(problem)
