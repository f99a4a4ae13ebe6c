"""One simulated arm, with its controller, its cup and its referee."""

import copy

import numpy as np

from wastesort_ros.cell import Arm, Bin, Cell
from wastesort_ros.picking.paths.moves import ArmMoves
from wastesort_ros.sim.judging.referee import Referee
from wastesort_ros.sim.timeline import Timeline
from wastesort_ros.sim.world import sdf
from wastesort_ros.sim.world.bodies import BodyState
from wastesort_ros.sim.world.controller import Controller
from wastesort_ros.sim.world.conveyor import Conveyor, Passenger
from wastesort_ros.sim.world.gazebo import Gazebo
from wastesort_ros.sim.world.suction import MAX_SLIP, SuctionCup, Touch

MID_SWING = 0.7  # m/s
EARLY = 0.02  # s before the valve opens, for a drop to differ from a throw
DEPARTS = 1e-5  # rad or m
NEAR = 0.06  # m beyond an item's radius, for what it and the cup may move between surveys


class Robot:
    def __init__(self, cell: Cell, spec: Arm, bins: list[Bin], rng: np.random.Generator) -> None:
        self.moves = moves = ArmMoves(cell, spec, valve_is_known=True)
        self.spec, self._chain = spec, moves.chain
        self.joints = moves.resting(moves.parked)[:2, :-3]  # positions and velocities
        self.controller = Controller(self._chain.names, self.joints[0], round(spec.lag / sdf.STEP))
        self.cup = SuctionCup(spec.cup, rng)
        self.referee = Referee(cell, bins, spec, self._chain)
        self.held: Passenger | None = None
        self.is_in_mid_swing = False  # with an item, and speeding up
        self.braking_times: list[float] = []
        self._unstopped: tuple[float, Controller] | None = None
        self._speed = 0.0

    def connect(self, gazebo: Gazebo) -> None:
        model = f"arm-{self.spec.name}"
        self._motors = gazebo.joints(model, self._chain.names, self.joints[0])
        self._cup_link = gazebo.link(model, self.spec.tool)

    def drive(self, gazebo: Gazebo, now: float) -> None:
        setpoint = self.controller.setpoint(now + sdf.STEP)
        gazebo.drive(self._motors, (setpoint - self.joints[0]) / sdf.STEP)
        if self._unstopped and np.abs(self._unstopped[1].setpoint(now + sdf.STEP) - setpoint).max() > DEPARTS:
            self.braking_times[-1], self._unstopped = now - self._unstopped[0], None

    def time_braking(self, now: float) -> None:
        """Time how long the arm goes on as it would have without a stop."""
        self._unstopped = now, copy.deepcopy(self.controller)
        self.braking_times.append(self.controller.ends_at - now)

    def spheres(self) -> np.ndarray:
        """Return x, y, z and radius of the spheres that stand for its links."""
        return np.column_stack([self._chain.spheres(self.joints[:1])[:, 0], self._chain.radii])

    def _touches(self, gazebo: Gazebo, riding: list[Passenger], cup: BodyState) -> list[Touch]:
        x, y, z = cup.position.tolist()
        nearby = [
            each
            for each in riding
            if abs(each.position[0] - x) < each.item.reach + NEAR
            and abs(each.position[1] - y) < each.item.reach + NEAR
            and each.position[2] + each.item.reach + NEAR / 2 > z
            and each is not self.held
        ]
        return [touch for each in nearby if (touch := self.cup.feel(cup, each.item, gazebo.state(each.link)))]

    def sense(self, gazebo: Gazebo, conveyor: Conveyor, timeline: Timeline, now: float) -> None:
        """Read the joints, and let the cup act on what it touches."""
        self.joints, cup, suction = gazebo.joint_motion(self._motors), gazebo.state(self._cup_link), self.cup
        self.referee.watch_joints(now, *self.joints)
        suction.strength = timeline.amount("cup_weak", 1)
        suction.is_blocked = bool(timeline.active("cup_blocked"))
        suction.switch(now - self.spec.lag)
        before, self._speed = self._speed, np.hypot(*cup.velocity[:2])
        self.is_in_mid_swing = bool(suction.grip and self._speed > max(before, MID_SWING))
        if (
            self.held
            and self.is_in_mid_swing
            and (drop := timeline.active("cup_drop"))
            and not timeline.has_begun(drop)
            and suction.stays_on(now + EARLY)
        ):
            suction.grip, self.held.tore_off = None, True
            timeline.begin(drop)
        self.held = held = conveyor.passengers[suction.grip.item.id] if suction.grip else None
        touches = self._touches(gazebo, conveyor.riding, cup)
        if held is None:
            suction.try_seal(now, cup, touches)
        else:
            state = gazebo.state(held.link)
            touches.append(Touch.held(held.item, state, cup))
            if wrench := suction.wrench(cup, state):
                gazebo.push(held.link, *wrench)
                gazebo.push(self._cup_link, -wrench[0], np.zeros(3))
            else:
                held.tore_off = True
                timeline.strikes("cup_weak")
            held.sealed_at = held.sealed_at or now
            held.lifted |= bool(suction.grip and suction.grip.lifted)
        self.referee.watch_contacts(now, cup, touches, suction.on)
        for touch in touches:
            passenger = conveyor.passengers[touch.item.id]
            if not passenger.landing and touch.item.id == self.referee.target and cup.velocity[2] > -MAX_SLIP:
                passenger.landing = now, (cup.position - touch.state.position)[:2]
