"""How the cell finds out that it cannot trust what it sees, and what it then does."""

from contextlib import suppress

import numpy as np
import pytest
from ideal_cell import Bench

from wastesort_ros.belt.camera_health import CameraHealth
from wastesort_ros.belt.coverage import Coverage
from wastesort_ros.belt.slip import SlipWatch
from wastesort_ros.cell import load_cell
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.perception.sighting import Sighting
from wastesort_ros.picking.paths.motion import TICK, NoMotion
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.picking.safety.drops import may_snag
from wastesort_ros.picking.safety.hindrances import hindrances


def test_what_passes_between_two_views_is_unseen_until_it_is_shown():
    coverage = Coverage()
    coverage.see(0, 1)
    coverage.see(-2, -1)
    assert [coverage.hides(x, x + 0.1) for x in (-2.5, -1.5, -0.5, 0.5, 1.5)] == [
        True,
        False,
        True,
        False,
        True,
    ]
    coverage.see(-1.2, 0.2)
    assert not coverage.hides(-1.9, 0.9)


@pytest.mark.parametrize(
    ("shares", "slips"),
    [([1, 1], False), ([0.7, 0.7], True), ([0.94], True), ([0], True), ([1, 1, 0.5], False)],
)
def test_slip_is_seen_when_most_items_fall_behind_the_encoder(shares, slips):
    watch, rng = SlipWatch(), np.random.default_rng(0)

    def show(travel, places):
        watch.add(travel, 0.3, {str(n): (x + rng.normal(0, 0.001), 0.1, True) for n, x in enumerate(places)})

    for travel in np.arange(0, 0.5, 0.04):
        show(travel, np.multiply(shares, travel))
    assert watch.is_slipping == slips
    for further in np.arange(0.04, 0.8, 0.04):
        show(travel + further, np.multiply(shares, travel) + further)
    assert not watch.is_slipping


@pytest.mark.parametrize(
    ("fault", "named", "is_blind"),
    [
        ("none", "", False),
        ("dark", "dark", True),
        ("frozen", "frozen", True),
        ("depth", "depth", True),
        ("dim", "light", False),
        ("loss", "loses", False),
    ],
)
def test_a_cameras_fault_is_named(fault, named, is_blind):
    health, rng, time = CameraHealth(), np.random.default_rng(0), 0
    for number in range(23):
        now = fault if number >= 20 else "none"
        if now != "frozen":
            picture = (
                rng.normal({"dark": 0, "dim": 20}.get(now, 40), 3, (120, 160, 3)).clip(0).astype(np.uint8)
            )
        time += 0.2 if now == "loss" else 0.1
        health.add(time, picture, np.full((120, 160), 0.8 * (now != "depth")), has_items=False)
    assert [named in each for each in health.faults] == [True] * bool(named) and health.is_blind == is_blind


def test_nothing_is_picked_on_a_stretch_that_was_not_seen(cell):
    bench = Bench(cell).run(0.5)
    for name, x in (("hidden", -0.6), ("clear", -1.0)):
        bench.show(name, "metal", x, 0.0)
    bench.planner.map.coverage.lose(-0.57 - bench.travel, -0.3 - bench.travel)
    assert [pick.target.id for pick in bench.run(5).picks] == ["clear"]


def test_a_late_frame_does_not_bring_back_an_item_that_was_picked(cell):
    bench = Bench(cell).run(0.5)
    bench.show("1", "metal", -0.7, 0.0)
    pick = bench.run_until_planned()
    while not pick.sealed:
        bench.run(0.02)
    bench.show("1 again", "metal", pick.target.footprint.centre[0] + bench.travel, 0.0)
    assert len(bench.run(3).picks) == 1


def test_a_dropped_item_is_reported_and_its_surroundings_ride_past(cell):
    bench = Bench(cell).run(0.5)
    bench.show("1", "glass", -0.7, -0.1)
    bench.show("2", "glass", -0.9, -0.1)
    first = bench.run_until_planned()
    bench.run((first.lift + 8) * TICK - bench.now).seals = False
    assert any("dropped" in each for each in hindrances(bench.run(0.1).planner, bench.now))
    assert len(bench.run(4).picks) == 1 and bench.planner.map.bins.picked["glass"] == 0


def test_the_arm_waits_over_a_bin_while_an_item_that_is_too_tall_passes(cell):
    bench = Bench(cell, throws=True).run(0.5)
    bench.show("1", "glass", -0.5, 0.0)
    bench.run(2).show("tall", "trash", -1.2, 0.0, (0.2, 0.3, 0.25))
    bench.show("beside it", "metal", -0.95, 0.0)
    bench.run(2)
    assert np.allclose(bench.joints[0], bench.parked) and len(bench.picks) == 1
    assert np.allclose(bench.run(3).joints[0], bench.parked)


@pytest.mark.parametrize("lag", [0.008, 0.1])
@pytest.mark.parametrize("before_the_lift", range(0, 26, 2))
def test_a_stop_on_the_way_down_does_not_sweep_the_cup_over_the_belt(lag, before_the_lift):
    bench = Bench(load_cell("scara", [f"arms.0.lag={lag}"])).run(0.5)
    place = -0.7 - bench.travel
    bench.show("1", "metal", -0.7, 0.1)
    pick = bench.run_until_planned()
    bench.run((pick.lift - before_the_lift) * TICK - bench.now).planner.stop("a test")
    stopped_at = bench.now
    time, x, y, z, travel = bench.run(0.6).trace.T
    low = (time > stopped_at) & (z < 0.05)
    assert (np.hypot(x - travel - place, y - 0.1)[low] < 0.004).all() and np.allclose(bench.joints[1], 0)


def test_a_heavy_item_is_braked_no_harder_than_the_cup_holds(cell):
    bench = Bench(cell).run(0.5)
    bench.show("1", "glass", -0.6, -0.15, (0.18, 0.07, 0.07))
    pick = bench.run_until_planned()
    bench.run((pick.lift + pick.suction_off) // 2 * TICK - bench.now).planner.stop("a test")
    first = round(bench.now / TICK)
    path = bench.run(0.8).cup_at(np.arange(first, first + 70))[:2].T
    sideways = np.linalg.norm(np.diff(path, 2, axis=0), axis=1) / TICK**2
    assert cell.masses["glass"] * sideways.max() * 0.035 < cell.arms[0].cup.peel and bench.suction


def planned_pick(bench, label):
    bench.show(label, label, -0.7, -0.1)
    count = len(bench.picks)
    while len(bench.picks) == count:
        bench.run(0.02)
    return bench.picks[-1]


def test_a_second_stop_on_the_way_home_keeps_hold_of_the_item(cell):
    bench = Bench(cell).run(0.5)
    bench.run((planned_pick(bench, "glass").lift + 5) * TICK - bench.now).planner.stop("a test")
    bench.run(1).planner.resume()
    assert bench.run(0.25).joints[1].any()
    bench.planner.stop("again")
    assert bench.run(2).suction


def test_an_item_of_an_interrupted_pick_does_not_go_to_the_last_items_bin(cell):
    bench = Bench(cell).run(0.5)
    planned_pick(bench, "glass")
    bench.run(3).arm.lose_track(is_aborted=True)
    bench.schedule, bench.arm.holding = [(0, True)], True
    while bench.run(0.02).suction:
        assert bench.now < 20
    x, y = bench.run(0.1).trace[-1][1:3]
    assert abs(y) < 0.2 and bench.planner.map.coverage.hides(x - bench.travel - 0.01, x - bench.travel)


def test_the_way_home_never_takes_the_cup_down_into_the_belts_load():
    cell, rng, homed = load_cell("ur5e"), np.random.default_rng(0), 0
    moves = ArmMoves(cell, cell.arms[0])
    for start in [[-1.44, -1.2, 3.1, -2.07, -1.2, -2.6], *rng.normal(cell.arms[0].posture, 0.7, (150, 6))]:
        with suppress(NoMotion):
            path = moves.home(0, np.array(start), moves.parked, moves.straight).joints[:, 0]
            _, y, z = moves.chain.tool(path)[:, :3, 3].T
            is_clear = (np.abs(y) > 0.2) | (z > cell.belt.tallest_item) | (np.gradient(z) >= 0)
            homed += 1
            assert is_clear.all()
    assert homed > 50


@pytest.mark.parametrize(
    ("y", "speed", "snags"),
    [(0.15, 0, False), (0.05, -0.5, False), (-0.05, -1, True), (-0.2, 0, True), (-0.3, -1, False)],
    ids=["straight back", "mid-belt", "slides to the edge", "over the edge", "in the bin"],
)
def test_a_drop_across_the_belts_edge_may_snag(cell, y, speed, snags):
    item = Footprint(np.array([0, 0.15]), np.array([0.12, 0.08, 0.02]), 0.0, np.array([0, 0.15, 0.02]))
    assert may_snag(cell.belt, item, np.array([0, y, 0.1]), np.array([0, speed, 0])) == snags


def test_a_view_upstream_does_not_clear_a_disturbed_stretch():
    coverage = Coverage()
    coverage.see(-1, 1)
    coverage.disturb(-2, 0)
    coverage.see(-3, -0.5)
    assert coverage.hides(-1.5, -1.4) and not coverage.hides(-2.5, -2.4)


def test_a_bottle_that_the_frames_side_cuts_off_is_still_seen_to_roll(cell):
    belt_map = Bench(cell).run(0.5).planner.map
    for frame in range(6):
        time = 1.5 + frame / 8
        x = -1.5 + 0.34 * time
        bottle = Footprint(
            np.array([x, -0.14]), np.array([0.064, 0.177, 0.063]), 0.0, np.array([x, -0.14, 0.063])
        )
        belt_map.observe(time, [Sighting("1", "glass", 0.95, None, bottle, 0.034)])
    assert belt_map.jolts.roll(belt_map.targets["1"], time) > 0.01


def test_an_item_that_overhangs_the_belt_rides_past_since_a_bin_may_turn_it(cell):
    bench = Bench(cell).run(0.5)
    bench.show("over", "glass", -0.7, -0.15, size=(0.06, 0.16, 0.04))
    bench.show("at the edge", "glass", -1.2, -0.125, size=(0.06, 0.16, 0.04))
    assert [pick.target.id for pick in bench.run(4).picks] == ["at the edge"]


def test_the_tip_of_an_item_that_backed_out_of_view_is_not_picked(cell):
    bench = Bench(cell).run(0.5)
    tip = Footprint(
        np.array([-1.25, 0.09]), np.array([0.046, 0.108, 0.06]), 0.0, np.array([-1.25, 0.09, 0.06])
    )
    for _ in range(10):
        bench.planner.map.observe(bench.now, [Sighting("tip", "plastic", 0.95, None, tip, 0.036)])
    bench.run(0.1).planner.map.observe(bench.now, [])
    assert not bench.run(4).picks


def test_late_views_of_the_end_of_a_picked_item_are_no_new_item(cell):
    bench = Bench(cell).run(0.5)
    bench.show("1", "paper", -0.7, -0.09, size=(0.18, 0.13, 0.014))
    bench.run((bench.run_until_planned().lift + 3) * TICK - bench.now)
    bench.show("1", "paper", -0.78 + bench.travel - 0.15, -0.09, size=(0.07, 0.14, 0.014))
    assert len(bench.run(3).picks) == 1


def test_a_box_beside_the_belt_is_never_pressed_on(cell):
    bench = Bench(cell).run(0.5)
    bench.show("a bin's corner", "glass", -0.7, -0.22, size=(0.084, 0.034, 0))
    assert not bench.run(4).picks
