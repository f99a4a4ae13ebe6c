"""Undo a lens's distortion."""

from functools import lru_cache

import cv2
import numpy as np

from wastesort_ros.errors import InputError

# The numbers of coefficients that each of sensor_msgs' models may have.
MODELS = {"plumb_bob": (4, 5), "rational_polynomial": (8, 12, 14), "equidistant": (4,)}
COARSE = 4  # pixels between the points that are solved for; distortion is smooth enough to interpolate
MAX_ERROR = 0.5  # pixels, on distorting a solved point again
MAX_UNSOLVED = 0.1  # of the picture. A polynomial often folds over in the far corners.


class Lens:
    def __init__(
        self, model: str, coefficients: np.ndarray, matrix: np.ndarray, size: tuple[int, int]
    ) -> None:
        if len(coefficients) not in MODELS.get(model, ()):
            raise InputError(
                f"camera_info has {len(coefficients)} coefficients for the distortion model {model!r}; "
                f"these work: {', '.join(f'{name} with {counts[-1]}' for name, counts in MODELS.items())}"
            )
        counts = [-(-side // COARSE) + 2 for side in size]
        # Where cv2.resize takes the coarse samples to lie, with one more all round.
        grid = np.dstack(np.meshgrid(*((np.arange(count) - 0.5) * COARSE - 0.5 for count in counts)))
        points, still = grid.reshape(-1, 1, 2), np.zeros(3)
        if model == "equidistant":
            rays = cv2.fisheye.undistortPoints(points, matrix, coefficients)
            again = cv2.fisheye.distortPoints(rays, matrix, coefficients)
        else:
            rays = self._solve(points, matrix, coefficients)
            again = cv2.projectPoints(
                np.dstack([rays, np.ones(rays.shape[:2])]), still, still, matrix, coefficients
            )[0]
        if not (np.abs(again - points).max(2) < MAX_ERROR).mean() > 1 - MAX_UNSOLVED:
            raise InputError("the distortion in camera_info cannot be undone: calibrate the camera again")
        straight = (rays @ matrix[:2, :2].T + matrix[:2, 2]).reshape(grid.shape).astype(np.float32)
        fine = cv2.resize(straight, None, fx=COARSE, fy=COARSE)
        self.table = fine[COARSE : COARSE + size[1], COARSE : COARSE + size[0]]  # of each pixel, as x, y

    @staticmethod
    def _solve(points: np.ndarray, matrix: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
        """OpenCV's default of five steps leaves pixels of error behind a wide lens."""
        solve = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)  # one name since OpenCV 5
        return solve(points, matrix, coefficients, R=None, P=None, criteria=(cv2.TERM_CRITERIA_COUNT, 30, 0))

    def straighten(self, pixels: np.ndarray) -> np.ndarray:
        """Return where (..., 2) pixels would be without the distortion."""
        nearest = np.rint(pixels).astype(int).clip(0, np.subtract(self.table.shape[1::-1], 1))
        return self.table[nearest[..., 1], nearest[..., 0]] + (pixels - nearest)


@lru_cache(maxsize=2)
def lens_for(
    model: str, coefficients: tuple[float, ...], matrix: tuple[float, ...], size: tuple[int, int]
) -> Lens | None:
    """From the fields of a CameraInfo. Return None if there is no distortion."""
    if not any(coefficients) and model != "equidistant":
        return None
    return Lens(model, np.array(coefficients), np.reshape(matrix, (3, 3)), size)
