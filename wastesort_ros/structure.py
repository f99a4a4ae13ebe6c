"""The fixed parts of the cell as boxes, for Gazebo, its referee, RViz and MoveIt."""

from dataclasses import dataclass

from wastesort_ros.cell import BIN_WALL, Bin, Cell
from wastesort_ros.colours import label_colour

FLOOR = -0.45
BELT_THICKNESS = 0.06
PEDESTAL = 0.05  # m, half its side
STEEL = (0.55, 0.57, 0.6)
HAZARD = (0.9, 0.75, 0.1)


@dataclass(frozen=True)
class Block:
    name: str
    low: tuple[float, float, float]
    high: tuple[float, float, float]
    rgb: tuple[float, ...]

    @property
    def centre(self) -> list[float]:
        return [(low + high) / 2 for low, high in zip(self.low, self.high, strict=True)]

    @property
    def size(self) -> list[float]:
        return [high - low for low, high in zip(self.low, self.high, strict=True)]


def belt_block(cell: Cell) -> Block:
    belt = cell.belt
    return Block(
        "the belt",
        (belt.start, -belt.width / 2, -BELT_THICKNESS),
        (belt.end, belt.width / 2, 0),
        (0.025, 0.025, 0.028),
    )


def _walls(bin: Bin) -> list[Block]:
    (x0, x1), (y0, y1) = (
        (mid - side / 2, mid + side / 2) for mid, side in zip(bin.centre, bin.size, strict=True)
    )
    rgb = tuple(0.8 * channel / 255 for channel in label_colour(bin.label)[::-1])
    spans = [
        (x0 - BIN_WALL, y0, x0, y1),
        (x1, y0, x1 + BIN_WALL, y1),
        (x0 - BIN_WALL, y0 - BIN_WALL, x1 + BIN_WALL, y0),
        (x0 - BIN_WALL, y1, x1 + BIN_WALL, y1 + BIN_WALL),
    ]
    return [Block(f"the {bin.label} bin", (a, b, FLOOR), (c, d, bin.rim), rgb) for a, b, c, d in spans]


def all_blocks(cell: Cell, bins: list[Bin]) -> list[Block]:
    return [belt_block(cell), *fixed_blocks(cell, bins)]


def fixed_blocks(cell: Cell, bins: list[Bin]) -> list[Block]:
    """Return everything but the belt: bins, legs, pedestals, the camera's gantry and the obstacles."""
    (x, y, z), side = cell.camera.position, cell.belt.width / 2
    legs = [
        Block(
            "the frame", (leg - 0.02, -side + 0.02, FLOOR), (leg + 0.02, side - 0.02, -BELT_THICKNESS), STEEL
        )
        for leg in (cell.belt.start + 0.1, x, cell.belt.end - 0.15)
    ]
    gantry = [
        Block("the frame", (x - 0.015, side + 0.1, FLOOR), (x + 0.015, side + 0.13, z + 0.07), STEEL),
        Block("the frame", (x - 0.015, y, z + 0.04), (x + 0.015, side + 0.1, z + 0.07), STEEL),
        Block(
            "the camera", (x - 0.045, y - 0.02, z + 0.01), (x + 0.045, y + 0.02, z + 0.04), (0.1, 0.1, 0.1)
        ),
    ]
    pedestals = [
        Block(
            "the frame", (a - PEDESTAL, b - PEDESTAL, FLOOR), (a + PEDESTAL, b + PEDESTAL, arm.height), STEEL
        )
        for arm in cell.arms
        if arm.height > 0
        for a, b in [arm.base]
    ]
    obstacles = [Block(each.name, each.low, each.high, HAZARD) for each in cell.obstacles]
    return [wall for bin in bins for wall in _walls(bin)] + legs + pedestals + gantry + obstacles
