"""Arms from their URDF."""

from xml.etree import ElementTree

import numpy as np
import pinocchio as pin
import pytest
from ideal_cell import Bench

from wastesort_ros import documents, shipped
from wastesort_ros.cell import load_cell
from wastesort_ros.errors import InputError
from wastesort_ros.picking.arms import load_arm
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.paths.motion import NoMotion, at_rest
from wastesort_ros.picking.paths.moves import ArmMoves


@pytest.fixture(params=["scara", "ur5e"], scope="module")
def any_cell(request):
    return load_cell(request.param)


def test_poses_and_jacobians_are_pinocchios(any_cell):
    spec = any_cell.arms[0].model_copy(update={"base": (0, 0), "height": 0, "heading": 0})
    model = pin.buildModelFromUrdf(str(shipped.find("arm", spec.urdf)))
    positions, data, cup = (
        np.random.default_rng(0).normal(size=(5, model.nq)),
        model.createData(),
        model.getBodyId("cup"),
    )
    for each, pose, jacobian in zip(positions, *Chain(spec).tool_and_jacobian(positions), strict=True):
        assert np.allclose(
            jacobian, pin.computeFrameJacobian(model, data, each, cup, pin.LOCAL_WORLD_ALIGNED)
        )
        pin.framesForwardKinematics(model, data, each)
        assert np.allclose(pose, data.oMf[cup].homogeneous)


def test_the_ur5e_has_its_published_geometry():
    spec = load_cell("ur5e").arms[0].model_copy(update={"base": (0, 0), "height": 0, "heading": np.pi})
    angles, pose = np.random.default_rng(0).normal(size=6), np.eye(4)
    table = [
        (0, 0.1625, 1),
        (-0.425, 0, 0),
        (-0.3922, 0, 0),
        (0, 0.1333, 1),
        (0, 0.0997, -1),
        (0, 0.0996 + 0.16, 0),
    ]
    for angle, (a, d, quarters) in zip(angles, table, strict=True):  # Denavit and Hartenberg's
        turn = pin.rpy.rpyToMatrix(quarters * np.pi / 2, 0, angle)
        pose = pose @ pin.SE3(turn, np.array([a * np.cos(angle), a * np.sin(angle), d])).homogeneous
    assert np.allclose(Chain(spec).tool(angles[None])[0], pose)


def test_the_joints_carry_the_cup_along_a_path_without_turning_it(any_cell):
    arm, points = load_arm(any_cell.arms[0]), np.array([[0.2, 0.1], [-0.4, 0.0]])
    lift = np.tile([[0.05], [0.2], [-1.0]], (2, 1, 1))
    joints = arm.joints(np.concatenate([arm.follow(points, np.array([0.3, 0])), lift], -1))
    now, later = (
        arm.chain.tool(joints[:, 0] + t * joints[:, 1] + t**2 / 2 * joints[:, 2]) for t in (0, 0.02)
    )
    assert np.allclose(later[:, :3, 3], np.c_[points, [0.05] * 2] + [0.006, 0, 0.0038], atol=3e-6)
    assert np.allclose(later[:, :3, :3], now[0, :3, :3], atol=1e-5) and abs(now[0, 2, 2]) == pytest.approx(1)
    assert np.isnan(arm.reach(np.array([[1.2, 0], any_cell.arms[0].base]))).all()


@pytest.mark.parametrize("stop_after", [None, 0.5, 1.0, 1.4])
def test_the_ur5e_picks_and_stops_within_its_limits(stop_after):
    bench = Bench(load_cell("ur5e"), throws=True).run(0.5)
    start = -0.6 - bench.travel
    bench.show("1", "glass", -0.6, 0.1)
    pick = bench.run_until_planned()
    if stop_after:
        bench.run(stop_after).planner.stop("a test")
        assert bench.run(2).trace[-1, 3] > bench.cell.belt.tallest_item and not bench.joints[1].any()
    else:
        x, y, z, travel = bench.run(4).cup_at(pick.lift)
        assert pick.sealed and np.allclose([x - travel, y, z], [start, 0.1, 0.046], atol=0.001)


def test_a_cell_file_of_the_first_release_gives_the_same_scara(cell):
    joints = {
        "a": {"range": [-2.3, 2.3], "velocity": 7, "acceleration": 60},
        "b": {"range": [-2.6, 2.6], "velocity": 12, "acceleration": 100},
        "c": {"range": [0, 0.3], "velocity": 2, "acceleration": 40},
        "d": {"range": [-6, 6], "velocity": 30, "acceleration": 300},
    }
    content = cell.arms[0].model_dump(
        include={"name", "base", "heading", "acceleration_rise", "lag", "cup", "bins"}
    )
    arm = load_arm(
        documents.validate(type(cell.arms[0]), content | {"links": [0.4, 0.25], "joints": joints}, "")
    )
    assert arm.chain.names == list("abcd") and (*arm.links, arm.top) == pytest.approx((0.4, 0.25, 0.3))
    assert arm.limits[:2, 0].tolist() == [7, 60]


def own_urdf(tmp_path, cell, old, new):
    (tmp_path / "my arm.urdf").write_text(shipped.find("arm", "scara").read_text().replace(old, new))
    documents.write(cell, tmp_path / "cell.yaml")
    return load_cell(tmp_path / "cell.yaml", ["arms.0.urdf=my arm.urdf"])


def test_a_users_urdf_is_found_beside_the_cell_file(tmp_path, cell):
    longer = own_urdf(tmp_path, cell, '<origin xyz="0.3 0 0"/>', '<origin xyz="0.33 0 0"/>')
    assert load_arm(longer.arms[0]).links == pytest.approx((0.35, 0.33))


def test_a_scara_whose_lift_counts_down_and_whose_tool_is_turned_by_a_rounded_pi_is_solved(tmp_path, cell):
    up, down = '"0.3 0 0"/><axis xyz="0 0 1"/>', '"0.3 0 0.2"/><axis xyz="0 0 -1"/>'
    turned = own_urdf(tmp_path, cell, up, down).arms[0].model_copy(update={"tool": "tip"})
    tip = '<joint name="flip" type="fixed"><parent link="cup"/><child link="tip"/><origin rpy="3.1416 0 0"/>'
    urdf = tmp_path / "my arm.urdf"
    longer = urdf.read_text().replace('lower="0" upper="0.2"', 'lower="-0.06" upper="0.26"')
    urdf.write_text(longer.replace("</robot>", f'<link name="tip"/>{tip}</joint></robot>'))
    for posture in (turned.posture, [0, 1.6, 0.1, 0]):  # as a SCARA, and as a general arm
        arm = load_arm(turned.model_copy(update={"posture": posture}))
        joints = arm.joints(at_rest(np.append(arm.reach(np.array([0.0, 0.1])), 0.05))[None])
        assert np.allclose(arm.chain.tool(joints[:, 0])[0, :3, 3], [0, 0.1, 0.05], atol=1e-5)


@pytest.mark.parametrize("wrist_first", [False, True])
@pytest.mark.parametrize("downward", [{"lift"}, {"lift", "wrist"}, {"elbow"}, {"shoulder", "elbow", "lift"}])
def test_a_scara_moves_its_cup_alike_whichever_way_its_joints_count(tmp_path, cell, downward, wrist_first):
    robot = ElementTree.parse(shipped.find("arm", "scara"))
    joints = {each.get("name"): each for each in robot.findall("joint")}
    for name in downward:
        joints[name].find("axis").set("xyz", "0 0 -1")
        limits = joints[name].find("limit").attrib
        limits.update(lower=str(-float(limits["upper"])), upper=str(-float(limits["lower"])))
    spec = cell.arms[0].model_copy(update={"urdf": str(tmp_path / "arm.urdf")})
    if wrist_first:
        for tag in ("parent", "child", "origin"):
            lift, wrist = joints["lift"].find(tag), joints["wrist"].find(tag)
            lift.attrib, wrist.attrib = wrist.attrib, lift.attrib
        order = ("shoulder", "elbow", "wrist", "lift")
        spec = spec.model_copy(update={"joints": {name: spec.joints[name] for name in order}})
    robot.write(spec.urdf)

    usual, other = load_arm(cell.arms[0]), load_arm(spec)
    assert other.top == pytest.approx(usual.top) and np.array_equal(other.limits, usual.limits)
    points = np.random.default_rng(0).uniform(-0.6, 0.6, (200, 2))
    swings = other.reach(points)
    assert np.allclose(swings, usual.reach(points), equal_nan=True)
    path = np.stack([at_rest(np.append(each, 0.05)) for each in swings if np.isfinite(each).all()])
    assert np.allclose(*(arm.chain.tool(arm.joints(path)[:, 0]) for arm in (usual, other)))
    ends = other.joints(path)[:, 0]
    assert np.all((other.chain.low <= ends) & (ends <= other.chain.high))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</robot>", "", "cannot read"),
        ('name="elbow"', 'name="knee"', "shoulder, knee, lift, wrist"),
        ('"cup"', '"flange"', "no link 'cup'"),
        ('<parent link="forearm"/>', '<parent link="absent"/>', "cannot use the URDF"),
        ('<axis xyz="0 0 1"/>', '<axis xyz="0 1 0"/>', "posture"),
    ],
)
def test_a_urdf_that_does_not_fit_is_refused_by_cause(tmp_path, cell, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load_arm(own_urdf(tmp_path, cell, old, new).arms[0])


def test_a_parking_place_out_of_reach_is_refused_with_its_bin():
    cell = load_cell("scara", ["arms.0.bins.2.centre=[0.06, -0.36]"])
    with pytest.raises(InputError, match=r"nearest bin, 'metal', which is out of its reach.*`heading`"):
        ArmMoves(cell, cell.arms[0], True)


def test_no_link_may_pass_into_another_arms_stretch():
    cell = load_cell("two-scaras", ["arms.1.base=[0.8, 0.37]"])
    moves = ArmMoves(cell, cell.arms[0], True)
    swing = moves.arm.reach(point := np.array([0.38, 0.0]))
    assert np.isnan(moves.reach(point)).all()
    with pytest.raises(NoMotion, match="own stretch"):
        moves.join(at_rest(swing)[None], at_rest(np.array([0.1]))[None])


def test_no_link_may_come_down_on_the_belts_load():
    cell = load_cell("ur5e", ["belt.tallest_item=0.185"])
    moves = ArmMoves(cell, cell.arms[0], True)
    with pytest.raises(NoMotion, match="strike"):
        moves.join(at_rest(moves.over_belt)[None], at_rest(np.array([0.001]))[None])


def test_a_bin_beyond_reach_needs_a_calibrated_valve():
    cell = load_cell("scara-throwing")
    with pytest.raises(InputError, match="may not throw"):
        ArmMoves(cell, cell.arms[0])
