"""A model is a folder: model.yaml, and each part as OpenVINO files and as safetensors. None of it is code."""

import hashlib
import io
import zipfile
from pathlib import Path
from typing import Annotated, Final, Literal, Self

import numpy as np
from pydantic import Field, PositiveFloat, model_validator

from wastesort_ros import documents, shipped
from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError
from wastesort_ros.vision.architecture import Architecture, ExpertArchitecture, InputSize
from wastesort_ros.vision.companion_design import CompanionDesign

CARD = "model.yaml"
FORMAT: Final = 3
LESSON = "lesson.npz"  # by part, the linear layer that `teach` puts after it
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Calibration(Document):
    """What makes scores match hit rates, for the detector's guesses, for boxes or for photos of one item."""

    temperature: PositiveFloat = 1  # divides the logits
    gains: tuple[float, float] = (1, 1)  # on the classifier's log-probabilities and on the expert's logits


class ModelCard(Document):
    format_version: Literal[1, 2, 3]
    labels: list[str] = Field(min_length=1)
    # The last of the labels, which `teach` added, each with the class that it is a kind of, if any.
    added: dict[str, str | None] = Field(default_factory=dict)
    detector: Architecture | None = None
    detector_input: InputSize | None = None
    classifier: Architecture | None = None
    expert: ExpertArchitecture | None = None
    companion: CompanionDesign | None = None  # in place of all the other parts
    presence: tuple[PositiveFloat, float] = (1, 0)  # slope and offset on the logit of the detector's score
    trusted: float | None = Field(None, gt=0, le=1)  # the detector's own guess stands if this probable
    guesses: Calibration = Calibration()
    boxes: Calibration = Calibration()
    photos: Calibration = Calibration()
    shares: FileName | None = None  # the shipped model that holds the files which this folder lacks
    sha256: dict[FileName, str]
    credits: list[str]
    validation: dict[str, float]
    history: dict[str, list[dict[str, float]]] = Field(default_factory=dict)  # by part, at each check

    @property
    def trained_labels(self) -> list[str]:
        """What the networks themselves tell apart."""
        return self.labels[: len(self.labels) - len(self.added)]

    @property
    def naming_parts(self) -> list[str]:
        return ["classifier", "expert"] if self.expert else ["classifier"]

    @model_validator(mode="after")
    def _added_follow_their_parents(self) -> Self:
        if self.labels != [*self.trained_labels, *self.added] or (self.added and LESSON not in self.sha256):
            raise ValueError(f"`added` must list the last of the labels, and needs {LESSON}")
        for label, parent in self.added.items():
            if parent and parent not in self.labels[: self.labels.index(label)]:
                raise ValueError(f"{label} is a kind of {parent}, which is not an earlier label")
        return self


def checksums(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.iterdir() if path.name != CARD)
    return {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in files}


def read_card(path: Path) -> ModelCard:
    content = documents.read_mapping(path)
    if content.get("format_version") == 1:  # it has one temperature, and no architectures
        content["boxes"] = content["photos"] = {"temperature": content.pop("temperature", None)}
    return documents.validate(ModelCard, content, path)


class ModelFolder:
    """Every file is checked on opening."""

    def __init__(self, name_or_path: str | Path) -> None:
        self.path = shipped.find("model", name_or_path)
        self.card = read_card(self.path / CARD)
        for name in self.card.sha256:
            self.read(name)

    def read(self, name: str) -> bytes:
        path = self.path / name
        if self.card.shares and not path.exists():
            path = shipped.find("model", self.card.shares) / name
        content = path.read_bytes() if path.is_file() else b""
        if hashlib.sha256(content).hexdigest() != self.card.sha256.get(name):
            raise InputError(f"{path} is missing or damaged: it does not match its checksum in {CARD}")
        return content

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        try:
            return dict(np.load(io.BytesIO(self.read(name)), allow_pickle=False))
        except (EOFError, TypeError, ValueError, zipfile.BadZipFile) as error:
            raise InputError(f"{self.path / name} does not hold plain arrays") from error

    def lesson(self, part: str) -> np.ndarray | None:
        """Return (logits + features + 1, labels): from a part's outputs, and a 1, to the taught logits."""
        lesson = self.arrays(LESSON).get(part) if LESSON in self.card.sha256 else None
        if lesson is not None and lesson.shape[1:] != (len(self.card.labels),):
            raise InputError(f"{self.path / LESSON} does not fit the labels in {CARD}")
        return lesson

    def copy_files(self, out: Path) -> None:
        """Copy all but the card, those of a model that this one shares included."""
        for name in self.card.sha256:
            (out / name).write_bytes(self.read(name))

    def require_weights(self) -> None:
        if self.card.companion:
            raise InputError(f"{self.path} is a companion, which cannot be built on: train its recipe anew")
        if not (self.card.detector and self.card.classifier and self.card.detector_input):
            raise InputError(
                f"{self.path} is in format 1, without weights for torch: export it again from its checkpoints"
            )
