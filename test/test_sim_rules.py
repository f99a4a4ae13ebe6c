"""The rules under which the simulation can say no. No figure is met by loosening one."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from wastesort_ros import shipped
from wastesort_ros.errors import InputError
from wastesort_ros.picking.arms import load_arm
from wastesort_ros.sim.feed import items, shapes
from wastesort_ros.sim.judging.referee import Referee
from wastesort_ros.sim.judging.score import Outcome, rates
from wastesort_ros.sim.scenario import load_scenario
from wastesort_ros.sim.world import sdf
from wastesort_ros.sim.world.bodies import BodyState
from wastesort_ros.sim.world.controller import Controller, JointGoal
from wastesort_ros.sim.world.drive import Drive
from wastesort_ros.sim.world.sdf import STEP
from wastesort_ros.sim.world.suction import SuctionCup


# The other fault scenarios differ from this one only in their events and criteria; a test holds that.
@pytest.fixture(
    params=[name for name in shipped.catalogue("scenario") if name == "fault-stop" or "fault-" not in name]
)
def scenario_name(request):
    return request.param


def test_the_arms_cups_and_bins_are_as_specified(scenario_name):
    scenario, cell = load_scenario(scenario_name)
    sensors = scenario.sensors
    for spec in cell.arms:
        chain, cup = (arm := load_arm(spec)).chain, spec.cup
        if spec.urdf == "scara":
            assert arm.links == pytest.approx((0.35, 0.30))
            assert np.allclose(
                np.degrees([chain.low[:2], chain.high[:2]]), [[-132, -150], [132, 150]], atol=0.01
            )
            assert (chain.low[2], chain.high[2]) == (0, 0.2)
            assert np.allclose(chain.limits[:, :3], [[7.6, 12.2, 2], [70, 120, 45], [3500, 6000, 2250]])
        else:
            assert np.allclose(chain.limits[:2].T, [np.pi, 15], atol=0.001)
        assert (cup.diameter, cup.pull, cup.shear, cup.peel) == (0.03, 20, 10, 0.15)
        assert (cup.seal_time, cup.release_time) == (0.03, (0.01, 0.03))
        assert len(spec.bins) == 5 and not cup.calibrated
    assert cell.belt.width >= 0.4 and "trash" not in cell.materials
    assert all(max(bin.size) <= 0.3 and bin.rim >= 0 for bin in cell.bins)
    assert (
        min(
            sensors.image_noise,
            sensors.exposure,
            sensors.depth_noise,
            sensors.camera_lag,
            sensors.encoder_step,
            *(arm.lag for arm in cell.arms),
        )
        > 0
    )


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_the_items_are_a_hard_mix(scenario_name, seed):
    scenario, cell = load_scenario(scenario_name, [f"seed={seed}"])
    fed = items.generate(scenario, cell.belt.width)
    sizes, masses = np.array([item.shape.mesh.extents for item in fed]), np.array([item.mass for item in fed])
    families = np.array([item.shape.family for item in fed])
    assert sizes.max(1).min() >= 0.06 and sizes.max() <= 0.2 and sizes[:, 2].max() <= cell.belt.tallest_item
    assert masses.min() >= 0.01 and masses.max() <= 0.4
    assert (families == "cylinder").mean() >= 0.3 and (families == "crumpled").mean() >= 0.2
    assert (sizes[:, 2] > 0.05).mean() >= 0.3 and (masses > 0.2).mean() >= 0.15
    assert np.ptp([item.y for item in fed]) > 0.7 * cell.belt.width and np.ptp([item.yaw for item in fed]) > 5


def test_the_demo_feeds_seventy_wanted_items_a_minute_and_some_trash():
    scenario, cell = load_scenario("demo")
    assert (scenario.seconds, sum(scenario.feed[label] for label in cell.materials)) == (70, 70)
    assert scenario.belt_speed >= 0.3 and scenario.feed["trash"] > 0


def test_the_seed_decides_the_items():
    def textures(seed):
        return [
            item.texture.tobytes()
            for item in items.generate(load_scenario("demo", ["seconds=8", f"seed={seed}"])[0], 0.4)
        ]

    assert textures(1) == textures(1)
    assert not set(textures(1)) & set(textures(2))


def test_with_photos_the_shape_does_not_give_the_class_away(tmp_path, frame):
    scenario, _ = load_scenario("demo", ["seconds=200", f"photos={tmp_path}"])
    for label in scenario.feed:
        (tmp_path / label.title()).mkdir()
        cv2.imwrite(str(tmp_path / label.title() / "a.png"), frame[:40, :30])
    fed = items.generate(scenario, 0.4)
    for label in scenario.feed:
        assert {item.shape.family for item in fed if item.label == label} == {"box", "cylinder", "crumpled"}


@pytest.mark.parametrize(
    ("name", "speed", "fed", "needed"),
    [
        ("rush", 0.5, 240, 130),
        ("rush-two-arms", 0.5, 360, 220),
        ("fast-belt", 1.0, 240, 110),
        ("clutter", 0.5, 240, 85),
        ("ur5e", 0.3, 80, 40),
    ],
)
def test_the_fast_scenarios_feed_five_materials_equally(name, speed, fed, needed):
    scenario, cell = load_scenario(name)
    assert (scenario.seconds, scenario.belt_speed) == (70, speed)
    assert scenario.feed == dict.fromkeys(cell.materials, fed / 5)
    marks = scenario.criteria
    assert (marks.picks_per_min, marks.purity, marks.drop_share, marks.rarest_share) == (
        needed,
        0.97,
        0.03,
        0.12,
    )


@pytest.mark.parametrize(("name", "least", "most"), [("rush", 0, 0), ("clutter", 0.333, 0.36)])
def test_a_third_of_the_items_touch_or_overlap_in_clutter(name, least, most):
    fed = items.generate(load_scenario(name, ["seconds=30"])[0], 0.4)
    outlines = [
        cv2.convexHull(np.float32(1000 * (turned + np.array([-0.5 * each.due, each.y]))))
        for each in fed
        for turned in [Rotation.from_euler("z", each.yaw).apply(each.corners)[:, :2]]
    ]

    def gap(a, b):
        if cv2.intersectConvexConvex(a, b)[0] > 0:
            return 0
        return min(
            -cv2.pointPolygonTest(p, point.tolist(), True) for p, q in ((a, b), (b, a)) for point in q[:, 0]
        )

    pairs = [first for first in range(len(fed) - 1) if gap(*outlines[first : first + 2]) < 1.5]
    assert least <= 2 * len(pairs) / len(fed) <= most
    assert sum(each.raised > 0 for each in fed) >= 0.3 * len(pairs)


def test_the_belt_follows_its_speed_changes():
    drive = Drive(load_scenario("rush", ["speed_changes=[[2, 0.5], [3, 0], [5, 0], [6, 1]]"])[0])
    drive.started = 10
    assert [drive.speed(time) for time in (9, 12.5, 14, 20)] == [0.5, 0.25, 0, 1]
    assert [drive.fed(time) for time in (9, 14, 17)] == pytest.approx([0, 1.25, 2.75])
    assert drive.time_to_run(2.75) == pytest.approx(7)
    with pytest.raises(InputError, match="speed_changes"):
        load_scenario("rush", ["speed_changes=[[3, 0.5], [2, 1]]"])


def referee_of(cell):
    return Referee(cell, cell.bins, cell.arms[0], load_arm(cell.arms[0]).chain)


@pytest.mark.parametrize(
    ("sphere", "struck"),
    [([0, 0, 0.3, 0.05], []), ([0, 0, 0.04, 0.05], ["the belt"]), ([0.5, 0, 0.3, 0.06], ["second"])],
)
def test_the_referee_watches_the_links_too(cell, sphere, struck):
    referee = referee_of(cell)
    referee.watch_links(0, np.array([sphere]), {"second": np.array([[0.6, 0, 0.3, 0.05]])})
    assert [incident.what for incident in referee.link_collisions.incidents] == struck


def body(position, velocity=(0, 0, 0), tilt=0):
    turn = Rotation.from_euler("x", tilt, degrees=True).as_quat()
    return BodyState(np.array(position, float), tuple(turn), np.array(velocity, float), np.zeros(3))


def item(shape=None, mass=0.1, number=0):
    return items.Item(
        number, "metal", shape or shapes.box(np.array([0.1, 0.1, 0.04])), mass, None, 0.5, 0, 0, 0
    )


def pressed(cell, lip, thing=None, tilt=0, seconds=0.04, on=True):
    """Hold the cup on an item whose centre is 20 mm over the belt, and return the cup."""
    cup, thing = SuctionCup(cell.arms[0].cup, np.random.default_rng(0)), thing or item()
    cup.schedule([(0, on)])
    for now in np.arange(0, seconds, STEP):
        cup.switch(now)
        touch = cup.feel(lip, thing, body([0, 0, 0.02], tilt=tilt))
        if not cup.grip:
            cup.try_seal(now, lip, [touch] if touch else [])
    return cup


@pytest.mark.parametrize(
    ("seals", "lip", "options"),
    [
        (True, body([0, 0, 0.032]), {}),
        (True, body([0, 0, 0.032], [0.09, 0, 0]), {"tilt": 17}),
        (False, body([0, 0, 0.032]), {"on": False}),
        (False, body([0, 0, 0.032]), {"seconds": 0.028}),
        (False, body([0, 0, 0.041]), {}),
        (False, body([0.04, 0, 0.032]), {}),
        (False, body([0, 0, 0.032], [0.11, 0, 0]), {}),
        (False, body([0, 0, 0.03]), {"tilt": 21}),
        (True, body([0, 0, 0.04]), {"thing": item(shapes.turned("tin", 0.1, 0.06, 0))}),
        (False, body([0, 0, 0.02]), {"thing": item(shapes.turned("tin", 0.1, 0.031, 0))}),
        (False, body([0, 0.012, 0.03]), {"thing": item(shapes.turned("tin", 0.1, 0.06, 0))}),
    ],
    ids=[
        "flat",
        "near the limits",
        "off",
        "brief",
        "above",
        "edge",
        "slipping",
        "tilted",
        "can",
        "thin",
        "flank",
    ],
)
def test_the_cup_seals_only_within_its_rules(cell, seals, lip, options):
    assert (pressed(cell, lip, **options).grip is not None) == seals


@pytest.mark.parametrize(
    ("holds", "mass", "aside", "stretch", "height"),
    [
        (True, 0.4, 0, (0, 0, 0.004), 0.04),
        (False, 0.4, 0, (0, 0, 0.006), 0.04),
        (True, 0.4, 0, (0.0028, 0, 0), 0.004),
        (False, 0.4, 0, (0.0034, 0, 0), 0.004),
        (False, 0.4, 0, (0.0028, 0, 0), 0.04),
        (False, 0.5, 0.033, (0, 0, 0), 0.04),
    ],
    ids=["17 N pull", "23 N pull", "9 N shear", "11 N shear", "peel from a swing", "peel from hanging"],
)
def test_an_overloaded_cup_drops_its_item(cell, holds, mass, aside, stretch, height):
    lip = np.array([aside, 0, 0.019 + height / 2])
    cup = pressed(cell, body(lip), item(shapes.box(np.array([0.1, 0.1, height])), mass))
    assert cup.grip
    assert (cup.wrench(body(lip + stretch), body([0, 0, 0.02])) is not None) == holds
    assert (cup.grip is not None) == holds


def test_letting_go_takes_ten_to_thirty_milliseconds(cell):
    cup = pressed(cell, body([0, 0, 0.032]))
    cup.schedule([(1.0, False)])
    holding = []
    for now in (1.0, 1.009, 1.031):
        cup.switch(now)
        holding.append(cup.grip is not None)
    assert holding == [True, True, False]


@pytest.mark.parametrize(
    ("lip", "suction", "struck"),
    [
        (body([0, 0, 0.032]), True, []),
        (body([0, 0, 0.032]), False, ["item 0"]),
        (body([0, 0, 0.032], [0.5, 0, 0]), True, ["item 0"]),
        (body([0.06, 0, 0.032]), True, ["item 0"]),
        (body([0, 0, 0.015]), True, ["item 0"]),
        (body([0.2, 0, -0.001]), True, ["the belt"]),
        (body([0.4, -0.36, -0.01]), True, ["the metal bin"]),
    ],
    ids=["landing", "no suction", "swipe", "graze", "crushing", "belt", "bin"],
)
def test_the_referee_counts_each_collision_once(cell, lip, suction, struck):
    referee, cup = referee_of(cell), SuctionCup(cell.arms[0].cup, None)
    touch = cup.feel(lip, item(), body([0, 0, 0.02]))
    for now in (0, STEP):
        referee.watch_contacts(now, lip, [touch] if touch else [], suction)
    assert [incident.what for incident in referee.collisions.incidents] == struck


@pytest.mark.parametrize(
    ("position", "speeds", "broken"),
    [
        (0, np.cumsum(np.minimum(np.arange(20) * 3400 * STEP, 69)) * STEP, set()),
        (2.31, [0], {"position"}),
        (0, np.cumsum(np.minimum(np.arange(40) * 3400 * STEP, 69)) * STEP, {"velocity"}),
        (0, np.cumsum(np.arange(8) * 3400 * STEP) * STEP, {"acceleration"}),
        (0, np.arange(5) * 60 * STEP, {"jerk"}),
    ],
)
def test_limit_violations_come_from_measured_motion(cell, position, speeds, broken):
    referee = referee_of(cell)
    for speed in speeds:
        referee.watch_joints(0, np.array([position, 0, 0.1, 0]), np.array([speed, 0, 0, 0]))
    assert {incident.what for incident in referee.violations.incidents} == {
        f"shoulder {each}" for each in broken
    }


GOAL = JointGoal(["a"], 0.0, np.array([1.0, 2.0]), np.array([[[1.0], [1.0]], [[2.0], [0.0]]]))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"names": ["b"]}, "joints"),
        ({"times": np.zeros(0)}, "no points"),
        ({"times": np.array([1.0, 1.0])}, "increase"),
        ({"points": GOAL.points + 4e-7}, "last velocity"),
        ({"stamp": 1.0}, "past"),
    ],
)
def test_the_controller_rejects_what_jazzys_does(change, reason):
    controller = Controller(["a"], np.zeros(1), 0)
    controller.check(GOAL, 5.0)
    with pytest.raises(InputError, match=reason):
        controller.check(replace(GOAL, **change), 5.0)


def test_the_controller_heads_for_a_future_point_at_once_and_lags():
    controller = Controller(["a"], np.zeros(1), lag_steps=1)
    controller.follow(replace(GOAL, stamp=6.0), 5.0, np.zeros((2, 1)))
    assert [controller.setpoint(time)[0] for time in (6, 7, 8, 9)] == pytest.approx([0, 0.25, 1, 2])


def test_scores_follow_their_definitions():
    rows = [
        ("a", "a", 0, 4),
        ("a", "a", 8, 12),
        ("a", "b", 20, 24),
        ("a", None, 30, None),
        (None, "a", 31, 35),
        ("a", "a", 40, 44),
    ]
    outcomes = [
        Outcome(
            id=0,
            label="",
            wanted_bin=wanted,
            bin=got,
            fed_at=fed,
            binned_at=binned,
            lifted=True,
            shape="",
            mass=0,
        )
        for wanted, got, fed, binned in rows
    ]
    assert rates(outcomes) == pytest.approx(
        {
            "picks_per_min": 2,
            "purity": 3 / 5,
            "recovery": 3 / 5,
            "rarest_share": 1,
            "drop_share": 1 / 6,
            "rate_drift": 1,
        }
    )
    assert not any(rates([]).values())


@pytest.mark.filterwarnings("error")
def test_the_world_is_written_quietly_with_the_scipy_of_ubuntu_24_04(cell, monkeypatch):
    expected, as_euler = sdf.world_sdf(cell, cell.bins, [], overview=False, gui=False), Rotation.as_euler
    monkeypatch.setattr(Rotation, "as_euler", lambda turn, seq, degrees=False: as_euler(turn, seq, degrees))
    assert sdf.world_sdf(cell, cell.bins, [], overview=False, gui=False) == expected
