"""The cell, its items and its counts as plain shapes in the cell's frame, for RViz and the live view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.spatial.transform import Rotation

from wastesort_ros import structure
from wastesort_ros.cell import Cell
from wastesort_ros.colours import label_colour
from wastesort_ros.perception.sighting import Sighting

WHITE, AMBER = (1, 1, 1), (1, 0.7, 0.1)
UPRIGHT, DOWNWARD = Rotation.identity(), Rotation.from_euler("y", np.pi / 2)
THINNEST = 0.004  # m
ARROW = 0.08  # m

Vector = Sequence[float] | np.ndarray


@dataclass(frozen=True)
class Glyph:
    kind: Literal["box", "arrow", "text"]
    at: Vector  # the centre, or an arrow's tail
    size: Vector  # an arrow points along x; for text, x is a space's width and z the height
    rgb: Vector  # from 0 to 1
    turn: Rotation
    text: str = ""  # to show, or the class of an item's box


def _text(text: str, at: Vector, height: float, rgb: Vector = WHITE) -> Glyph:
    return Glyph("text", at, (height / 3, 0, height), rgb, UPRIGHT, text)


def fixed_parts(cell: Cell) -> list[Glyph]:
    blocks = structure.all_blocks(cell, cell.bins)
    return [Glyph("box", block.centre, block.size, block.rgb, UPRIGHT) for block in blocks]


def item_boxes(sightings: Sequence[Sighting]) -> list[Glyph]:
    boxes = []
    for each in sightings:
        if footprint := each.footprint:
            size, turn = np.maximum(footprint.size, THINNEST), Rotation.from_euler("z", footprint.yaw)
            rgb = np.divide(label_colour(each.label)[::-1], 255)
            boxes.append(Glyph("box", (*footprint.centre, size[2] / 2), size, rgb, turn, each.label))
    return boxes


def labelled_items(sightings: Sequence[Sighting]) -> list[Glyph]:
    return [
        glyph
        for box in item_boxes(sightings)
        for glyph in (box, _text(box.text, (*box.at[:2], box.size[2] + 0.035), 0.04))
    ]


def grasps(targets: Sequence[Sighting]) -> list[Glyph]:
    """The next to be picked is amber."""
    tails = [each.footprint.grasp + np.array([0, 0, ARROW]) for each in targets if each.footprint]
    return [
        Glyph("arrow", tail, (ARROW, 0.008, 0.008), WHITE if number else AMBER, DOWNWARD)
        for number, tail in enumerate(tails)
    ]


def counts(cell: Cell, figures: Mapping[str, str]) -> list[Glyph]:
    """From the planner's diagnostics."""
    texts, state = [], figures.get("state", "inactive")
    for bin in cell.bins:
        x, y = bin.centre
        outward = x, y + np.copysign(bin.size[1] / 3, y), bin.rim + 0.06
        texts.append(_text(f"{bin.label}\n{figures.get(f'picked {bin.label}', 0)}", outward, 0.06))
    total = sum(int(count) for key, count in figures.items() if key.startswith("picked "))
    over_the_end, rgb = (cell.camera.position[0] + 0.6, 0.6, 0.6), WHITE if state == "sorting" else AMBER
    return [*texts, _text(f"{state}\n{total} picked", over_the_end, 0.08, rgb)]
