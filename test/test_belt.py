import cv2
import numpy as np
import pytest

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.belt.direction import belt_direction, looking_down
from wastesort_ros.belt.motion import BeltMotion
from wastesort_ros.belt.tracker import Tracker
from wastesort_ros.vision.boxes import Detections, areas


def pinhole(cell):
    return Pinhole(Mount.of(cell.camera), nominal_matrix(cell.camera, 640, 480))


def test_right_in_the_picture_is_downstream_and_up_is_positive_y(cell):
    camera = pinhole(cell)
    point = camera.on_belt(np.array([419.5, 139.5]))
    assert np.allclose(point, [cell.camera.position[0] + 0.1, 0.1, 0], atol=1e-3)
    assert np.allclose(camera.project(point), [419.5, 139.5])
    assert np.allclose(camera.at_depth(np.array([419.5, 139.5]), np.array(0.8)), point)


def test_travel_is_predicted_from_a_stepping_encoder():
    belt = BeltMotion()
    for time in np.arange(0, 1, 0.02):
        belt.add(time, 0.37 * time // 0.0005 * 0.0005)
    assert belt.travel(2.0) == pytest.approx(0.74, abs=0.001)
    assert belt.travel(0.5) == pytest.approx(0.185, abs=0.001)


def film(shift, frames):
    """Yield a picture, its boxes and the item in each, as a row of items passes."""
    rng = np.random.default_rng(0)
    starts = np.c_[np.arange(-900, 700, 130), rng.uniform(20, 330, 13)]
    items = np.c_[starts, starts + rng.uniform(70, 120, (13, 2))]
    colours = rng.uniform(80, 255, (13, 3)).tolist()
    for number in range(frames):
        boxes = (items + np.array([shift, 0, shift, 0]) * number).clip(0, [640, 480, 640, 480])
        shown, picture = np.flatnonzero(areas(boxes) > 1500), np.full((480, 640, 3), 25, np.uint8)
        for item in shown:
            cv2.rectangle(picture, *boxes[item].astype(int).reshape(2, 2).tolist(), colours[item], -1)
        yield picture, boxes[shown], shown


def found(boxes, first_class=1.0):
    return Detections(
        boxes, np.ones(len(boxes)), np.tile([first_class, 1 - first_class], (len(boxes), 1)), ["a", "b"]
    )


@pytest.mark.parametrize("shift", [0, 30, 170, -60])
def test_each_item_keeps_one_id_even_when_it_moves_further_than_its_length(shift):
    tracker, pairs = Tracker(), set()
    for number, (picture, boxes, items) in enumerate(film(shift, 7)):
        tracks = tracker.update(number, picture, found(boxes))
        pairs |= {(item, track.id) for item, track in zip(items, tracks, strict=True)}
    assert len(pairs) == len({item for item, _ in pairs}) == len({name for _, name in pairs})


def test_one_bad_view_does_not_change_the_class():
    tracker = Tracker()
    for number, (picture, boxes, _) in enumerate(film(0, 4)):
        tracks = tracker.update(number, picture, found(boxes, 0.1 if number == 3 else 0.9))
    assert tracks[1].probabilities == pytest.approx([0.7, 0.3])


def test_a_clock_that_jumps_back_clears_the_tracks():
    tracker, (picture, boxes, _) = Tracker(), next(film(0, 1))
    before, after = ({track.id for track in tracker.update(time, picture, found(boxes))} for time in (5, 1))
    assert before and after and not before & after


@pytest.mark.parametrize(("shift", "heading"), [((60, 0), (1, 0)), ((-60, 0), (-1, 0)), ((0, 60), (0, 1))])
def test_the_belts_direction_is_found_from_the_pictures(cell, detector, frame, shift, heading):
    belt = frame[45:435]
    pictures = [np.roll(belt, np.multiply(shift, number), (1, 0)) for number in range(6)]
    camera = pinhole(looking_down(cell, belt_direction(pictures, detector)))
    start, end = camera.on_belt(np.array([[320, 240], np.add([320, 240], np.multiply(heading, 100))]))
    assert np.allclose(end - start, [0.1, 0, 0], atol=0.01)


@pytest.mark.parametrize(("period", "noise"), [(0.02, 0.0002), (0.125, 0.0005)], ids=["encoder", "pictures"])
def test_travel_is_followed_through_a_stop_and_a_faster_restart(period, noise):
    belt, times, rng = BeltMotion(), np.arange(0, 8, period), np.random.default_rng(0)
    speeds = np.interp(times, [2, 2.5, 4, 5], [0.5, 0, 0, 1])
    travels = np.cumsum(speeds) * period
    for time, speed, travel in zip(times, speeds, travels, strict=True):
        belt.add(time, travel + rng.normal(0, noise))
        if 1 < time < 2 or 3 < time < 4 or time > 5.5:
            assert belt.travel(time + 0.4) == pytest.approx(travel + 0.4 * speed, abs=0.005)
