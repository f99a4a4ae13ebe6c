"""Keep the cores busy with several pictures at once. OpenVINO, OpenCV and FFmpeg all release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from wastesort_ros.errors import InputError, skip

T = TypeVar("T")
R = TypeVar("R")
MAX_LANES = 4  # beyond these, the threads mostly wait for the GIL


def lane_count(threads: int = 0) -> int:
    return min(threads or len(os.sched_getaffinity(0)), MAX_LANES)


def in_order(work: Callable[[T], R], things: Iterable[T]) -> Iterator[R]:
    """Like Executor.map, but reads only a few things ahead, so that a stream's length costs no memory.

    If reading fails, the results so far come before the error.
    """
    workers, pending = 2 * lane_count(), deque[Future[R]]()  # spare ones, as some wait for a network
    pool = ThreadPoolExecutor(workers)
    try:
        source = iter(things)
        while True:
            try:
                pending.append(pool.submit(work, next(source)))
            except Exception as ending:
                yield from (each.result() for each in pending)
                if isinstance(ending, StopIteration):
                    return
                raise
            if len(pending) > workers:
                yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def skipping_bad_input(work: Callable[[T], R], things: Iterable[T]) -> Iterator[R]:
    """As `in_order`, but a thing that `work` cannot read is named and left out."""

    def attempt(thing: T) -> R | InputError:
        try:
            return work(thing)
        except InputError as problem:
            return problem

    for result in in_order(attempt, things):
        if isinstance(result, InputError):
            skip(result)
        else:
            yield result
