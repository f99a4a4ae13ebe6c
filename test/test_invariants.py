"""What holds of every plan, on random belts with random stops."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from wastesort_ros.bench.rehearsal import Rehearsal, random_items
from wastesort_ros.cell import load_cell
from wastesort_ros.picking.arm_planner import ArmPlanner
from wastesort_ros.picking.paths.motion import TICK, peak_rates

CELLS = ["scara", "scara-throwing", "two-scaras", "ur5e"]
SECONDS = 12


@pytest.fixture(scope="module", params=range(16), ids=lambda seed: f"{CELLS[seed % 4]}-{seed}")
def story(request):
    """Return the rehearsal, each command with the motion that it replaced, and the joints at every step."""
    rng, cell = np.random.default_rng(request.param), load_cell(CELLS[request.param % 4])
    commands, places, commit = [], [], ArmPlanner.commit

    def recorded(arm, command, now):
        before = rehearsal.motions[arm.moves.spec.name]
        if taken := commit(arm, command, now):
            commands.append((arm.moves.chain, before, command))
        return taken

    rehearsal = Rehearsal(cell, rng.uniform(0.1, 0.7), throws=request.param != 0)
    planner, pace = rehearsal.planner, rng.choice([1, 1, 0.5])
    for arm in planner.arms.values():
        arm.set_mode(pace, dry_run=False)
    rehearsal.show(random_items(cell, 60, rng.uniform(3, 8), (request.param,)), cell.arms[-1].base[0])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ArmPlanner, "commit", recorded)
        while rehearsal.now < SECONDS:
            if rng.random() < (0.1 if planner.stop_causes else 0.008):
                planner.resume() if planner.stop_causes else planner.stop("chance")
            rehearsal.step()
            places.append([motion.state(rehearsal.tick)[0, :-3] for motion in rehearsal.motions.values()])
    assert rehearsal.picks
    return rehearsal, commands, np.array(places)


def test_every_motion_is_within_the_limits(story):
    for chain, _, command in story[1]:
        joints = command.motion.joints
        assert (joints[:, 0] >= chain.low).all() and (joints[:, 0] <= chain.high).all()
        assert (peak_rates(joints) <= chain.limits).all()


def test_every_motion_is_continuous_and_carries_on_from_the_one_before(story):
    for chain, before, command in story[1]:
        positions, velocities, accelerations = command.motion.joints.transpose(1, 0, 2)
        for value, rate, bound in (
            (positions, velocities, TICK**3 / 8),
            (velocities, accelerations, TICK**2 / 2),
        ):
            assert (
                np.abs(np.diff(value, axis=0) - (rate[1:] + rate[:-1]) * TICK / 2) < bound * chain.limits[2]
            ).all()
        for tick in range(command.motion.start, command.takes_over + 1):
            assert np.allclose(command.motion.state(tick)[:2, :-3], before.state(tick)[:2, :-3], atol=2e-3)


def test_every_motion_ends_exactly_at_rest(story):
    assert not any(command.motion.joints[-1, 1:].any() for *_, command in story[1])


def test_no_item_is_taken_twice(story):
    taken = [pick.target.id for pick in story[0].picks if pick.sealed]
    assert taken and len(taken) == len(set(taken))


@pytest.mark.parametrize("story", range(2, 16, 4), indirect=True)
def test_no_two_arms_are_in_one_place(story):
    rehearsal, _, places = story
    chains = [arm.moves.chain for arm in rehearsal.planner.arms.values()]
    first, second = (chain.spheres(places[:, number]).swapaxes(0, 1) for number, chain in enumerate(chains))
    assert all(
        (cdist(a, b) > chains[0].radii[:, None] + chains[1].radii).all()
        for a, b in zip(first, second, strict=True)
    )
