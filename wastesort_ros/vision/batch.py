"""Run a model over files, for `detect` and `classify`."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

from wastesort_ros.errors import InputError
from wastesort_ros.vision import pictures, video


def is_video(path: Path) -> bool:
    return path.suffix.lower() in video.SUFFIXES


def expand(sources: Sequence[Path], skip: Path | None = None) -> list[Path]:
    """Return the files named, with the pictures and videos of each folder, except those under `skip`."""
    files = []
    for source in sources:
        if not source.exists():
            raise InputError(f"{source} does not exist")
        found = (
            pictures.list_pictures(source, pictures.SUFFIXES | video.SUFFIXES)
            if source.is_dir()
            else [source]
        )
        if skip and source.resolve() in (skipped := skip.resolve()).parents:
            found = [path for path in found if skipped not in path.resolve().parents]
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
