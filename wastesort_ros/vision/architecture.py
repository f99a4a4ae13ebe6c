"""The shape of a network, as recipes and model cards give it."""

from typing import Annotated, Literal

from pydantic import Field

from wastesort_ros.documents import Document

PAPER_BRANCHES = ["vgg", "squeezenet", "nasnet"]
Side = Annotated[int, Field(gt=0, le=1280, multiple_of=32)]  # pixels
InputSize = tuple[Side, Side]  # width and height


class Architecture(Document):
    width: float = Field(gt=0, le=2)  # of the paper's branches; 1 gives the published channel counts
    head_width: float | None = Field(None, gt=0, le=2)  # of everything after the branches; default: width
    size: Side  # square
    photo_size: Side | None = None  # for a photo of one item
    branches: list[str] = Field(PAPER_BRANCHES, min_length=1)  # other names are taken from the hub
    fusion: Literal["entropy", "lowest", "mean"] = "entropy"
    graph_layers: int = Field(2, ge=0, le=8)  # 0 leaves a linear head
    guesses: bool = False  # whether a detector also gives a first guess at each class
    dropout: float = Field(0, ge=0, lt=1)


class ExpertArchitecture(Document):
    """A large frozen vision transformer from the hub, with a small trained graph head."""

    backbone: str = Field(pattern=r"^\w[\w.-]*$")  # a timm name
    channels: int = Field(gt=0, le=8192)  # of its tokens, at three depths together
    size: int = Field(gt=0, le=1280)  # pixels, square: a multiple of the backbone's patch
    photo_size: int = Field(gt=0, le=1280)
    features: int = Field(256, gt=0, le=2048)
    dropout: float = Field(0.2, ge=0, lt=1)


def input_side(shape: Architecture | ExpertArchitecture, photo: bool) -> int:
    """Return the pixels at which a part sees a box, or a photo of one item."""
    return (photo and shape.photo_size) or shape.size
