"""What the planner does when a controller refuses, aborts or ignores a goal."""

import pytest

from wastesort_ros.picking.dispatcher import MAX_WAIT, Dispatcher, Schedule
from wastesort_ros.picking.planner import Planner

NOW = 1.0


class Homing:
    """An arm whose first command, which homes it, has been planned."""

    def __init__(self, cell):
        self.planner, self.told, self.cancelled = Planner(cell), [], []
        self.dispatcher = Dispatcher(self.planner, cell.arms[0], self.told.append)
        arm = self.dispatcher.arm
        arm.joints.read(NOW, *arm.moves.resting(arm.moves.over_belt)[:2, :-3])
        (self.command,) = self.planner.step(NOW, self.planner.arms).values()

    def accept(self):
        return self.dispatcher.hear_acceptance(self.command, lambda: self.cancelled.append(True))


@pytest.fixture
def homing(cell):
    return Homing(cell)


def test_a_move_that_was_planned_before_a_stop_is_not_sent(homing):
    homing.planner.stop("a test")
    assert not homing.dispatcher.commit(homing.command, NOW) and homing.dispatcher.arm.is_adrift


def test_an_accepted_goal_runs_on(homing):
    assert homing.dispatcher.commit(homing.command, NOW) and homing.accept()
    homing.dispatcher.supervise(NOW + 2 * MAX_WAIT)
    assert not (homing.planner.stop_causes or homing.told or homing.cancelled)


@pytest.mark.parametrize(("is_holding", "events"), [(False, [(0, False)]), (True, [])])
@pytest.mark.parametrize(("hear", "cause"), [("hear_rejection", "rejected"), ("hear_abort", "aborted")])
def test_a_failed_goal_stops_the_cell_and_drops_no_item(homing, hear, cause, is_holding, events):
    assert homing.dispatcher.commit(homing.command, NOW)
    homing.dispatcher.arm.holding = is_holding
    getattr(homing.dispatcher, hear)(homing.command)
    assert list(homing.planner.stop_causes) == [f"the controller of arm {cause} a trajectory"]
    assert homing.told == [Schedule(0, events)] and homing.dispatcher.arm.is_adrift


def test_a_goal_that_is_accepted_too_late_is_cancelled(homing):
    assert homing.dispatcher.commit(homing.command, NOW)
    homing.dispatcher.supervise(NOW + 2 * MAX_WAIT)
    assert list(homing.planner.stop_causes) == ["the controller of arm does not answer"]
    assert not homing.accept() and homing.cancelled
