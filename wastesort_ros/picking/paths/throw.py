"""Throw a held item into a bin.

The lift speeds up and then slows almost as gravity would slow the item, so the item's flight hardly
depends on when the valve opens. Meanwhile the cup is pushed in one direction, by Δv over a time τ, and
lets go. From a start p at belt velocity u, an item that comes down T after the push does so at

    p + u (wait + τ + T) + Δv (τ / 2 + T),

which gives Δv for every start, wait and τ at once.
"""

from dataclasses import dataclass

import numpy as np

from wastesort_ros.cell import Bin
from wastesort_ros.perception.footprint import Footprint
from wastesort_ros.picking.paths.load import GRAVITY, Load
from wastesort_ros.picking.paths.motion import TICK, held, quickest, ticks
from wastesort_ros.picking.paths.moves import ArmMoves, aiming_slack

COASTING = 0.9 * GRAVITY  # the lift's deceleration; just under gravity, so that the item falls clear of it
RAMP = 2  # ticks for the push to build up, and to die away
# Ticks of pushing, and then of holding the speed, which an arm needs if it cannot throw far.
PUSHES, HOLDS = np.transpose(
    [(push, 0) for push in (*range(2 * RAMP + 1, 16), *range(16, 30, 2), *range(30, 50, 4))]
    + [(push, hold) for hold in (10, 20, 32, 48) for push in (18, 26, 36)]
)
JOINT_SHARE = 0.93  # of the swing's acceleration; the rest is for the arm's changing geometry
MIN_DROP = 0.02  # m from the item's underside to the rim, as it is let go


def lifting(moves: ArmMoves, load: Load, limits: np.ndarray, pressed: float, height: float) -> np.ndarray:
    """Return the lift's (ticks, 3, 1) path from `pressed` to rest at `height`."""
    gentle = np.minimum(limits, [[np.inf], [load.upward], [np.inf]])
    downward = min(COASTING, limits[1, 0]) if moves.throw_speed else None
    return quickest(np.array([[pressed], [0], [0]]), np.array([height]), gentle, downward)


def fall_time(height: np.ndarray, rising: np.ndarray) -> np.ndarray:
    """Return the seconds until a thing that is let go at that upward speed is `height` lower."""
    return (rising + np.sqrt(rising**2 + 2 * GRAVITY * np.maximum(height, 0))) / GRAVITY


def coasting_ticks(moves: ArmMoves) -> int:
    """Return half the time over which the valve may let go. The cup moves steadily throughout."""
    earliest, latest = moves.spec.cup.release_time
    return ticks((latest - earliest) / 2)


@dataclass(frozen=True)
class Throws:
    """Every throw from n starts. Ticks count from the start of the lift."""

    waits: np.ndarray  # (k,) until the push begins
    pushes: np.ndarray  # (k,)
    releases: np.ndarray  # (k,) the middle of the valve's delay
    changes: np.ndarray  # (n, k) Δv, as complex numbers
    possible: np.ndarray  # (n, k)


def plan_throws(
    moves: ArmMoves,
    limits: np.ndarray,
    starts: np.ndarray,
    speed: float,
    footprint: Footprint,
    bin: Bin,
    load: Load,
    lift: np.ndarray,
    waits: np.ndarray,
) -> Throws:
    """`starts` are the (n, 2) places of the cup as the lift begins, and `limits` are the swing's.

    `waits` are shares of the time that the lift takes.
    """
    waits = np.ceil(waits * len(lift)).astype(int)
    waits, pushes = waits.repeat(len(PUSHES)), np.tile(PUSHES, len(waits))
    holds = np.resize(HOLDS, len(pushes))
    # The push may still be dying away in the first tick of the valve's delay.
    releases = waits + pushes + holds + max(coasting_ticks(moves) - 1, 0)
    height, rising, upward = held(lift, releases.max() + 1)[..., 0].T
    drop = height[releases] - height[0] - bin.rim
    ready = (releases - coasting_ticks(moves) >= rising.argmax()) & (drop > MIN_DROP)
    landing = releases * TICK + fall_time(drop, rising[releases])

    centre = complex(*(footprint.centre - footprint.grasp[:2] - bin.centre))
    drifted = np.ascontiguousarray(starts).view(complex) + centre + speed * landing
    x, y = aiming_slack(bin, footprint)
    missing = drifted.real.clip(-x, x) + 1j * drifted.imag.clip(-y, y) - drifted
    changes = missing / (landing - (waits + pushes / 2) * TICK)

    push = changes / ((pushes - RAMP) * TICK)
    # The cup holds least while the lift speeds up, which is at the start of a push if at all.
    is_held = np.abs(push) <= np.minimum.accumulate(load.sideways(upward)[::-1])[::-1][waits + 2]

    along, across = (moves.arm.follow(starts, axis)[:, None, 1] for axis in np.eye(2))
    strain = np.abs(push.real[..., None] * along + push.imag[..., None] * across)
    keeps_up = (strain <= JOINT_SHARE * np.minimum(limits[1], limits[2] * RAMP * TICK)).all(-1)
    velocities = changes + speed
    keeps_up &= (
        np.abs(velocities.real[..., None] * along + velocities.imag[..., None] * across) < limits[0]
    ).all(-1)
    possible = ready & is_held & keeps_up & (np.abs(velocities) <= moves.throw_speed)
    return Throws(waits, pushes, releases, changes, possible)


def push_profile(wait: int, push: int, count: int) -> np.ndarray:
    """Return (count, 3) distance, speed and acceleration, for a push that changes the speed by 1."""
    corners = wait + np.array([0, RAMP, push - RAMP, push])
    since = np.maximum(np.arange(count)[:, None] - corners, 0) * TICK
    jerk = np.array([1, -1, -1, 1]) / ((push - RAMP) * RAMP * TICK**2)
    return np.stack([since**3 @ jerk / 6, since**2 @ jerk / 2, since @ jerk], 1)


@dataclass(frozen=True)
class Flight:
    """An item after it is let go, as the path that its grasp point takes."""

    footprint: Footprint
    release: int  # tick
    position: np.ndarray  # x, y, z
    velocity: np.ndarray

    def at(self, moments: np.ndarray) -> np.ndarray:
        """Map (n,) ticks to (n, 3) positions."""
        elapsed = (moments - self.release)[:, None] * TICK
        return self.position + self.velocity * elapsed - np.array([0, 0, GRAVITY / 2]) * elapsed**2
