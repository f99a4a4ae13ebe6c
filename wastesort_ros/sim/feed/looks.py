"""Paint the texture of each kind of item. Textures are BGR; the item's length runs left to right."""

import colorsys
import string
from collections.abc import Sequence

import cv2
import numpy as np

SIZE = 192
Range = tuple[float, float]
Colour = tuple[float, ...]


class Canvas:
    """A texture in the making. Positions are shares of its side."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.pixels = np.zeros((SIZE, SIZE, 3), np.uint8)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def count(self, low: int, past: int) -> int:
        return int(self.rng.integers(low, past))

    def colour(self, hue: Range = (0, 1), saturation: Range = (0.6, 1), value: Range = (0.55, 1)) -> Colour:
        rgb = colorsys.hsv_to_rgb(*(self.rng.uniform(*bounds) for bounds in (hue, saturation, value)))
        return tuple(255 * channel for channel in rgb[::-1])

    def grey(self, low: float, high: float) -> Colour:
        return self.colour(saturation=(0, 0.06), value=(low, high))

    def fill(self, colour: Colour, along: Range = (0, 1), across: Range = (0, 1)) -> None:
        (left, right), (top, bottom) = (np.array([along, across]) * SIZE).astype(int)
        self.pixels[top:bottom, left:right] = colour

    def shade(self, factor: np.ndarray) -> None:
        self.pixels = (self.pixels * factor[..., None]).clip(0, 255).astype(np.uint8)

    def _cloud(self, cells: Sequence[int]) -> np.ndarray:
        return cv2.resize(self.rng.normal(size=cells), (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)

    def mottle(self, strength: float, cells: Sequence[int] = (8, 8)) -> None:
        self.shade(1 + strength * self._cloud(cells))

    def ribs(self, count: float, strength: float) -> None:
        self.shade(1 + strength * np.sin(np.linspace(0, 2 * np.pi * count, SIZE))[None])

    def glints(self, cells: Sequence[int], strength: float) -> None:
        shine = strength * (self._cloud(cells) - 0.9).clip(0, 1)[..., None]
        self.pixels = (self.pixels * (1 - shine) + 255 * shine).astype(np.uint8)

    def words(self, colour: Colour, count: int, scale: Range, along: Range = (0.05, 0.6)) -> None:
        for _ in range(count):
            word = "".join(self.rng.choice(list(string.ascii_letters), self.rng.integers(3, 7)))
            origin = int(SIZE * self.rng.uniform(*along)), int(SIZE * self.rng.uniform(0.1, 0.95))
            cv2.putText(
                self.pixels, word, origin, cv2.FONT_HERSHEY_DUPLEX, self.rng.uniform(*scale), colour, 2
            )

    def blobs(self, count: int, radius: Range) -> None:
        for _ in range(count):
            centre, axes = self.rng.uniform(0, SIZE, 2), SIZE * self.rng.uniform(*radius, 2)
            cv2.ellipse(
                self.pixels, (tuple(centre), tuple(2 * axes), self.rng.uniform(0, 180)), self.colour(), -1
            )

    def speckle(self, colour: Colour, count: int, radius: Range) -> None:
        for _ in range(count):
            centre = self.rng.integers(SIZE, size=2).tolist()
            cv2.circle(self.pixels, centre, round(SIZE * self.rng.uniform(*radius)), colour, -1, cv2.LINE_AA)

    def print_columns(self) -> None:
        columns, pitch, ink = self.rng.integers(1, 4), self.rng.uniform(0.035, 0.06), self.grey(0.1, 0.45)
        for top in np.arange(0.08, 0.92, pitch):
            for left in 0.06 + 0.9 * np.arange(columns) / columns:
                right = left + 0.9 / columns - 0.04
                while (end := left + self.rng.uniform(0.03, 0.1)) < right:
                    self.fill(ink, (left, end), (top, top + pitch * 0.4))
                    left = end + 0.015

    def patch(self, colour: Colour, side: Range) -> None:
        width, height = self.rng.uniform(*side, 2)
        left, top = self.rng.uniform(0, 1 - width), self.rng.uniform(0, 1 - height)
        self.fill(colour, (left, left + width), (top, top + height))

    def wrap_label(self, colour: Colour, along: Range) -> None:
        bare = self.pixels.copy()
        self.fill(colour)
        self.words(self.colour(), 4, (0.4, 0.7), (along[0], along[0] + 0.1))
        start, end = (int(SIZE * share) for share in along)
        bare[:, start:end] = self.pixels[:, start:end]
        self.pixels = bare


def drink_can(canvas: Canvas) -> None:
    canvas.fill(canvas.colour() if canvas.chance(0.8) else canvas.grey(0.6, 0.85))
    canvas.blobs(canvas.count(0, 4), (0.08, 0.25))
    canvas.words(canvas.grey(0.85, 1), 5, (0.7, 1.2))
    for end in ((0, 0.07), (0.9, 1)):
        canvas.fill(canvas.grey(0.7, 0.9), end)
    canvas.glints((16, 2), 0.6)


def food_tin(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.1, 0.14), (0, 0.35), (0.55, 0.85)))
    canvas.ribs(canvas.rng.uniform(9, 16), 0.25)
    if canvas.chance(0.35):
        canvas.wrap_label(canvas.colour(), (0.25, 0.75))
    canvas.glints((14, 2), 0.6)


def crushed_metal(canvas: Canvas) -> None:
    if canvas.chance(0.5):
        drink_can(canvas)
    else:
        canvas.fill(canvas.grey(0.55, 0.75))
        canvas.mottle(0.3, (26, 26))
    canvas.glints((30, 30), 0.9)


def _glass(canvas: Canvas) -> None:
    green, brown, clear = ((0.22, 0.4), (0.6, 0.95)), ((0.04, 0.1), (0.75, 1)), ((0.38, 0.55), (0.08, 0.25))
    hue, saturation = (green, brown, clear)[canvas.count(0, 3)]
    canvas.fill(canvas.colour(hue, saturation, (0.3, 0.55)))
    canvas.mottle(0.2, (14, 2))
    canvas.glints((36, 3), 0.7)


def glass_bottle(canvas: Canvas) -> None:
    _glass(canvas)
    if canvas.chance(0.6):
        canvas.wrap_label(
            canvas.colour((0.05, 0.17), (0, 0.4), (0.7, 0.95)), (0.2, canvas.rng.uniform(0.38, 0.5))
        )


def glass_jar(canvas: Canvas) -> None:
    glass_bottle(canvas)
    if canvas.chance(0.6):
        canvas.fill(canvas.colour((0, 0.15), (0, 0.9)), (0.86, 1))


def plastic_bottle(canvas: Canvas) -> None:
    if canvas.chance(0.6):
        canvas.fill(canvas.colour((0.5, 0.62), (0.08, 0.4), (0.55, 0.8)))
        canvas.ribs(canvas.rng.uniform(10, 18), 0.12)
        canvas.glints((22, 16), 0.8)
    else:
        canvas.fill(canvas.grey(0.85, 1) if canvas.chance(0.5) else canvas.colour(value=(0.8, 1)))
    if canvas.chance(0.8):
        canvas.wrap_label(canvas.colour(), (0.33, canvas.rng.uniform(0.5, 0.62)))
    canvas.fill(canvas.colour(value=(0.8, 1)), (0.9, 1))


def plastic_tub(canvas: Canvas) -> None:
    lid = canvas.colour(saturation=(0.3, 0.9), value=(0.75, 1))
    for inset, colour in ((0, canvas.grey(0.85, 1)), (0.06, [0.6 * c for c in lid]), (0.09, lid)):
        canvas.fill(tuple(colour), (inset, 1 - inset), (inset, 1 - inset))
    canvas.words(canvas.grey(0.9, 1), canvas.count(0, 3), (0.7, 1.1), (0.12, 0.4))
    canvas.glints((4, 4), 0.4)


def plastic_film(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.3, 0.95), (0.25, 0.7), (0.65, 0.95)))
    canvas.mottle(0.1)
    canvas.glints((28, 7), 0.8)


def corrugated(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.07, 0.11), (0.35, 0.6), (0.5, 0.8)))
    canvas.ribs(canvas.rng.uniform(18, 32), canvas.rng.uniform(0.01, 0.06))
    if canvas.chance(0.6):
        canvas.fill(canvas.colour((0.07, 0.12), (0.3, 0.7), (0.45, 0.9)), across=(0.42, 0.58))
    if canvas.chance(0.4):
        canvas.patch(canvas.grey(0.85, 1), (0.15, 0.35))
    canvas.words(canvas.colour(value=(0.05, 0.4)), canvas.count(0, 4), (0.5, 1.1))
    canvas.mottle(0.04)


def printed_paper(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.08, 0.2), (0, 0.15), (0.78, 1)))
    if canvas.chance(0.85):
        canvas.print_columns()
    for _ in range(canvas.count(0, 3)):
        canvas.patch(canvas.colour(saturation=(0, 0.6), value=(0.3, 0.8)), (0.15, 0.35))
    canvas.mottle(0.03)


def magazine(canvas: Canvas) -> None:
    printed_paper(canvas)
    canvas.patch(canvas.colour(), (0.35, 0.6))
    canvas.fill(canvas.colour(), (0, 0.16))
    canvas.words(canvas.colour(), 2, (0.6, 1))


def wrapper(canvas: Canvas) -> None:
    canvas.fill(canvas.colour())
    canvas.blobs(canvas.count(8, 16), (0.05, 0.16))
    canvas.words(canvas.colour((0.12, 0.17), value=(0.9, 1)), 3, (0.9, 1.4))
    canvas.glints((12, 12), 0.4)


def food_waste(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.02, 0.25), (0.45, 0.9), (0.35, 0.75)))
    canvas.mottle(0.25, (7, 7))
    canvas.mottle(0.15, (32, 32))


def courgette(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.24, 0.31), (0.7, 0.9), (0.35, 0.55)))
    canvas.mottle(0.25, (22, 2))
    canvas.speckle(canvas.colour((0.2, 0.25), (0.4, 0.6), (0.65, 0.8)), 400, (0, 0.005))
    canvas.fill(canvas.colour((0.17, 0.22), (0.5, 0.7), (0.55, 0.7)), (0.96, 1))


def corn_cob(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.11, 0.14), (0.65, 0.9), (0.9, 1)))
    along, around = (np.abs(np.sin(np.linspace(0, np.pi * count, SIZE))) for count in (22, 18))
    canvas.shade(0.5 + 0.55 * np.sqrt(np.outer(around, along)))
    canvas.mottle(0.05, (18, 22))


def potato(canvas: Canvas) -> None:
    canvas.fill(canvas.colour((0.08, 0.11), (0.45, 0.65), (0.65, 0.85)))
    canvas.mottle(0.08, (6, 6))
    canvas.mottle(0.05, (48, 48))
    canvas.speckle(canvas.colour((0.06, 0.09), (0.6, 0.8), (0.3, 0.45)), 25, (0.003, 0.015))


def citrus(canvas: Canvas) -> None:
    """Half of one, with the cut side up."""
    hue, middle = canvas.rng.uniform(0.06, 0.17), np.array([SIZE // 2] * 2)
    canvas.fill(canvas.colour((hue, hue), (0.9, 1), (0.9, 1)))
    pith, flesh = (canvas.colour((hue, hue), each, (0.95, 1)) for each in ((0.15, 0.3), (0.75, 0.95)))
    for radius, colour in ((0.42, pith), (0.37, flesh), (0.04, pith)):
        cv2.circle(canvas.pixels, middle.tolist(), round(radius * SIZE), colour, -1, cv2.LINE_AA)
    for angle in np.linspace(0, 2 * np.pi, canvas.count(9, 12), endpoint=False):
        end = middle + 0.38 * SIZE * np.array([np.cos(angle), np.sin(angle)])
        cv2.line(canvas.pixels, middle.tolist(), end.astype(int).tolist(), pith, 2, cv2.LINE_AA)
    canvas.mottle(0.04, (48, 48))


def black_rubber(canvas: Canvas) -> None:
    """Like nothing that a model was trained on."""
    canvas.fill(canvas.grey(0.12, 0.16))
    canvas.mottle(0.1)
