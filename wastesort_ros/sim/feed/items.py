"""Generate the items of a run from its seed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.sim.events import Event
from wastesort_ros.sim.feed import looks, placing, shapes
from wastesort_ros.sim.feed.looks import Range
from wastesort_ros.sim.scenario import MAX_ITEMS, PlacedItem, Scenario
from wastesort_ros.vision.crops import shrink
from wastesort_ros.vision.pictures import list_class_folders, read_picture, readable

T = TypeVar("T")
MAX_BACKLOG = 5.0  # s by which a crowded belt may put off the last item


@dataclass(frozen=True)
class Kind:
    """Sizes are in millimetres and masses in grams. For a turned form, the width is the diameter."""

    label: str
    form: str  # "box", "crumpled" or one of shapes.PROFILES
    length: Range
    width: Range
    height: Range | None
    grams: Range
    paint: Callable[[looks.Canvas], None]
    roughness: float


# A class's kinds are dealt in turn, so every run has the same mix of shapes and masses.
KINDS = [
    *2 * [Kind("cardboard", "box", (90, 190), (60, 130), (30, 80), (30, 200), looks.corrugated, 0.9)],
    *2 * [Kind("cardboard", "box", (110, 200), (70, 140), (4, 10), (15, 70), looks.corrugated, 0.9)],
    *2 * [Kind("glass", "bottle", (160, 200), (52, 70), None, (220, 400), looks.glass_bottle, 0.15)],
    *2 * [Kind("glass", "jar", (85, 135), (58, 82), None, (205, 350), looks.glass_jar, 0.15)],
    *2 * [Kind("metal", "can", (90, 168), (53, 67), None, (12, 25), looks.drink_can, 0.3)],
    Kind("metal", "tin", (80, 118), (62, 78), None, (35, 80), looks.food_tin, 0.3),
    Kind("metal", "crumpled", (80, 125), (60, 80), (22, 45), (12, 25), looks.crushed_metal, 0.3),
    Kind("paper", "box", (110, 200), (80, 145), (3, 6), (10, 50), looks.printed_paper, 0.9),
    Kind("paper", "box", (160, 200), (110, 145), (8, 15), (205, 300), looks.magazine, 0.6),
    *2 * [Kind("paper", "crumpled", (75, 130), (65, 100), (35, 62), (10, 20), looks.printed_paper, 0.9)],
    *2 * [Kind("plastic", "bottle", (150, 200), (55, 75), None, (15, 50), looks.plastic_bottle, 0.3)],
    Kind("plastic", "box", (80, 150), (60, 105), (30, 70), (15, 60), looks.plastic_tub, 0.35),
    *2 * [Kind("plastic", "crumpled", (100, 180), (75, 125), (25, 55), (10, 25), looks.plastic_film, 0.35)],
    *2 * [Kind("trash", "crumpled", (90, 170), (45, 90), (12, 28), (10, 20), looks.wrapper, 0.35)],
    Kind("trash", "crumpled", (60, 110), (45, 80), (30, 55), (40, 180), looks.food_waste, 0.9),
]
# For a cell that tells only these two apart.
ORGANICS_KINDS = [
    Kind("organic", "rounded", (140, 200), (42, 56), None, (205, 350), looks.courgette, 0.5),
    Kind("organic", "rounded", (120, 190), (45, 56), None, (120, 280), looks.corn_cob, 0.5),
    Kind("organic", "crumpled", (80, 120), (60, 80), (45, 62), (130, 300), looks.potato, 0.9),
    Kind("organic", "crumpled", (75, 90), (75, 90), (30, 42), (60, 140), looks.citrus, 0.6),
    *(replace(kind, label="recyclable") for kind in KINDS if kind.label != "trash"),
]


def kinds_of(label: str) -> list[Kind]:
    return [kind for kind in KINDS + ORGANICS_KINDS if kind.label == label]


@dataclass(frozen=True, eq=False)
class Item:
    id: int
    label: str
    shape: shapes.Shape
    mass: float
    texture: np.ndarray
    roughness: float
    due: float = 0  # s after feeding starts
    y: float = 0
    yaw: float = 0
    raised: float = 0.0  # m, when it is laid on another item
    event: Event | None = field(default=None, repr=False)  # that it is the odd item of

    @cached_property
    def reach(self) -> float:
        """From the centre of mass to the furthest point, in any pose."""
        return float(np.linalg.norm(self.shape.mesh.vertices, axis=1).max())

    @property
    def corners(self) -> np.ndarray:
        return self.shape.corners

    @cached_property
    def faces(self) -> np.ndarray:
        """The areas that meet the air along the item's own axes."""
        return self.shape.mesh.extents.prod() / self.shape.mesh.extents


# What the events feed. They have no bin.
ODD = {
    "large_item": Kind("trash", "box", (420, 420), (300, 300), (10, 10), (600, 600), looks.corrugated, 0.9),
    "tall_item": Kind("trash", "box", (160, 160), (130, 130), (240, 240), (500, 500), looks.corrugated, 0.9),
    "strange_item": Kind("trash", "box", (130, 130), (90, 90), (40, 40), (150, 150), looks.black_rubber, 0.9),
}


def _deal(cards: Sequence[T], rng: np.random.Generator) -> Iterator[T]:
    """Yield them all in a random order, again and again."""
    while True:
        yield from (cards[index] for index in rng.permutation(len(cards)))


def _shape(kind: Kind, rng: np.random.Generator) -> shapes.Shape:
    length, width = rng.uniform(*kind.length) / 1000, rng.uniform(*kind.width) / 1000
    if kind.height is None:
        return shapes.turned(kind.form, length, width, rng.uniform(0, 2 * np.pi))
    size = np.array([length, min(width, length), rng.uniform(*kind.height) / 1000])
    return shapes.box(size) if kind.form == "box" else shapes.crumpled(size, rng)


def _wear(photo: Path) -> np.ndarray:
    """Return the photo as a texture, with its longer side along the item."""
    picture = read_picture(photo)
    lying = np.rot90(picture) if picture.shape[0] > picture.shape[1] else picture
    return shrink(np.ascontiguousarray(lying), looks.SIZE, looks.SIZE)


def check_feed(scenario: Scenario, belt_width: float) -> tuple[dict[str, int], dict[str, list[Path]]]:
    """Return how many items of each class are fed, and the photos that they may wear."""
    listed = list_class_folders(Path(scenario.photos)) if scenario.photos else {}
    photos = {label: readable(paths) for label, paths in listed.items()}
    fed = {label: round(rate * scenario.seconds / 60) for label, rate in scenario.feed.items() if rate}
    for label in fed:
        if photos and not photos.get(label):
            raise InputError(
                f"{scenario.photos} has no pictures of {label!r}; add some or --set feed.{label}=0"
            )
    if sum(fed.values()) > MAX_ITEMS:
        raise InputError(f"feed: a run may have {MAX_ITEMS} items at most")
    if outside := [number for number, each in enumerate(scenario.items) if abs(each.y) > belt_width / 2]:
        raise InputError(f"items.{outside[0]}.y is off the belt, which is {belt_width} m wide")
    if not (sum(fed.values()) or scenario.items):
        raise InputError("feed: at these rates no item falls within the scenario's seconds")
    if sum(scenario.feed.values()) > 60 * scenario.belt_speed * belt_width / 0.01:
        raise InputError("feed: over 100 items on each square metre; feed fewer or speed the belt up")
    return fed, photos


def _made(kind: Kind, rng: np.random.Generator) -> Item:
    kind.paint(canvas := looks.Canvas(rng))
    return Item(
        0, kind.label, _shape(kind, rng), rng.uniform(*kind.grams) / 1000, canvas.pixels, kind.roughness
    )


def _placed(wish: PlacedItem, rng: np.random.Generator) -> Item:
    kinds = kinds_of(wish.label)
    kind = next(_deal([kind for kind in kinds if wish.form in (None, kind.form)] or kinds, rng))
    if (form := wish.form or kind.form) != kind.form:
        kind = replace(kind, form=form, height=None if form in shapes.PROFILES else kind.height or kind.width)
    if wish.size:
        length, width, height = ((1000 * side,) * 2 for side in wish.size)
        kind = replace(kind, length=length, width=width, height=kind.height and height)
    made = _made(kind, rng)
    return replace(made, mass=wish.mass or made.mass, due=wish.at, y=wish.y, yaw=wish.yaw)


def _with_placed_items(scenario: Scenario, drawn: list[Item]) -> list[Item]:
    """Drawn items give way to them."""
    rng = np.random.default_rng([scenario.seed, 1])
    placed = [_placed(wish, rng) for wish in scenario.items]
    placed += [
        replace(_made(ODD[each.fault], rng), due=each.at, event=each)
        for each in scenario.events
        if each.fault in ODD
    ]
    if not placed:
        return drawn
    places = np.array([(each.due * scenario.belt_speed, each.y, each.reach) for each in placed])
    kept = [
        each
        for each in drawn
        if (
            np.hypot(places[:, 0] - each.due * scenario.belt_speed, places[:, 1] - each.y)
            > places[:, 2] + each.reach
        ).all()
    ]
    return [
        replace(each, id=number)
        for number, each in enumerate(sorted(placed + kept, key=lambda each: each.due))
    ]


def generate(scenario: Scenario, belt_width: float) -> list[Item]:
    """Return the items in feeding order. They arrive at random times, so they come in bursts."""
    rng = np.random.default_rng(scenario.seed)
    fed, photos = check_feed(scenario, belt_width)
    kinds = {label: _deal(kinds_of(label), rng) for label in fed}
    any_kind = _deal(KINDS, rng)
    pictures = {label: _deal(paths, rng) for label, paths in photos.items()}

    labels = rng.permutation([label for label, count in fed.items() for _ in range(count)]).tolist()
    times = np.sort(rng.uniform(0, scenario.seconds, len(labels)))
    items, by_label = list[Item](), defaultdict[str, list[Item]](list)
    belt = placing.Layout(belt_width, scenario.belt_speed, scenario.clutter, rng)
    for label, time in zip(labels, times - times[:1], strict=True):
        kind, earlier = next(kinds[label]), by_label[label]
        if scenario.variety and len(earlier) >= scenario.variety:
            item = earlier[-scenario.variety]
        elif photos:
            shape, texture = _shape(next(any_kind), rng).with_picture_on_top(), _wear(next(pictures[label]))
            item = Item(0, label, shape, rng.uniform(*kind.grams) / 1000, texture, roughness=0.8)
        else:
            item = _made(kind, rng)
        due, y, yaw, raised = belt.place(item.shape, time)
        items.append(replace(item, id=len(items), due=due, y=y, yaw=yaw, raised=raised))
        earlier.append(item)
        if due > scenario.seconds + MAX_BACKLOG:
            raise InputError("feed: the items do not fit on the belt; feed fewer or speed the belt up")
    return _with_placed_items(scenario, items)
