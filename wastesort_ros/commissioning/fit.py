"""Find the camera and the arms in the belt's frame, from a board that rides on the belt.

The board lies flat at a fixed yaw, and at time t has moved by scale (encoder(t - delay) - encoder₀) along x.
Its corners in the pictures give the camera's pose, the yaw, the scale and the delay. The marks that each
arm touches then place that arm. The first arm keeps its `base`, which fixes the origin.
"""

from dataclasses import dataclass, field

import cv2
import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from wastesort_ros.belt.camera import Mount, Pinhole
from wastesort_ros.belt.lens import Lens
from wastesort_ros.calibration import ArmFit, Calibration, CameraFit, Residuals
from wastesort_ros.cell import Arm, Cell
from wastesort_ros.commissioning.board import MARKS
from wastesort_ros.errors import PoorFit

MIN_VIEWS, MAX_VIEWS = 6, 200
MIN_TRAVEL = 0.1  # m, in view
MIN_SPEED_CHANGE = 0.04  # m/s, in view; at one speed a delay looks like a shift of the camera
MAX_PIXELS = 1.0
MAX_TOUCH = 0.002  # m
MAX_TILT = np.radians(0.6)
MAX_DEPTH_ERROR = 0.03
MAX_DELAY = 0.5  # s


@dataclass(frozen=True)
class View:
    time: float
    corners: np.ndarray  # (n, 2) on the board
    pixels: np.ndarray  # (n, 2) without distortion
    ranges: np.ndarray  # (n,) from the depth image; NaN for none

    @classmethod
    def of(
        cls, time: float, corners: np.ndarray, pixels: np.ndarray, lens: Lens | None, depth: np.ndarray | None
    ) -> "View":
        """From the pixels as they were found, and the depth image in the camera's own metres."""
        x, y = np.rint(pixels).astype(int).T
        ranges = np.zeros(len(x)) if depth is None else depth[y, x]
        straight = lens.straighten(pixels) if lens else pixels
        return cls(time, corners, straight, np.where(ranges > 0, ranges, np.nan))


@dataclass
class ArmRecord:
    cups: list[np.ndarray] = field(default_factory=list)  # at each mark, as the cell file places the arm
    encoder: list[float] = field(default_factory=list)  # at each touch
    delays: dict[str, object] = field(default_factory=dict)  # ArmFit's


@dataclass
class Record:
    thickness: float  # of the board
    frame: str = ""
    matrix: np.ndarray = field(default_factory=lambda: np.eye(3))
    views: list[View] = field(default_factory=list)
    encoder: list[tuple[float, float]] = field(default_factory=list)  # time and position
    arms: dict[str, ArmRecord] = field(default_factory=dict)


class BeltFit:
    """Its origin is under the board's top left corner in the first view."""

    def __init__(self, record: Record) -> None:
        if len(record.views) < MIN_VIEWS:
            raise PoorFit(
                f"the board was seen in {len(record.views)} frames; run the belt slower, and light it"
            )
        self._record, self._encoder = record, np.transpose(sorted(record.encoder))
        views = self._spread(record.views)
        self._zero = self._reading(views[0].time)
        self._times = np.concatenate([np.full(len(view.corners), view.time) for view in views])
        self._corners, pixels, ranges = (
            np.concatenate([getattr(view, name) for view in views])
            for name in ("corners", "pixels", "ranges")
        )
        guess = self._first_guess(views)
        solution = least_squares(
            lambda x: (self._project(x) - pixels).ravel(),
            guess,
            loss="soft_l1",
            x_scale=[*[1] * 7, abs(guess[7]), 1],
        )
        self.pixels = float(np.sqrt(np.mean(np.sum((self._project(solution.x) - pixels) ** 2, 1))))
        self.mount, (self.yaw, self.scale, self.delay) = self._mount(solution.x), solution.x[6:].tolist()
        ratios = self.mount.to_optical(self._points(solution.x))[:, 2] / ranges
        self.depth_scale = float(np.nanmedian(ratios)) if np.isfinite(ratios).any() else 1.0
        self._check()

    def _reading(self, time: np.ndarray | float) -> np.ndarray:
        return np.interp(time, *self._encoder)

    def _spread(self, views: list[View]) -> list[View]:
        """A long wait under the camera must not outweigh the frames in motion."""
        times = np.array([view.time for view in views])
        is_moving = self._reading(times + 0.05) != self._reading(times - 0.05)
        groups = np.flatnonzero(is_moving), np.flatnonzero(~is_moving)
        limits = MAX_VIEWS, max(MIN_VIEWS, min(len(groups[0]), MAX_VIEWS) // 2)
        kept = np.concatenate(
            [each[:: len(each) // most + 1] for each, most in zip(groups, limits, strict=True)]
        )
        return [views[index] for index in np.sort(kept)]

    def _first_guess(self, views: list[View]) -> np.ndarray:
        poses = [
            cv2.solvePnP(
                np.c_[view.corners, np.zeros(len(view.corners))], view.pixels, self._record.matrix, None
            )[1:]
            for view in views
        ]
        turn = Rotation.from_rotvec([pose[0].ravel() for pose in poses]).mean().as_matrix()
        places = np.array([pose[1].ravel() for pose in poses])
        readings = self._reading(np.array([v.time for v in views]))
        if (run := np.linalg.norm(places[-1] - places[0])) < MIN_TRAVEL:
            raise PoorFit(
                f"the board moved only {run * 1000:.0f} mm in view: run it through the whole picture"
            )
        if readings[-1] == readings[0]:
            raise PoorFit("the board moved, but the encoder did not")
        across = np.cross(turn[:, 2], places[-1] - places[0])
        across /= np.linalg.norm(across)
        to_belt = np.array([np.cross(across, turn[:, 2]), across, turn[:, 2]])
        position = [0, 0, self._record.thickness] - to_belt @ places[0]
        x, y, _ = to_belt @ turn[:, 0]
        scale = run / (readings[-1] - readings[0])
        return np.r_[position, Rotation.from_matrix(to_belt).as_rotvec(), np.arctan2(y, x), scale, 0]

    @staticmethod
    def _mount(x: np.ndarray) -> Mount:
        return Mount(x[:3], Rotation.from_rotvec(x[3:6]))

    def on_belt(self, corners: np.ndarray, readings: np.ndarray, yaw: float, scale: float) -> np.ndarray:
        flat = (corners @ [1, 1j]) * np.exp(1j * yaw) + scale * (readings - self._zero)
        return np.c_[flat.real, flat.imag, np.full(len(flat), self._record.thickness)]

    def _points(self, x: np.ndarray) -> np.ndarray:
        return self.on_belt(self._corners, self._reading(self._times - x[8]), x[6], x[7])

    def _project(self, x: np.ndarray) -> np.ndarray:
        return Pinhole(self._mount(x), self._record.matrix).project(self._points(x))

    def _check(self) -> None:
        exposed = self._times - self.delay
        speeds = self.scale * (self._reading(exposed + 0.05) - self._reading(exposed - 0.05)) / 0.1
        if np.ptp(speeds) < MIN_SPEED_CHANGE:
            raise PoorFit(
                "the belt kept one speed, which hides the camera's delay: stop it once under the camera"
            )
        if self.pixels > MAX_PIXELS or abs(self.delay) > MAX_DELAY:
            raise PoorFit(
                f"the corners fit to {self.pixels:.1f} pixels, and {MAX_PIXELS} is allowed: "
                "the board is not flat or has slipped, the encoder slips, or camera_info is wrong"
            )
        if abs(self.depth_scale - 1) > MAX_DEPTH_ERROR:
            raise PoorFit(
                f"depth and the board disagree on its distance by {abs(self.depth_scale - 1):.0%}: "
                "it was not printed at 100%, or the camera needs its maker's calibration"
            )


def _place_arm(belt: BeltFit, arm: Arm, record: ArmRecord) -> tuple[np.ndarray, float, float, float]:
    """Return its root in the fit's frame, its heading, the touches' residual, and the belt's tilt to it."""
    marks = belt.on_belt(MARKS, np.array(record.encoder), belt.yaw, belt.scale)
    cups = np.array(record.cups) - [*arm.base, arm.height]
    own, wanted = ((each - each.mean(0))[:, :2] @ [1, 1j] for each in (cups, marks))
    turn = Rotation.from_euler("z", angle := float(np.angle(np.vdot(own, wanted))))
    offsets = marks - turn.apply(cups)
    residual = float(np.sqrt(np.mean(np.sum((offsets - offsets.mean(0)) ** 2, 1))))
    slope = np.linalg.lstsq(np.c_[own.real, own.imag], cups[:, 2] - cups[:, 2].mean(), rcond=None)[0]
    if residual > MAX_TOUCH:
        raise PoorFit(
            f"{arm.name!r}: the touches fit to {residual * 1000:.1f} mm, not {MAX_TOUCH * 1000:.0f} or less: "
            "a ring was missed, the board was not printed at 100%, or the URDF's tool is not the cup's lip"
        )
    if (tilt := float(np.hypot(*slope))) > MAX_TILT:
        raise PoorFit(f"the base of {arm.name!r} is tilted {np.degrees(tilt):.1f}° to the belt: level it")
    return offsets.mean(0), arm.heading + angle, residual, tilt


def calibrate(cell: Cell, record: Record) -> Calibration:
    belt = BeltFit(record)
    placed = {arm.name: _place_arm(belt, arm, record.arms[arm.name]) for arm in cell.arms}
    origin = np.append(cell.arms[0].base - placed[cell.arms[0].name][0][:2], 0)
    arms = {
        name: ArmFit.model_validate(
            {
                "base": (root + origin)[:2].tolist(),
                "height": root[2],
                "heading": heading,
                **record.arms[name].delays,
            }
        )
        for name, (root, heading, *_) in placed.items()
    }
    camera = CameraFit(
        position=(belt.mount.position + origin).tolist(),
        orientation=belt.mount.turn.as_euler("xyz").tolist(),
        frame=record.frame,
        delay=belt.delay,
        depth_scale=belt.depth_scale,
    )
    touches, tilt = np.max([each[2:] for each in placed.values()], 0)
    residuals = Residuals(pixels=belt.pixels, touches=touches, tilt=tilt)
    return Calibration(
        format_version=1, camera=camera, encoder_scale=belt.scale, arms=arms, residuals=residuals
    )
