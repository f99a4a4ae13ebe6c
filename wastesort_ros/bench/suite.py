"""What `wastesort bench` times: each public method of Suite yields the rows of one table."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import numpy as np

from wastesort_ros import extras, shipped
from wastesort_ros.bench import calls
from wastesort_ros.bench.costs import Cost, Row, of_command
from wastesort_ros.bench.inputs import VIDEO_RATE, Inputs, Load
from wastesort_ros.bench.peer import Peer

T = TypeVar("T")
SIZES = [Load(size) for size in ((320, 240), (640, 480), (1920, 1080), (3840, 2160))]
CROWDS = [Load(items=items) for items in (0, 10, 100)]
PEER_SIZES = {"detect": [(480, 640), (256, 320)], "classify": [(224, 224)]}  # its default comes first
PEER_LIMIT = 10_000  # pictures or frames; its rate is steady long before that
COMPANIONS = ("small-cnn", "bag-of-features", "texture-vote", "cnn-svm", "organic-cnn")
ROUNDS = 3


@dataclass
class Suite:
    inputs: Inputs
    model: str
    is_full: bool

    def _ladder(self, *rungs: T) -> Sequence[T]:
        """The last is for --full."""
        return rungs if self.is_full else rungs[:-1]

    def _export(self, task: str) -> list[Peer]:
        if not find_spec("ultralytics"):
            print(f"wastesort: no peer is timed, since it {extras.advice('ultralytics')}", file=sys.stderr)
            return []
        peers = [Peer(task, size, self.inputs.new_path()) for size in PEER_SIZES[task]]
        with calls.apart() as process:
            for peer in peers:
                process.submit(peer.export, self.inputs.stills(Load())).result()
        return peers

    @cached_property
    def _detectors(self) -> list[Peer]:
        return self._export("detect")

    def _writing(self, *words: object, good: Sequence[int] = (0,)) -> Cost:
        return of_command(*words, "--out", out := self.inputs.new_path(), out=out, good=good)

    def _predicting(self, peers: Sequence[Peer], source: Path, count: int) -> dict[str, Cost]:
        out = self.inputs.new_path()
        return {
            str(peer): of_command(*peer.arguments(source, out), out=out, module=Peer.__module__)
            for peer in peers
            if count <= PEER_LIMIT
        }

    def start(self) -> Iterator[Row]:
        for words in ("--help", "detect --help", "sim --list"):
            yield Row(words, "", of_command(*words.split()))

    def detect(self) -> Iterator[Row]:
        def row(name: str, source: Path, count: int) -> Row:
            cost = self._writing("detect", source, "--model", self.model)
            return Row("detect", name, cost, self._predicting(self._detectors, source, count))

        folders = [(count, Load()) for count in self._ladder(1, 100, 1000, 10_000)]
        for count, load in folders + [(100, load) for load in SIZES + CROWDS if load != Load()]:
            yield row(f"{count:,} of {load}", self.inputs.frame_folder(count, load), count)
        for seconds in self._ladder(10, 120, 3600):
            yield row(f"{seconds:,} s of video", self.inputs.video(seconds), seconds * VIDEO_RATE)

    def classify(self) -> Iterator[Row]:
        peers = self._export("classify")
        for count in self._ladder(1, 100, 1000, 10_000):
            folder = self.inputs.photo_folder(count)
            cost = of_command("classify", folder, "--model", self.model)
            yield Row(
                "classify",
                f"{count:,} photo" + "s" * (count > 1),
                cost,
                self._predicting(peers, folder, count),
            )
        folder = self.inputs.photo_folder(100)
        for name in COMPANIONS:
            yield Row(
                f"classify --model {name}", "100 photos", of_command("classify", folder, "--model", name)
            )

    def python(self) -> Iterator[Row]:
        models: list[str | Peer] = [self.model, *self._detectors]
        with ExitStack() as stack:
            processes = [stack.enter_context(calls.apart()) for _ in models]
            for load in CROWDS + SIZES:
                stills = self.inputs.stills(load)[: 20 if load == SIZES[-1] else None]
                turns = [  # so that all meet the same machine
                    [
                        each.submit(calls.time_calls, model, stills).result()
                        for each, model in zip(processes, models, strict=True)
                    ]
                    for _ in range(ROUNDS)
                ]
                figures = np.concatenate(turns, axis=1)
                own_cost, *costs = [Cost(np.median(each[:, 0]), each[:, 1].max()) for each in figures]
                yield Row(
                    "Detector",
                    str(load),
                    own_cost,
                    dict(zip(map(str, models[1:]), costs, strict=True)),
                    f"{figures[0, :, 2].mean():.1f} boxes",
                )

    def topics(self) -> Iterator[Row]:
        from wastesort_ros.bench.latency import time_nodes  # needs ROS

        for load in SIZES + CROWDS:
            start, *answers = time_nodes(self.inputs, load, self.model)
            yield from [start, *answers] if load == SIZES[0] else answers

    def replay(self) -> Iterator[Row]:
        for seconds in self._ladder(10, 100):
            cost = self._writing("replay", self.inputs.video(seconds), "--model", self.model)
            yield Row("replay", f"{seconds} s of video", cost)

    def ledger(self) -> Iterator[Row]:
        for rows in self._ladder(500, 500_000, 5_000_000):
            path = self.inputs.ledger(rows)
            yield Row(
                "ledger", f"{rows:,} items", of_command("ledger", path, "--out", path.with_suffix(".html"))
            )

    def data(self) -> Iterator[Row]:
        """Training is cut to a few steps, so that reading the pictures and writing the model show."""
        for count in self._ladder(100, 2500, 25_000):
            data, name = self.inputs.data_set(count), f"{count:,} pictures"
            yield Row(
                "eval",
                f"{name}, a fifth scored",
                self._writing("eval", "--data", data, "--model", self.model),
            )
            steps = "--set", "classifier.steps=5", "--checkpoints", self.inputs.new_path()
            yield Row(
                "train, 5 steps", name, self._writing("train", "--data", data, "--from", self.model, *steps)
            )
        for count in self._ladder(100, 1000):
            pictures = self.inputs.data_set(count, ["."])
            yield Row(
                "teach",
                f"{count:,} pictures",
                self._writing("teach", pictures, "--model", self.model, "--force"),
            )
        yield Row("export", "", self._writing("export", "--model", self.model))

    def sim(self) -> Iterator[Row]:
        judged = (0, 1)  # a short run may miss its criteria
        for seconds in self._ladder(12, 120):
            cost = self._writing(
                "sim", "demo", "--model", self.model, "--set", f"seconds={seconds}", good=judged
            )
            yield Row("sim demo", f"{seconds} s", cost)
        cost = self._writing(
            "sweep", "demo", "--model", self.model, "--seeds", 2, "--set", "seconds=12", good=judged
        )
        yield Row("sweep demo", "2 runs of 12 s", cost)
        yield Row("scenes", "4 s of belt", self._writing("scenes", "--set", "seconds=4"))

    def commissioning(self) -> Iterator[Row]:
        for cell in (shipped.DEFAULT_CELL, "ur5e"):
            yield Row("doctor", f"the {cell} cell", self._writing("doctor", cell))
        if self.is_full:
            cost = of_command("calibrate", "--sim", "knocked-camera", "--out", self.inputs.new_path(".yaml"))
            yield Row("calibrate --sim", "knocked-camera", cost)
