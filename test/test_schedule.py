"""The order of the picks, and the arms' shares of them."""

from collections import Counter

import numpy as np
import pytest

from wastesort_ros.bench.planning import cycle, keep_sorting, order_quality
from wastesort_ros.bench.rehearsal import Rehearsal, random_items
from wastesort_ros.cell import load_cell
from wastesort_ros.picking.order.schedule import can_arrive
from wastesort_ros.picking.paths.motion import TICK, timed
from wastesort_ros.sim.scenario import load_scenario


def rehearse(name, *settings, per_metre=8, seconds=16):
    rehearsal = Rehearsal(cell := load_cell(name, settings), 0.5)
    rehearsal.show(random_items(cell, round(per_metre * seconds / 2), per_metre, (0,)), -0.7)
    while rehearsal.now < seconds + 8:
        rehearsal.step()
    return rehearsal


def test_the_estimate_of_what_a_joint_can_reach_agrees_with_ruckig():
    rng, limits, agreed = np.random.default_rng(0), np.array([7.4, 68, 3000]), []
    for change, before, after, count in zip(
        *rng.uniform([-1.5, -4, -1], [1.5, 4, 1], (400, 3)).T, rng.integers(12, 45, 400), strict=True
    ):
        path = timed(
            np.array([[0], [before], [0]]), np.array([[change], [after], [0]]), limits[:, None], count
        )
        agreed.append(can_arrive(count * TICK, change, before, after, limits) == (path is not None))
    assert np.mean(agreed) > 0.96


def test_the_search_is_within_three_percent_of_exhaustive():
    shares = order_quality(*load_scenario("rush", ["seed=1"]), items=7, cases=10)
    assert shares["lookahead"].min() > 0.97 > shares["fifo"].mean()


def test_looking_ahead_picks_more_than_first_come():
    scheduled, in_turn = (
        rehearse("scara-throwing").picks,
        rehearse("scara-throwing", "planner.policy=fifo").picks,
    )
    assert len(scheduled) > 1.1 * len(in_turn)
    assert np.mean(np.diff([int(pick.target.id) for pick in in_turn]) > 0) > 0.85


def test_a_more_valuable_material_is_picked_more():
    cheap, dear = (
        Counter(pick.target.label for pick in rehearse("scara-throwing", f"values.paper={value}").picks)
        for value in (0.3, 3)
    )
    assert dear["paper"] > 2 * cheap["paper"]


def test_two_arms_share_the_items_and_never_meet():
    rehearsal = rehearse("two-scaras", per_metre=12)
    assert len({pick.target for pick in rehearsal.picks}) == len(rehearsal.picks)
    extents = []
    for arm in rehearsal.planner.arms.values():
        own = [pick for pick in rehearsal.picks if pick.bin in arm.moves.spec.bins]
        assert len(own) > 0.3 * len(rehearsal.picks)
        extents.append(
            arm.moves.chain.spheres(np.concatenate([pick.motion.joints[:, 0] for pick in own]))[..., 0]
        )
    assert extents[1].min() - extents[0].max() > 0.09


@pytest.mark.parametrize("known", [50, 500])
def test_the_planner_keeps_picking_however_many_items_it_knows(known):
    rehearsal = keep_sorting(*load_scenario("rush"), known, seconds=6)
    frees = [pick.free for pick in rehearsal.picks]
    assert len(frees) >= 5
    assert sum(cycle(rehearsal).values()) == pytest.approx(np.diff(frees).mean() * TICK)
