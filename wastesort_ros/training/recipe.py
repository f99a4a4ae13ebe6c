"""What a model is trained on, and how."""

from typing import Literal

from pydantic import Field

from wastesort_ros import documents, shipped
from wastesort_ros.documents import Document


class Source(Document):
    """One data set: YOLO `images/` and `labels/` folders if it has `names`, else class folders."""

    name: str
    credit: str
    train: list[str]  # folders, relative to --data
    val: list[str] = Field(default_factory=list)
    names: list[str] | None = None  # the model's label for each YOLO class number
    unboxed: str | None = None  # the label of bright things on a dark belt that have no box
    min_side: int = 12  # pixels; smaller boxes do not train the classifier
    max_crops_per_label: int = 10_000
    distil: bool = True
    detector_share: float = Field(ge=0)
    classifier_share: float = Field(ge=0)


class Schedule(Document):
    width: float = Field(gt=0)
    size: int = Field(gt=0, multiple_of=32)  # pixels, square
    batch: int = Field(gt=1)
    steps: int = Field(gt=0)
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(ge=0)


class Recipe(Document):
    format_version: Literal[1] = 1
    labels: list[str]
    seed: int = 0
    teacher: str  # a timm model whose features the classifier learns to predict
    detector_input: tuple[int, int]  # width and height of the exported detector
    detector: Schedule
    classifier: Schedule
    sources: list[Source]


def load_recipe(name_or_path: str) -> Recipe:
    return documents.read(Recipe, shipped.find("recipe", name_or_path))
