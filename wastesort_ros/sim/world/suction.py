"""The suction cup: when it seals, what it holds and when it lets go."""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.cell import Cup
from wastesort_ros.picking.valve import Valve
from wastesort_ros.sim.feed.items import Item
from wastesort_ros.sim.world.bodies import BodyState, cross, surface_under

RIM_POINTS = 16
RIM_BAND = 0.01  # m
MAX_TILT = np.radians(20)
MAX_SLIP = 0.1  # m/s
BELLOWS_RATE = 90.0  # rad/s: the bellows act as a critically damped spring
GRAVITY = np.array([0, 0, -9.8])  # as in Gazebo


@dataclass(frozen=True)
class Touch:
    """An item's surface under the cup."""

    item: Item
    state: BodyState
    heights: np.ndarray  # under the centre, then under each rim point; -inf where the item is not
    squareness: float  # the cosine of the surface's tilt at the centre

    @classmethod
    def held(cls, item: Item, state: BodyState, cup: BodyState) -> "Touch":
        return cls(item, state, cup.position[2:], 1.0)

    def slip(self, cup: BodyState) -> np.ndarray:
        return cup.velocity - self.state.velocity_at(cup.position)


@dataclass
class Grip:
    item: Item
    offset: np.ndarray  # of the centre of mass from the lip, in the cup's frame
    lever: np.ndarray  # from the sealed spot to the centre of mass, in the item's frame
    rotation: np.ndarray  # of the item, in the cup's frame
    sealed_height: float  # of the centre of mass
    lifted: bool = False


class SuctionCup(Valve):
    def __init__(self, cup: Cup, rng: np.random.Generator) -> None:
        super().__init__()
        self._cup, self._rng = cup, rng
        angles = np.linspace(0, 2 * np.pi, RIM_POINTS, endpoint=False)
        self._feelers = np.vstack([[0, 0], cup.diameter / 2 * np.c_[np.cos(angles), np.sin(angles)]])
        self._sealing: tuple[Item, float] | None = None
        self._lets_go_at = np.inf
        self.grip: Grip | None = None
        self.strength, self.is_blocked = 1.0, False  # a blocked cup has a vacuum, and seals on nothing

    @property
    def has_vacuum(self) -> bool:
        return self.is_blocked or self.grip is not None

    def stays_on(self, until: float) -> bool:
        return self.on and all(on for time, on in self.pending if time <= until)

    def switch(self, now: float) -> bool:
        if changed := super().switch(now):
            self._lets_go_at = np.inf if self.on else now + self._rng.uniform(*self._cup.release_time)
        if now >= self._lets_go_at:
            self.grip = None
        return changed

    def feel(self, cup: BodyState, item: Item, state: BodyState) -> Touch | None:
        """Return the touch if the item reaches the lip anywhere under the cup."""
        if state.position[2] + (item.corners @ state.rotation[2]).max() < cup.position[2]:
            return None
        heights, facing = surface_under(item, state, cup.position[:2] + self._feelers)
        return Touch(item, state, heights, facing[0]) if heights.max() >= cup.position[2] else None

    def _fits(self, cup: BodyState, touch: Touch) -> bool:
        rim = touch.heights[1:]
        return bool(
            rim.min() >= cup.position[2]
            and np.ptp(rim) <= RIM_BAND
            and touch.squareness >= np.cos(MAX_TILT)
            and np.linalg.norm(touch.slip(cup)) < MAX_SLIP
        )

    def try_seal(self, now: float, cup: BodyState, touches: list[Touch]) -> None:
        """Call in every step while nothing is held."""
        touch = max(touches, key=lambda each: each.heights.max(), default=None)
        if self.is_blocked or not (self.on and touch and self._fits(cup, touch)):
            self._sealing = None
        elif not self._sealing or self._sealing[0] is not touch.item:
            self._sealing = touch.item, now
        elif now - self._sealing[1] >= self._cup.seal_time:
            state, spot = touch.state, np.append(cup.position[:2], touch.heights[0])
            offset = (state.position - cup.position) @ cup.rotation
            lever = (state.position - spot) @ state.rotation
            self.grip = Grip(touch.item, offset, lever, cup.rotation.T @ state.rotation, state.position[2])
            self._sealing = None

    def wrench(self, cup: BodyState, state: BodyState) -> tuple[np.ndarray, np.ndarray] | None:
        """Return the force and torque at the held item's centre of mass, or None if it tears off."""
        grip = self.grip
        assert grip
        grip.lifted |= state.position[2] > grip.sealed_height + 0.003
        velocity = cup.velocity
        if not grip.lifted and velocity[2] < 0:  # still pressing: the bellows yield, not the item
            up, velocity = cup.rotation[2], velocity * [1, 1, 0]
            grip.offset += up * max(state.position[2] - cup.position[2] - up @ grip.offset, 0)
        arm = cup.rotation @ grip.offset
        stretch = cup.position + arm - state.position
        stretching = velocity + cross(cup.spin, arm) - state.velocity
        force = grip.item.mass * (BELLOWS_RATE**2 * stretch + 2 * BELLOWS_RATE * stretching - GRAVITY)

        error = cup.rotation @ grip.rotation @ state.rotation.T
        twist = (error - error.T)[(2, 0, 1), (1, 2, 0)] / 2
        inertia = grip.item.mass * state.rotation @ grip.item.shape.inertia @ state.rotation.T
        torque = inertia @ (BELLOWS_RATE**2 * twist + 2 * BELLOWS_RATE * (cup.spin - state.spin))

        peel = torque + cross(state.rotation @ grip.lever, force)
        if (
            force[2] > self._cup.pull * self.strength
            or np.hypot(*force[:2]) > self._cup.shear * self.strength
            or np.hypot(*peel[:2]) > self._cup.peel * self.strength
        ):
            self.grip = None
            return None
        return force, torque
