"""Judge a cell file alone: draw its reach, and estimate its rate."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Polygon, Rectangle

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.bench.rehearsal import Rehearsal, random_items
from wastesort_ros.cell import Cell
from wastesort_ros.colours import label_colour
from wastesort_ros.picking.arms import load_arm
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.paths.moves import within_zone, zone_of

PITCH = 0.005  # m
ITEMS_PER_METRE = 7
SECONDS = 30


def _camera_view(cell: Cell) -> np.ndarray:
    camera, size = cell.camera, cell.camera.resolution
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    return Pinhole(Mount.of(camera), nominal_matrix(camera, *size)).on_belt(corners)[:, :2]


def draw(cell: Cell, path: Path) -> dict[str, float]:
    """Return the share of the belt's width that each arm reaches somewhere."""
    belt, shares = cell.belt, {}
    axes = (figure := Figure(figsize=(11, 6.5), layout="constrained")).subplots()
    axes.add_patch(
        Rectangle((belt.start, -belt.width / 2), belt.end - belt.start, belt.width, color="0.8", label="belt")
    )
    axes.annotate("", (belt.start + 0.35, 0), (belt.start + 0.05, 0), arrowprops={"arrowstyle": "->"})
    axes.add_patch(Polygon(_camera_view(cell), fill=False, linestyle="--", label="camera's view"))
    for number, spec in enumerate(cell.arms):
        arm, colour = load_arm(spec), f"C{number}"
        steps = np.arange(-arm.span - 2 * PITCH, arm.span + 2 * PITCH, PITCH)
        points = np.dstack(np.meshgrid(steps, steps)) + spec.base
        reached = (
            np.isfinite(arm.reach(points)[..., 0]) & within_zone(zone_of(cell, spec), arm, points)[..., 0]
        )
        axes.contourf(*points.transpose(2, 0, 1), reached, [0.5, 1], colors=[colour], alpha=0.25)
        axes.add_patch(Circle(spec.base, arm.chain.column, color=colour, label=f"{spec.name} and its reach"))
        shares[spec.name] = float(
            min(reached.any(1)[np.abs(points[:, 0, 1]) < belt.width / 2].sum() * PITCH / belt.width, 1)
        )
    for bin in cell.bins:
        rgb = np.divide(label_colour(bin.label)[::-1], 320)
        axes.add_patch(
            Rectangle(bin.centre - np.divide(bin.size, 2), *bin.size, fill=False, color=rgb, linewidth=2)
        )
        axes.text(*bin.centre, bin.label, ha="center", va="center", parse_math=False)
    for each in cell.obstacles:
        axes.add_patch(
            Rectangle(each.low[:2], *np.subtract(each.high, each.low)[:2], hatch="///", fill=False)
        )
    axes.set(aspect="equal", xlabel="x (m)", ylabel="y (m)")
    axes.use_sticky_edges = False
    axes.autoscale_view()
    axes.legend(loc="upper left")
    figure.savefig(path, dpi=100)
    return shares


def estimate_rate(cell: Cell, speed: float, throws: bool) -> float:
    """Return picks a minute from a full belt, with perfect sensing and no failed seal."""
    rehearsal = Rehearsal(cell, speed, throws=throws)
    length = speed * SECONDS + cell.arms[-1].base[0] - cell.arms[0].base[0] + 2
    rehearsal.show(
        random_items(cell, round(length * ITEMS_PER_METRE), ITEMS_PER_METRE, (0,)), cell.arms[-1].base[0]
    )
    began = rehearsal.tick
    while rehearsal.tick < began + SECONDS / TICK:
        rehearsal.step()
    return sum(pick.free < rehearsal.tick for pick in rehearsal.picks) * 60 / SECONDS
