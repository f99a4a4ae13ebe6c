import cv2
import numpy as np
import pytest

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.grasp import Scene

ROWS, COLUMNS = np.mgrid[:480, :640]


@pytest.fixture
def camera(cell):
    return Pinhole(Mount.of(cell.camera), nominal_matrix(cell.camera, 640, 480))


def place(camera, heights, depth="noisy", others=(), cut=0):
    """Locate the item in a height map; return its footprint and the grasp's pixel."""
    picture = np.where(heights[..., None] > 0, 200, 30).repeat(3, 2).astype(np.uint8)
    ranges = np.float32(0.8 - heights + np.random.default_rng(0).normal(0, 0.001, heights.shape))
    if depth != "noisy":
        ranges = None if depth is None else np.where(heights > 0, np.float32(depth), ranges)
    left, top, width, height = cv2.boundingRect(np.uint8(heights > 0))
    box = np.array([left, top, left + width - cut, top + height], float)
    footprint = Scene(
        picture, ranges, camera, np.vstack([box, np.reshape(others, (-1, 4))]), 0.03, 0.4
    ).locate(0)
    return footprint, camera.project(footprint.grasp)


def test_a_box_is_measured_and_grasped_in_the_middle_of_its_top(camera):
    footprint, pixel = place(camera, 0.05 * ((abs(COLUMNS - 420) < 70) & (abs(ROWS - 150) < 40)))
    assert np.allclose(pixel, [420, 150], atol=6)
    assert footprint.grasp[2] == pytest.approx(0.05, abs=0.002)
    assert np.allclose(np.sort(footprint.size), [0.05, 0.075, 0.13], atol=0.006)


def test_a_lying_cylinder_is_grasped_on_its_crest(camera):
    across = np.sqrt((30**2 - (ROWS - 240.0) ** 2).clip(0)) / 1000
    _, pixel = place(camera, (0.03 + across) * (across > 0) * (abs(COLUMNS - 320) < 70))
    assert np.allclose(pixel, [320, 240], atol=[8, 3])


def test_the_cup_stays_off_a_step(camera):
    _, pixel = place(
        camera, np.where(COLUMNS < 320, 0.04, 0.02) * ((abs(COLUMNS - 325) < 70) & (abs(ROWS - 240) < 40))
    )
    assert abs(pixel[0] - 320) >= 15


@pytest.mark.parametrize("depth", ["noisy", None])
def test_a_ring_is_not_grasped_in_its_hole(camera, depth):
    radius = np.hypot(COLUMNS - 320, ROWS - 240)
    _, pixel = place(camera, 0.02 * ((radius > 45) & (radius < 90)), depth)
    assert 55 < np.linalg.norm(pixel - [320, 240]) < 80


@pytest.mark.parametrize("depth", [None, 0, np.nan, np.inf])
def test_an_item_without_depth_is_placed_on_the_belt_plane(camera, depth):
    footprint, pixel = place(camera, 0.05 * ((abs(COLUMNS - 200) < 50) & (abs(ROWS - 300) < 50)), depth)
    assert np.allclose(pixel, [200, 300], atol=6)
    assert footprint.size[2] == 0
    assert footprint.grasp[2] == pytest.approx(0)


def test_colour_alone_avoids_the_part_shared_with_another_box(camera):
    _, pixel = place(
        camera, 0.05 * ((abs(COLUMNS - 320) < 90) & (abs(ROWS - 240) < 40)), None, [300, 100, 500, 400]
    )
    assert pixel[0] < 300


def test_the_end_of_a_bottle_is_a_piece_of_it_but_a_lid_lying_on_it_is_not():
    def footprint(x, length, height):
        return Footprint(np.array([x, 0]), np.array([length, 0.06, height]), 0.0, np.array([x, 0, height]))

    bottle = footprint(0, 0.2, 0.06)
    assert footprint(0.06, 0.08, 0.06).is_piece_of(bottle)
    assert not any(
        each.is_piece_of(bottle)
        for each in (bottle, footprint(0.06, 0.08, 0.07), footprint(0.15, 0.08, 0.06))
    )


def test_a_box_that_cuts_the_item_short_does_not_move_the_grasp(camera):
    _, pixel = place(camera, 0.05 * ((abs(COLUMNS - 320) < 90) & (abs(ROWS - 240) < 30)), cut=45)
    assert np.allclose(pixel, [320, 240], atol=6)


def block(left, top, right, bottom, height):
    return height * ((left <= COLUMNS) & (right > COLUMNS) & (top <= ROWS) & (bottom > ROWS))


def scene(camera, blocks, boxed):
    heights = np.max([block(*each) for each in blocks], 0)
    picture = np.where(heights[..., None] > 0, 200, 30).repeat(3, 2).astype(np.uint8)
    ranges = np.float32(0.8 - heights + np.random.default_rng(0).normal(0, 0.001, heights.shape))
    return Scene(picture, ranges, camera, np.array(blocks, float)[boxed, :4], 0.03, 0.4)


def test_each_item_of_a_pile_is_grasped_on_its_own_surface_and_the_top_one_first(camera):
    pile = scene(camera, [(220, 170, 400, 300, 0.012), (290, 200, 430, 270, 0.05)], [0, 1])
    lower, upper = pile.locate(0), pile.locate(1)
    assert (lower.grasp[2], upper.grasp[2]) == pytest.approx((0.012, 0.05), abs=0.002)
    assert np.allclose(camera.project(upper.grasp), [360, 235], atol=6)
    assert lower.lies_under(upper) and not upper.lies_under(lower)


def test_touching_items_keep_their_own_outlines(camera):
    pair = scene(camera, [(200, 200, 320, 280, 0.03), (320, 190, 400, 290, 0.06)], [0, 1])
    first, second = pair.locate(0), pair.locate(1)
    assert np.allclose(np.sort(first.size), [0.03, 0.077, 0.113], atol=0.008)
    assert not (first.lies_under(second) or second.lies_under(first))


def test_a_thing_that_the_detector_misses_is_still_placed(camera):
    blocks = [(200, 200, 320, 280, 0.03), (320, 190, 400, 290, 0.06)]
    (missed,) = scene(camera, blocks, [0]).strangers()
    assert missed.size[2] == pytest.approx(0.06, abs=0.003)
    assert np.allclose(camera.project(missed.grasp), [360, 240], atol=6)
    assert scene(camera, blocks, [0, 1]).strangers() == []


def test_a_creased_surface_is_rougher_than_a_flat_one(camera):
    flat = block(250, 180, 390, 300, 0.04)
    creased = flat * (1 + 0.15 * np.sin(COLUMNS / 6))
    assert place(camera, flat)[0].roughness < 1 < place(camera, creased)[0].roughness


def test_one_box_around_a_sheet_and_what_it_lies_on_gives_two_things(camera):
    heights = np.maximum(block(220, 190, 340, 270, 0.055), block(270, 170, 400, 300, 0.06))
    ranges, picture = np.float32(0.8 - heights), np.uint8(heights[..., None].repeat(3, 2) * 3000)
    pile = Scene(picture, ranges, camera, np.array([[220.0, 170, 400, 300]]), 0.03, 0.4)
    assert [each.size[2] for each in (pile.locate(0), *pile.strangers())] == pytest.approx(
        [0.06, 0.055], abs=0.001
    )


def test_the_cup_is_not_pressed_so_deep_that_a_ridge_under_its_lip_would_be_crushed(camera):
    heights = np.maximum(block(300, 225, 335, 255, 0.02), block(322, 225, 335, 255, 0.045))
    ranges, picture = np.float32(0.8 - heights), np.uint8(heights[..., None].repeat(3, 2) * 5000)
    scene = Scene(picture, ranges, camera, np.array([[300.0, 225, 320, 255]]), 0.03, 0.4, max_rise=0.012)
    assert scene.locate(0).grasp[2] == pytest.approx(0.033, abs=0.001)
