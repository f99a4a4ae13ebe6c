"""Keep account of what an arm's controller and valve were told, and act when the controller fails."""

from collections.abc import Callable
from typing import NamedTuple

from wastesort_ros.cell import Arm
from wastesort_ros.picking.arm_planner import ArmPlanner, Command
from wastesort_ros.picking.paths.motion import TICK
from wastesort_ros.picking.planner import Planner

MAX_WAIT = 0.5  # s for the controller to accept or reject a goal


class Schedule(NamedTuple):
    start: float  # on the trajectory's clock; 0 means now
    events: list[tuple[float, bool]]  # s from the start, and whether the suction is on


class Dispatcher:
    """`tell_valve` replaces the valve's schedule."""

    def __init__(self, planner: Planner, spec: Arm, tell_valve: Callable[[Schedule], None]) -> None:
        self._planner, self._spec, self._tell_valve = planner, spec, tell_valve
        self._latest: Command | None = None
        self._unanswered_since: float | None = None
        self._accepted_schedule = Schedule(0, [])
        self._cancel_goal: Callable[[], object] | None = None

    @property
    def arm(self) -> ArmPlanner:
        return self._planner.arms[self._spec.name]

    def schedule(self, command: Command) -> Schedule:
        """The trajectory has the same start, which is early because the arm trails it."""
        first = command.motion.start
        events = [((tick - first) * TICK, on) for tick, on in command.suction]
        return Schedule(first * TICK - self._spec.lag, events)

    def commit(self, command: Command, now: float) -> bool:
        """Return whether to send it, that is, unless it is late or a stop has come in between."""
        if (self._planner.stop_causes and not command.halts) or not self.arm.commit(command, now):
            return False
        self._latest, self._unanswered_since = command, self._unanswered_since or now
        return True

    def hear_acceptance(self, command: Command, cancel: Callable[[], object]) -> bool:
        """Return whether the goal is still wanted."""
        self._unanswered_since = None
        if self._latest is None:  # it was given up, and must not run late
            cancel()
            return False
        self._cancel_goal, self._accepted_schedule = cancel, self.schedule(command)
        return True

    def hear_rejection(self, command: Command) -> None:
        self._unanswered_since = None
        self._give_up(command, "rejected a trajectory")

    def hear_abort(self, command: Command) -> None:
        self._give_up(command, "aborted a trajectory", is_aborted=True)

    def cancel_if_adrift(self) -> None:
        """With no trajectory to brake from, an abrupt stop is better than none."""
        if self.arm.is_adrift and self._cancel_goal:
            self._cancel()

    def supervise(self, now: float) -> None:
        """Call in every step, to catch a silent controller and an arm that has left its trajectory."""
        if self._unanswered_since and (self.arm.is_lost or abs(now - self._unanswered_since) > MAX_WAIT):
            self._unanswered_since, self.arm.is_lost = None, False
            self._give_up(self._latest, "does not answer")
        if self.arm.is_lost:  # otherwise it would leap after its trajectory once it is free to move
            self.arm.is_lost = False
            self._cancel()

    def _give_up(self, command: Command | None, what: str, is_aborted: bool = False) -> None:
        if command and command is self._latest:  # an older goal ends aborted whenever a newer one replaces it
            self._latest = None
            self._planner.stop(f"the controller of {self._spec.name} {what}")
            self.arm.lose_track(is_aborted)
            # Unless it was aborted, the controller goes on with the goal before.
            if is_aborted or command.homes:
                self._freeze_valve()
            else:
                self._tell_valve(self._accepted_schedule)

    def _freeze_valve(self) -> None:
        """What was scheduled would let go of an item in the wrong place. An empty cup must catch none."""
        self._accepted_schedule = Schedule(0, [] if self.arm.holding else [(0, False)])
        self._tell_valve(self._accepted_schedule)

    def _cancel(self) -> None:
        self._freeze_valve()
        if self._cancel_goal:
            self._cancel_goal()
        self._latest = self._cancel_goal = None
