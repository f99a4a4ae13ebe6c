"""What a model is trained on, and how."""

import math
from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from wastesort_ros import documents, shipped
from wastesort_ros.documents import Document
from wastesort_ros.errors import InputError
from wastesort_ros.vision.architecture import Architecture, ExpertArchitecture, InputSize
from wastesort_ros.vision.card import ModelFolder
from wastesort_ros.vision.companion_design import CompanionDesign

PARTS = ("detector", "classifier", "expert", "companion")


class Source(Document):
    """One data set: class folders, YOLO or COCO."""

    name: str
    credit: str
    train: list[str]  # folders, relative to --data
    val: list[str] = Field(default_factory=list)
    names: list[str] | None = None  # the model's label for each YOLO class number
    unboxed: str | None = None  # the label of bright things on a dark belt that have no box
    min_side: int = 12  # pixels; smaller boxes do not train the classifier
    max_crops_per_label: int = 10_000
    distil: bool = True
    outliers: bool = False  # things of no class, on which the model learns to be unsure
    pasted: int = Field(
        default=0, ge=0
    )  # up to this many cut-outs of its own items are added to a dark-belt frame
    detector_share: float = Field(default=0, ge=0)
    classifier_share: float = Field(ge=0)
    photo_share: float = Field(default=0, ge=0)  # in the batches at `photo_size`


class Schedule(Document):
    batch: int = Field(gt=1)
    steps: int | None = Field(None, gt=0)
    epochs: float | None = Field(None, gt=0)
    optimiser: Literal["adamw", "adam", "sgd"] = "adamw"
    learning_rate: float = Field(gt=0)
    pretrained_rate: float = Field(0.1, ge=0)  # a hub branch's learning rate, as a share of the above
    weight_decay: float = Field(ge=0)
    patience: int | None = Field(None, gt=0)  # checks without a better validation loss, before stopping

    @model_validator(mode="after")
    def _has_length(self) -> Self:
        if not (self.steps or self.epochs):
            raise ValueError("give steps or epochs")
        return self

    def last_step(self, examples: int) -> int:
        """With both steps and epochs, the sooner counts."""
        return math.ceil(min(self.steps or math.inf, (self.epochs or math.inf) * examples / self.batch))


class Part(Schedule, Architecture):
    photo_batch: int = Field(16, gt=1)


class ExpertPart(Schedule, ExpertArchitecture):
    photo_views: int = Field(1, gt=0, le=8)  # of each photo; the backbone runs once for each


class Augmentation(Document):
    """The largest change either way. All but `turn` are shares."""

    turn: float = Field(0, ge=0, le=180)  # degrees
    shift: float = Field(0, ge=0, le=0.5)
    shear: float = Field(0, ge=0, le=1)
    zoom: float = Field(0, ge=0, le=0.5)
    brightness: float = Field(0, ge=0, lt=1)
    mirror: bool = False  # left to right


class CompanionPart(CompanionDesign):
    schedule: Schedule | None = None
    loss: Literal["cross_entropy", "hinge", "squared_hinge"] = "cross_entropy"
    head_penalty: float = Field(0, ge=0)  # on the sum of the last layer's squared weights
    cost: float = Field(1, gt=0)  # a bag's SVM's C
    leaning: dict[str, float] = Field(default_factory=dict)  # added to a class's logit after training
    augmentation: Augmentation | None = None
    copies: int = Field(1, ge=0, le=100)  # augmented ones of each item; a cnn gets new ones for each batch
    max_per_label: int = Field(100_000, gt=0)  # items from each source

    @model_validator(mode="after")
    def _is_scheduled(self) -> Self:
        if bool(self.schedule) == bool(self.bag):
            raise ValueError("a bag takes no schedule" if self.bag else "give a schedule")
        return self


class Recipe(Document):
    format_version: Literal[1] = 1
    base: str | None = None  # a model to start from; a part that the recipe lacks is kept as it is
    labels: list[str] = Field(default_factory=list)  # default: the data's
    seed: int = Field(default=0, ge=0)
    credits: list[str] = Field(default_factory=list)  # for pretrained weights; each source has its own
    teacher: str | None = None  # a timm vision transformer whose features the classifier learns to predict
    detector_input: InputSize | None = None  # of the exported detector
    trusted: float = Field(default=0.9, gt=0, le=1)  # a detector's guess this probable skips the classifier
    detector: Part | None = None
    classifier: Part | None = None
    expert: ExpertPart | None = None
    companion: CompanionPart | None = None  # in place of all the other parts
    sources: list[Source] = Field(default_factory=list)  # default: the --data folder itself

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.companion:
            if self.base or self.detector or self.classifier or self.expert:
                raise ValueError("a companion is trained from scratch and alone: give no base or other part")
        elif not (self.base or (self.detector and self.classifier and self.detector_input)):
            raise ValueError("give a base, or else detector, classifier and detector_input")
        return self


def load_recipe(name_or_path: str, changes: Sequence[str] = ()) -> Recipe:
    """A part takes its architecture from the base, where the recipe gives none."""
    content = documents.read_mapping(path := shipped.find("recipe", name_or_path))
    if isinstance(base := content.get("base"), str) and (path.parent / base).is_dir():
        content["base"] = str(path.parent / base)
    for change in changes:
        if "=" not in change:
            raise InputError(f"--set {change}: expected KEY=VALUE")
        documents.assign(content, change)
    if isinstance(base := content.get("base"), str) and not content.get("companion"):
        (folder := ModelFolder(base)).require_weights()
        for part in PARTS:
            if isinstance(settings := content.get(part), dict):
                if shape := getattr(folder.card, part):
                    content[part] = shape.model_dump() | settings
                elif "backbone" not in settings:
                    del content[part]  # a schedule for an expert that this base does not have
    return documents.validate(Recipe, content, path)
