"""Load another model in the background, while the old one keeps working."""

import hashlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.vision.card import CARD, ModelFolder
from wastesort_ros.vision.detector import Detector

FAULT_LASTS = 120.0  # s


@dataclass(frozen=True)
class LoadedModel:
    name: str  # as it was asked for
    version: str  # the folder's name and the start of its card's checksum, which covers every file
    detector: Detector


class ModelSwitch:
    def __init__(self, make: Callable[[str], Detector], name: str) -> None:
        self._make, self._loading = make, list[tuple[str, Future[LoadedModel]]]()
        self.current, self._fault = self._load(name), ("", 0.0)

    @property
    def fault(self) -> str:
        text, since = self._fault
        return text if time.monotonic() < since + FAULT_LASTS else ""

    def _load(self, name: str) -> LoadedModel:
        detector = self._make(name)
        path = detector.classifier.folder.path.resolve()
        version = f"{path.name}@{hashlib.sha256((path / CARD).read_bytes()).hexdigest()[:8]}"
        return LoadedModel(name, version, detector)

    def _try(self, name: str, result: Future[LoadedModel]) -> None:
        try:
            model, picture = self._load(name), np.zeros((64, 64, 3), np.uint8)
            model.detector(picture)
            model.detector.classifier.probabilities(picture, np.array([[8.0, 8, 56, 56]]))
            result.set_result(model)
        except Exception as error:  # whatever it is, the old model goes on
            result.set_exception(error)

    def refusal(self, name: str) -> str:
        """Return what a quick look finds wrong with asking for that model now."""
        try:
            ModelFolder(name)
        except (InputError, OSError) as problem:
            return str(problem)
        return f"{self._loading[0][0]} is still loading" if self._loading else ""

    def begin(self, name: str) -> None:
        self._loading, self._fault = [(name, result := Future[LoadedModel]())], ("", 0.0)
        threading.Thread(target=self._try, args=(name, result), daemon=True).start()

    def finish(self) -> bool:
        """Return whether a load has just ended. Then either `current` is new, or there is a `fault`."""
        if not (self._loading and self._loading[0][1].done()):
            return False
        name, result = self._loading.pop()
        if error := result.exception():
            reason = " ".join(str(error).split())[:300]
            self._fault = (
                f"{name} did not load, so {self.current.version} goes on: {reason}",
                time.monotonic(),
            )
        else:
            self.current = result.result()
        return True
