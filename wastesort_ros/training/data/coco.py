"""Read COCO data sets, as Roboflow, CVAT and Label Studio export them."""

import json
from collections import defaultdict
from pathlib import Path, PureWindowsPath

import numpy as np
from pydantic import BaseModel, Field, FiniteFloat, PositiveFloat

from wastesort_ros import documents
from wastesort_ros.errors import InputError
from wastesort_ros.training.data.examples import Example, inside_picture, label_name, split_named
from wastesort_ros.vision.pictures import list_pictures


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: PositiveFloat
    height: PositiveFloat


class _Category(BaseModel):
    id: int | str
    name: str = Field(min_length=1)


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]  # left, top, width, height in pixels


class _Coco(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def annotation_files(folder: Path) -> dict[Path, _Coco]:
    found = {}
    for path in list_pictures(folder, {".json"}):
        if path.name.startswith(("captions_", "person_keypoints_")):
            continue
        try:
            content = json.loads(path.read_bytes())
        except ValueError as error:
            raise InputError(f"{path} is not valid JSON: {error}") from error
        if isinstance(content, dict) and "images" in content and "annotations" in content:
            found[path] = documents.validate(_Coco, content, path)
    return found


def _find_picture(name: str, candidates: list[Path], listing: Path, split: str | None) -> Path:
    """Tools write paths from folders of their own, so take the picture whose path ends most like it."""
    if not candidates:
        raise InputError(f"{listing} lists the picture {name}, which is not in the data set's folder")
    parts = PureWindowsPath(name).parts

    def likeness(path: Path) -> tuple[int, bool, bool]:
        shared = sum(path.parts[-length:] == parts[-length:] for length in range(1, len(parts) + 1))
        return shared, split_named(reversed(path.parts[:-1])) == split, path.is_relative_to(listing.parent)

    return max(candidates, key=likeness)


def read_coco(folder: Path, pictures: list[Path], listings: dict[Path, _Coco]) -> list[Example]:
    by_name, examples = defaultdict(list), []
    for path in pictures:
        by_name[path.name].append(path)
    for listing, coco in listings.items():
        split = split_named(listing.relative_to(folder).parts)
        names = {category.id: label_name(category.name) for category in coco.categories}
        items: dict[int | str, list[_Annotation]] = {image.id: [] for image in coco.images}
        for number, each in enumerate(coco.annotations):
            if each.image_id not in items or each.category_id not in names:
                raise InputError(f"{listing}: annotations.{number} has an unknown image_id or category_id")
            items[each.image_id].append(each)
        for image in coco.images:
            candidates = by_name[PureWindowsPath(image.file_name).name]
            boxes = [
                np.reshape(each.bbox, (2, 2)).cumsum(0) / (image.width, image.height)
                for each in items[image.id]
            ]
            labelled = inside_picture(boxes, [names[each.category_id] for each in items[image.id]])
            path = _find_picture(image.file_name, candidates, listing, split)
            examples.append(Example(path, *labelled, split=split))
    return examples
