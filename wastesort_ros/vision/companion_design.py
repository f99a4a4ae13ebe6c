"""The shape of a companion: a classifier of its own, with no detector. See docs/companions.md."""

from typing import Literal, Self

from pydantic import Field, model_validator

from wastesort_ros.documents import Document


class Convolution(Document):
    """Padded to keep its size, and followed by ReLU and 2x2 max pooling."""

    channels: int = Field(gt=0, le=1024)
    kernel: Literal[1, 3, 5, 7] = 3
    stride: Literal[1, 2] = 1


class Cnn(Document):
    tones: Literal["colour", "grey", "binary"] = "colour"
    layers: list[Convolution] = Field(min_length=1)
    batch_norm: bool = False
    dense: int = Field(gt=0, le=4096)
    dropout: float = Field(0, ge=0, lt=1)

    def last_side(self, size: int) -> int:
        for layer in self.layers:
            size = -(-size // layer.stride) // 2
        return size


class Bag(Document):
    """A histogram of visual words, and an SVM."""

    words: int = Field(gt=1, le=4096)
    kernel: Literal["linear", "polynomial", "rbf"] = "rbf"


class Vote(Document):
    """One small network on each kind of texture feature."""

    hidden: int = Field(gt=0, le=1024)
    dropout: float = Field(0, ge=0, lt=1)
    join: Literal["majority", "mean"] = "mean"


class Frozen(Document):
    """A linear layer on the features of a vision transformer from the hub."""

    backbone: str = Field(pattern=r"^\w[\w.-]*$")  # a timm name


class CompanionDesign(Document):
    size: int = Field(ge=32, le=512)  # pixels; a box or a photo is stretched to this square
    cnn: Cnn | None = None
    bag: Bag | None = None
    vote: Vote | None = None
    frozen: Frozen | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.cnn, self.bag, self.vote, self.frozen)) != 1:
            raise ValueError("give exactly one of cnn, bag, vote and frozen")
        if self.cnn and not self.cnn.last_side(self.size):
            raise ValueError(f"the cnn's layers leave nothing of {self.size} pixels")
        return self
