"""Turn Gazebo's clean frames into what a real RGB-D camera delivers."""

from collections import deque
from dataclasses import dataclass, replace

import cv2
import numpy as np

from wastesort_ros.belt.camera import Mount, Pinhole, nominal_matrix
from wastesort_ros.cell import Camera
from wastesort_ros.errors import CellError
from wastesort_ros.sim.scenario import Scenario
from wastesort_ros.sim.timeline import Timeline
from wastesort_ros.sim.world.gazebo import Frame
from wastesort_ros.vision.crops import shrink

PORTRAIT = 72  # pixels
MAX_SILENCE = 3.0  # simulated s. Gazebo waits for its renderer, so a slow machine does not count.


@dataclass(frozen=True)
class Shot:
    time: float
    colour: np.ndarray  # BGR
    depth: np.ndarray | None  # uint16 millimetres, 0 where unknown


class SimulatedCamera:
    def __init__(
        self,
        camera: Camera,
        scenario: Scenario,
        timeline: Timeline,
        colour: deque[Frame],
        depth: deque[Frame],
    ) -> None:
        self.pinhole = Pinhole(Mount.of(camera), nominal_matrix(camera, *camera.resolution))
        self._sensors, self._blind = scenario.sensors, scenario.faults.blind_camera
        self._colour, self._depth, self._timeline, self._lighting = colour, depth, timeline, scenario.lighting
        self._last: Shot | None = None
        self._lost = 0.0  # frames that are due to be
        self._last_time, self._to_units = 0.0, 1000 / camera.depth_scale
        self._silence = MAX_SILENCE + 1 / camera.rate
        self._rng = np.random.default_rng(scenario.seed)
        # Each frame takes a random window of this noise, since drawing it afresh takes 15 ms.
        noise = self._rng.standard_normal(2 * 3 * int(np.prod(camera.resolution)), np.float32)
        self._colour_noise = np.round(noise * self._sensors.image_noise).astype(np.int16)
        self._depth_noise = noise * np.float32(self._sensors.depth_noise)

        below = np.array([*camera.position[:2], 0])
        smear = np.diff(self.pinhole.project(below + np.outer([0, 1], [1, 0, 0])), axis=0)[0]
        self._smear = np.abs(smear) * self._sensors.exposure  # pixels, at 1 m/s

    @staticmethod
    def _box_kernel(length: float) -> np.ndarray:
        reach = int(length / 2 + 1)
        weights = (max(length, 1) / 2 + 0.5 - np.abs(np.arange(-reach, reach + 1))).clip(0, 1)
        return weights / weights.sum()

    def _window(self, noise: np.ndarray, like: np.ndarray) -> np.ndarray:
        start = self._rng.integers(len(noise) - like.size)
        return noise[start : start + like.size].reshape(like.shape)

    def take(self, now: float, belt_speed: float) -> Shot | None:
        """Return the next shot once it has been rendered and the camera's lag has passed."""
        if not (self._colour and self._depth):
            if now > self._last_time + self._silence:
                raise CellError(
                    "Gazebo's Sensors plugin (gz-sim-sensors-system) or its ogre2 engine is missing"
                )
            return None
        if (skew := self._colour[0].time - self._depth[0].time) != 0:
            (self._depth if skew > 0 else self._colour).popleft()
            return None
        if now < self._colour[0].time + self._sensors.camera_lag + self._timeline.amount("camera_lag"):
            return None
        frame, metres = self._colour.popleft(), self._depth.popleft().pixels[..., 0]
        self._last_time, timeline = frame.time, self._timeline
        is_lost, self._lost = divmod(self._lost + timeline.amount("camera_loss"), 1)
        if is_lost:
            return None
        if self._last and timeline.active("camera_frozen"):
            return replace(self._last, time=frame.time)
        colour = cv2.sepFilter2D(
            cv2.cvtColor(frame.pixels, cv2.COLOR_RGB2BGR),
            -1,
            *map(self._box_kernel, self._smear * abs(belt_speed)),
        )
        depth = np.nan_to_num(
            (metres + self._window(self._depth_noise, metres)) * self._to_units + 0.5, False, 0, 0, 0
        )
        if (light := self._lighting * timeline.amount("light", 1)) != 1:
            colour = cv2.convertScaleAbs(colour, alpha=light)
        if self._blind or timeline.active("camera_dark"):
            colour[:], depth[:] = 0, 0
        if timeline.active("depth_loss"):
            depth[:] = 0
        colour = cv2.add(colour, self._window(self._colour_noise, colour), dtype=cv2.CV_8U)
        self._last = Shot(frame.time, colour, depth.astype(np.uint16) if self._sensors.depth else None)
        return self._last

    def portrait(self, shot: Shot, position: np.ndarray, reach: float) -> bytes:
        """Return a small JPEG of what is within `reach` of a point."""
        centre, edge = self.pinhole.project(position + np.outer([0, reach], [1, 0, 0]))
        side = int(2.2 * np.linalg.norm(edge - centre)) + 2
        crop = cv2.getRectSubPix(shot.colour, (side, side), centre.tolist())
        _, jpeg = cv2.imencode(".jpg", shrink(crop, PORTRAIT, PORTRAIT), [cv2.IMWRITE_JPEG_QUALITY, 75])
        return jpeg.tobytes()
