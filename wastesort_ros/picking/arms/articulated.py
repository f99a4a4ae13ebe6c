"""Any other arm.

Its swing is the cup's bearing from the base, and an angle whose sine is the cup's distance over the arm's
full stretch. The second follows the elbow nearly evenly, which the distance itself does not.
"""

import numpy as np
from scipy import ndimage

from wastesort_ros.cell import Arm
from wastesort_ros.errors import InputError
from wastesort_ros.picking.arms.chain import Chain
from wastesort_ros.picking.arms.kinematics import DIFFERENCE, Kinematics, derivatives, nearby

TOP = 0.2  # m
GRID_STEP = np.array([0.2, 0.04, TOP / 2])  # rad, rad and m between the solutions that start the others
MAX_BEARING = 2.4  # rad either side of the posture's
MAX_DISTANCE = 3.0  # m
RANGE_MARGIN = 0.05
MAX_STRAIN = 2.5  # times the joints' usual motion for a unit of the cup's; more is too near a singularity
# Of the joints' velocity, acceleration and jerk, for each coordinate, since all three move together.
SHARES = np.array([[0.9, 0.85, 0.7], [0.82, 0.7, 0.48], [0.7, 0.6, 0.5]])
TOLERANCE = 1e-7
MAX_TILT = 0.002  # rad, as when a URDF turns the tool over by 3.14


def _solve(jacobian: np.ndarray, motion: np.ndarray) -> np.ndarray:
    """Return the (n, joints, k) joint motions that come nearest to (n, 6, k) motions of the cup."""
    turned = jacobian.transpose(0, 2, 1)
    return np.linalg.solve(turned @ jacobian + 1e-10 * np.eye(jacobian.shape[2]), turned @ motion)


def converge(
    chain: Chain, positions: np.ndarray, points: np.ndarray, rotation: np.ndarray, steps: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Newton's method toward (n, 3) points. Also return the Jacobians, and which have converged."""
    for _ in range(steps):
        pose, jacobian = chain.tool_and_jacobian(positions)
        turn = rotation @ pose[:, :3, :3].transpose(0, 2, 1)
        twist = (turn[:, (2, 0, 1), (1, 2, 0)] - turn[:, (1, 2, 0), (2, 0, 1)]) / 2
        error = np.concatenate([points - pose[:, :3, 3], twist], 1)
        if (solved := np.abs(error).max(1) < TOLERANCE).all():
            break
        positions = positions + _solve(jacobian, error[..., None])[..., 0].clip(-0.5, 0.5)
    return positions, jacobian, solved


class Articulated(Kinematics):
    top, paces = TOP, (1, 0.92, 0.82, 0.7)

    def __init__(self, arm: Arm, chain: Chain) -> None:
        super().__init__(arm, chain)
        if not arm.posture or len(arm.posture) != len(chain.names):
            raise InputError(
                f"{arm.name!r} needs a `posture`: a position for each joint, with the cup down. A SCARA "
                "needs none if its joints are shoulder, elbow, lift and wrist, each on an upright axis, "
                "and its cup is on the wrist's axis with the arm straight at zero"
            )
        pose = chain.tool(posture := np.array([arm.posture]))[0]
        if abs(pose[2, 2]) < 0.9:
            raise InputError(f"in the `posture` of {arm.name!r}, the z axis of {arm.tool!r} is not vertical")
        up, ahead = np.array([0, 0, np.sign(pose[2, 2])]), np.append(pose[:2, 0], 0) / np.hypot(*pose[:2, 0])
        self._rotation = np.c_[ahead, np.cross(up, ahead), up]
        if len(chain.names) == 4 and np.hypot(*pose[:2, 2]) < MAX_TILT:
            self._rotation = pose[:3, :3]  # four joints cannot take out a tilt, however slight
        x, y = pose[:2, 3] - self.base
        self.heading = np.arctan2(y, x)
        self._stretch = self._full_stretch(posture, np.hypot(x, y))
        self._survey(posture, np.array([0, np.arcsin(np.hypot(x, y) / self._stretch), pose[2, 3]]))

    def _full_stretch(self, positions: np.ndarray, nearest: float) -> float:
        """Return the distance at which the cup can go no further."""
        ahead = np.array([np.cos(self.heading), np.sin(self.heading)])
        for distance in np.arange(nearest + 0.01, MAX_DISTANCE, 0.01):
            point = np.append(self.base + distance * ahead, TOP / 2)
            positions, _, (solved,) = converge(self.chain, positions, point[None], self._rotation, 12)
            if not solved:
                break
        return float(distance)

    def _survey(self, posture: np.ndarray, start: np.ndarray) -> None:
        """Solve a grid of coordinates, each led there from the posture so that all share its branch."""
        self._corner = np.array([-MAX_BEARING, GRID_STEP[1], 0])
        counts = np.round(([MAX_BEARING, np.pi / 2, TOP] - self._corner) / GRID_STEP).astype(int) + 1
        goals = self._corner + np.indices(counts).reshape(3, -1).T * GRID_STEP
        positions, alive = posture.repeat(len(goals), 0), np.arange(len(goals))
        for share in np.linspace(0, 1, 9)[1:]:
            points = self._points(start + share * (goals[alive] - start))
            positions[alive], jacobian, solved = converge(
                self.chain, positions[alive], points, self._rotation, 5
            )
            alive, jacobian = alive[solved], jacobian[solved]
            if not len(alive):
                raise InputError(
                    "the arm cannot move its cup about while it points down; with under six joints, "
                    "give the URDF's angles in full, as in 3.141592653589793"
                )

        units = [self._points(goals[alive] + 1e-6 * axis) - self._points(goals[alive]) for axis in np.eye(3)]
        rates = np.abs(_solve(jacobian, np.pad(np.stack(units, -1) / 1e-6, ((0, 0), (0, 3), (0, 0)))))
        strain = (rates[:, None] / self.chain.limits[..., None]).max(2)  # (points, 3 limits, 3 coordinates)
        usual = np.median(strain, 0)
        self.limits = SHARES / usual
        inside = (positions > self.chain.low + RANGE_MARGIN) & (positions < self.chain.high - RANGE_MARGIN)
        usable = np.zeros(len(goals), bool)
        usable[alive] = inside[alive].all(1) & (strain[:, 0] < MAX_STRAIN * usual[0]).all(1)
        self._usable = ndimage.binary_erosion(usable.reshape(counts).all(2), np.ones((3, 3)))
        self._seeds = positions.T.reshape(-1, *counts)
        self.span = self._stretch
        self.working_range = positions[usable].min(0), positions[usable].max(0)  # of the joints

    def _points(self, coordinates: np.ndarray) -> np.ndarray:
        return np.concatenate([self.cup(coordinates[..., :2]), coordinates[..., 2:]], -1)

    def cup(self, swing: np.ndarray) -> np.ndarray:
        distance = self._stretch * np.sin(swing[..., 1:2])
        return self.base + (distance * np.exp(1j * (self.heading + swing[..., :1]))).view(float)

    def reach(self, xy: np.ndarray) -> np.ndarray:
        point = np.ascontiguousarray(xy - self.base).view(complex) * np.exp(-1j * self.heading)
        swing = np.concatenate([np.angle(point), np.arcsin(np.minimum(np.abs(point) / self._stretch, 1))], -1)
        cells = np.round((np.nan_to_num(swing) - self._corner[:2]) / GRID_STEP[:2]).astype(int)
        cells = cells.clip(0, np.subtract(self._usable.shape, 1))  # the grid's edge is never usable
        swing[~self._usable[cells[..., 0], cells[..., 1]]] = np.nan
        return swing

    def joints(self, path: np.ndarray) -> np.ndarray:
        cells = ((path[:, 0] - self._corner) / GRID_STEP).T
        seeds = np.transpose(
            [ndimage.map_coordinates(each, cells, order=1, mode="nearest") for each in self._seeds]
        )
        cup = derivatives(self._points(nearby(*path.transpose(1, 0, 2))))
        positions, jacobian, solved = converge(self.chain, seeds, cup[:, 0], self._rotation, 6)
        wanted = np.zeros((len(path), 6, 2))  # the cup's velocity and acceleration, with no spin
        wanted[:, :3] = cup[:, 1:].transpose(0, 2, 1)
        velocities = _solve(jacobian, wanted[..., :1])
        # a = J q'' + J' q'
        change = self.chain.tool_and_jacobian(positions + DIFFERENCE * velocities[..., 0])[1] - jacobian
        accelerations = _solve(jacobian, wanted[..., 1:] - change @ velocities / DIFFERENCE)
        joints = np.stack([positions, velocities[..., 0], accelerations[..., 0]], 1)
        joints[~solved] = np.nan
        return joints
