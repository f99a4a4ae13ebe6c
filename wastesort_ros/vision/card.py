"""A model is a folder: model.yaml, and an OpenVINO .xml and .bin for each part. None of it is code."""

from typing import Literal

from pydantic import Field, PositiveFloat

from wastesort_ros.documents import Document

CARD = "model.yaml"


class ModelCard(Document):
    format_version: Literal[1]
    labels: list[str] = Field(min_length=1)
    temperature: PositiveFloat  # divides the classifier's logits, so that scores match hit rates
    sha256: dict[str, str]  # by file name
    credits: list[str]
    validation: dict[str, float]
