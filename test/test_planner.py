"""What the planner does with one arm, at rest-to-rest pace and with throws."""

import numpy as np
import pytest
from ideal_cell import Bench

from wastesort_ros.cell import load_cell
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.safety.hindrances import hindrances


@pytest.fixture(params=[False, True], ids=["carrying", "throwing"])
def bench(request, cell):
    return Bench(cell, throws=request.param).run(0.5)


def landing(bench, pick, delay):
    """Return where the item comes down if the valve lets go after `delay`."""
    release = pick.suction_off + delay / TICK
    before, after = bench.cup_at([release - 0.2, release + 0.2])[:3].T
    place, velocity = (before + after) / 2, (after - before) / (0.4 * TICK)
    height = place[2] - bench.cup_at(pick.lift)[2]
    return place[:2] + velocity[:2] * (velocity[2] + np.sqrt(velocity[2] ** 2 + 2 * 9.81 * height)) / 9.81


@pytest.mark.parametrize("label", ["cardboard", "glass", "metal", "paper", "plastic"])
@pytest.mark.parametrize("y", [-0.16, 0.0, 0.16])
def test_an_item_is_met_at_belt_speed_and_lands_in_its_bin(bench, cell, label, y):
    start = -0.7 - bench.travel
    bench.show("1", label, -0.7, y)
    (pick,) = bench.run(4).picks
    for tick in range(pick.lift - 2, pick.lift + 1):
        x, cup_y, z, travel = bench.cup_at(tick)
        assert np.allclose([x - travel, cup_y], [start, y], atol=0.001)
        assert 0.05 - cell.arms[0].cup.stroke < z < 0.05
    for delay in cell.arms[0].cup.release_time:
        # At either end of the valve's delay, an edge may brush the rim by a centimetre.
        assert (
            np.abs(landing(bench, pick, delay) - bench.bin(label).centre) + np.array([0.05, 0.03]) < 0.16
        ).all()


@pytest.mark.parametrize(
    ("settings", "throws"),
    [
        ([], False),
        (["arms.0.cup.calibrated=true"], True),
        (["arms.0.cup.calibrated=true", "planner.throw_speed=0"], False),
    ],
)
def test_the_arm_throws_only_once_its_valve_is_calibrated(settings, throws):
    bench = Bench(load_cell("scara", settings)).run(0.5)
    bench.show("1", "paper", -0.7, 0.0)
    (pick,) = bench.run(4).picks
    moved = np.ptp(bench.cup_at([pick.suction_off + 1, pick.suction_off + 3])[:3], axis=1)
    assert moved.max() > 0.01 if throws else moved.max() < 1e-6


def test_a_heavy_item_is_carried_no_harder_than_the_cup_holds(bench, cell):
    bench.show("1", "glass", -0.6, 0.15, (0.18, 0.07, 0.07))
    (pick,) = bench.run(4).picks
    path = bench.cup_at(np.arange(pick.lift, pick.suction_off))[:2].T
    sideways = np.linalg.norm(np.diff(path, 2, axis=0), axis=1) / TICK**2
    assert 0.4 * cell.arms[0].cup.peel < cell.masses["glass"] * sideways.max() * 0.035 < cell.arms[0].cup.peel


def test_the_cup_and_its_load_pass_over_a_tall_neighbour(bench):
    start = -0.7 - bench.travel
    bench.show("1", "metal", -0.7, -0.05, (0.08, 0.06, 0.01))
    bench.show("2", "trash", -0.7, 0.03, (0.2, 0.08, 0.085))
    assert len(bench.run(4).picks) == 1
    _, x, y, z, travel = np.transpose(bench.trace)
    over = (np.abs(x - travel - start) < 0.115) & (np.abs(y - 0.03) < 0.055)
    assert over.any() and z[over].min() > 0.085


@pytest.mark.parametrize(
    "item",
    [
        {"label": "trash"},
        {"score": 0.3},
        {"x": 0.6},
        {"size": (0.1, 0.1, 0.3)},
    ],
    ids=["no bin", "uncertain", "past the arm", "too tall"],
)
def test_an_item_in_doubt_rides_past(bench, item):
    bench.show("1", **{"label": "metal", "x": -0.7, "y": 0.0, **item})
    assert bench.run(4).picks == []


def test_a_burst_is_picked_without_a_pause_or_a_limit_passed(bench):
    for number, label in enumerate(["metal", "paper", "plastic", "cardboard"]):
        bench.show(str(number), label, -0.6 - 0.1 * number, 0.12 * (-1) ** number)
    assert len(bench.run(5).picks) == 4


def test_a_failed_seal_skips_the_trip_to_the_bin(bench, cell):
    bench.seals = False
    bench.show("1", "glass", -0.7, -0.15)
    (_,) = bench.run(4).picks
    assert bench.trace[:, 2].max() < 0.1 and bench.trace[-1][3] > cell.belt.tallest_item


@pytest.mark.parametrize("fault", ["the belt stops", "the encoder goes silent", "stop"])
def test_a_pick_is_called_off_before_the_cup_comes_down(bench, cell, fault):
    bench.show("1", "metal", -0.8, 0.1)
    bench.run_until_planned()
    bench.speed = 0 if fault == "the belt stops" else bench.speed
    bench.has_encoder = fault != "the encoder goes silent"
    if fault == "stop":
        bench.planner.stop("a test")
    assert np.min(bench.run(0.3 if bench.speed == 0 else 2).trace, axis=0)[3] > cell.belt.tallest_item
    bench.run(2)
    assert not bench.joints[1].any()


@pytest.mark.parametrize("delay", np.arange(0.1, 1.3, 0.08))
def test_stop_brakes_within_the_limits_at_any_moment_and_resume_sorts_again(bench, delay):
    bench.show("1", "metal", -0.7, 0.1)
    bench.run_until_planned()
    bench.run(delay).planner.stop("a test")
    bench.run(0.5).show("2", "paper", -1.5, 0.0)
    assert not bench.joints[1].any()
    bench.planner.resume()
    assert bench.run(6).picks[-1].target.id == "2"


def test_the_arm_homes_from_anywhere_and_lifts_first(cell):
    bench = Bench(cell, np.array([1.0, -0.8, 0.02, 2.0])).run(5)
    assert np.allclose(bench.joints[0], bench.parked)
    _, x, _, z, _ = np.transpose(bench.trace)
    assert z[np.abs(x - x[0]) > 1e-4].min() > cell.belt.tallest_item


def test_a_command_that_would_arrive_late_is_dropped(bench):
    bench.show("1", "metal", -0.5, 0.0)
    command = None
    while not command:
        command = bench.planner.step(bench.now, [bench.name]).get(bench.name)
    assert not bench.arm.commit(command, bench.now + 0.2)
    assert not bench.arm.commit(command, bench.now - 1)
    assert bench.arm.commit(command, bench.now)


def test_an_item_held_through_a_stop_goes_to_its_own_bin(bench, cell):
    bench.show("1", "paper", -0.7, -0.1)
    pick = bench.run_until_planned()
    bench.run((pick.lift - 2) * TICK - bench.now).planner.stop("a test")
    assert bench.run(1).suction
    bench.planner.resume()
    while bench.suction:
        assert bench.run(0.02).now < 20
    assert (np.abs(np.subtract(bench.trace[-1][1:3], bench.bin("paper").centre)) < 0.11).all()


def test_an_id_used_again_does_not_relabel_the_old_item(bench, cell):
    bench.show("0", "glass", -0.6, 0.1)
    bench.show("0", "metal", -1.2, -0.1)
    (pick,) = bench.run(5).picks
    assert bench.cup_at(pick.lift)[1] == pytest.approx(-0.1, abs=0.001)


def test_the_reason_for_riding_past_is_given(bench):
    bench.show("1", "glass", -0.9, 0.1, (0.1, 0.1, 0))
    bench.has_encoder = False
    (silent,) = hindrances(bench.run(1.2).planner, bench.now)
    assert "belt/joint_states" in silent


@pytest.mark.parametrize(
    ("size", "settings", "tallest"),
    [((0.18, 0.06), [], 0.06), ((0.07, 0.07), [], 0.09), ((0.1, 0.1), ["heights.metal=0.012"], 0.012)],
    ids=["lying", "perhaps upright", "a flat class"],
)
def test_an_item_of_unknown_height_is_pressed_no_deeper_than_the_bellows_yield(size, settings, tallest):
    bench = Bench(load_cell("scara", settings)).run(0.5)
    bench.show("1", "metal", -0.7, 0.0, (*size, 0))
    assert len(bench.run(4).picks) == 1
    assert max(tallest - 0.02, 0) < bench.trace[:, 3].min() < tallest - 0.01


def test_the_arm_takes_no_way_that_meets_an_obstacle():
    post = "obstacles=[{name: post, low: [-0.3, 0.21, 0], high: [0, 0.25, 0.5]}]"
    bench = Bench(load_cell("scara", [post])).run(0.5)
    bench.show("behind the post", "glass", -0.7, 0.0)
    bench.show("free", "metal", -1.0, -0.1)
    assert "free" in [pick.target.id for pick in bench.run(6).picks]
    _, x, y, _, _ = bench.trace.T
    assert np.hypot(x - x.clip(-0.3, 0), y - y.clip(0.21, 0.25)).min() > 0.045  # the forearm's end


def test_a_pick_that_a_belt_stop_called_off_is_made_where_the_item_came_to_rest(bench):
    start = -0.6 - bench.travel
    bench.show("1", "metal", -0.6, 0.1)
    bench.run_until_planned()
    bench.run(0.1).speed = 0
    bench.run(1).speed = 0.5
    pick = bench.run(4).picks[-1]
    x, _, _, travel = bench.cup_at(pick.lift)
    assert pick.sealed and x - travel == pytest.approx(start, abs=0.002)


def test_an_item_that_sticks_to_the_cup_is_not_driven_into_the_next(bench, cell):
    bench.sticks = True
    bench.show("1", "metal", -0.5, 0.1)
    bench.show("2", "metal", -1.0, 0.1)
    first = bench.run(5).picks[0]
    assert bench.trace[bench.trace[:, 0] > (first.free + 10) * TICK, 3].min() > cell.belt.tallest_item


def test_the_top_of_a_pile_goes_first(bench):
    bench.show("upper", "plastic", -0.74, 0.0, (0.1, 0.06, 0.06))
    bench.show("lower", "metal", -0.68, 0.0, (0.15, 0.1, 0.02))
    assert [pick.target.id for pick in bench.run(5).picks] == ["upper", "lower"]


def test_what_lies_under_an_unwanted_item_rides_past(bench):
    bench.show("upper", "trash", -0.74, 0.0, (0.1, 0.06, 0.06))
    bench.show("lower", "metal", -0.68, 0.0, (0.15, 0.1, 0.02))
    assert bench.run(5).picks == []


def test_a_bins_purity_target_turns_doubtful_items_away_until_sure_ones_make_room():
    bench = Bench(load_cell("scara", ["arms.0.bins.2.purity=0.9"])).run(0.5)
    for name, score in enumerate([0.8, 0.99, 0.99, 0.8, 0.8]):
        bench.show(str(name), "metal", -0.6, 0.0, score=score)
        bench.run(5)
    assert [pick.target.id for pick in bench.picks] == ["1", "2", "3"]


def test_one_bin_can_take_every_contaminant_out_of_a_clean_stream():
    place = "centre: [-0.25, -0.36], size: [0.3, 0.3]"
    bin = f"{{label: reject, {place}, takes: [metal, plastic, trash], purity: 0.9}}"
    bench = Bench(load_cell("scara", [f"arms.0.bins=[{bin}]", "masses.trash=0.2"])).run(0.5)
    bench.show("paper", "paper", -0.6, 0.0)
    bench.show("either", "metal", -0.8, 0.0, score=0.5, metal=0.5, plastic=0.45)
    bench.show("doubtful", "trash", -1.0, 0.0, score=0.6, trash=0.6, paper=0.4)
    assert [(pick.target.id, pick.bin.label) for pick in bench.run(6).picks] == [("either", "reject")]


def test_a_can_that_a_change_of_speed_may_have_set_rolling_rides_past(bench):
    bench.show("can", "metal", -1.2, 0.1, (0.12, 0.06, 0.06))
    bench.show("tray", "metal", -1.5, -0.1, (0.12, 0.08, 0.03))
    bench.run(0.3).speed = 0.5
    assert [pick.target.id for pick in bench.run(5).picks] == ["tray"]


def test_a_sheet_on_a_box_is_not_pressed_down_to_the_box(bench):
    bench.show("sheet", "paper", -0.7, 0.0, (0.12, 0.12, 0.065))
    bench.show("box", "trash", -0.62, 0.0, (0.04, 0.07, 0.06))  # only its end shows
    (pick,) = bench.run(4).picks
    assert 0.061 < bench.cup_at(pick.lift)[2] < 0.063
