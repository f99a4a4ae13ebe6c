"""The printed ChArUco board. Its coordinates are metres from its top left corner, with y up."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

SQUARES, SQUARE, MARKER = (7, 5), 0.036, 0.027
PAGE = np.array([0.279, 0.21])  # what A4 and Letter have in common
MARGIN = (PAGE - np.multiply(SQUARES, SQUARE)) / 2
DOTS = 10_000  # a metre
RING = 0.0155  # m, the radius of a mark: just outside the shipped cup
MARKS = np.array([[0.5, -0.5], [6.5, -0.5], [6.5, -4.5], [0.5, -4.5]]) * SQUARE  # in the corner squares
MIN_CORNERS = 9

# OpenCV 4.7 replaced these calls, and Ubuntu 24.04 has 4.6.
IS_OLD = not hasattr(cv2.aruco, "CharucoDetector")
DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
BOARD = (
    cv2.aruco.CharucoBoard_create(*SQUARES, SQUARE, MARKER, DICTIONARY)
    if IS_OLD
    else cv2.aruco.CharucoBoard(SQUARES, SQUARE, MARKER, DICTIONARY)
)


def page() -> np.ndarray:
    """Return the grey picture of the whole page."""
    size = np.rint(np.multiply(SQUARES, SQUARE) * DOTS).astype(int)
    left, top = np.rint(MARGIN * DOTS).astype(int)
    squares = (BOARD.draw if IS_OLD else BOARD.generateImage)(size.tolist())
    picture = np.pad(squares, ((top, top), (left, left)), constant_values=255)
    for number, (x, y) in enumerate(np.rint((MARKS * [1, -1] + MARGIN) * DOTS).astype(int).tolist(), 1):
        cv2.circle(picture, (x, y), round(RING * DOTS), 255, 3, cv2.LINE_AA)
        cv2.putText(picture, str(number), (x - 20, y + 20), cv2.FONT_HERSHEY_SIMPLEX, 2, 255, 3, cv2.LINE_AA)
    caption = f"Print at 100%: the squares together must measure {size[0] // 10} x {size[1] // 10} mm"
    cv2.putText(
        picture, caption, (int(left), int(top) - 60), cv2.FONT_HERSHEY_SIMPLEX, 1.3, 90, 2, cv2.LINE_AA
    )
    return picture


def write_pdf(path: Path) -> None:
    Image.fromarray(page()).point(lambda grey: 255 * (grey > 160), "1").save(
        path, "PDF", resolution=DOTS * 0.0254
    )


def find(picture: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Return the (n, 2) inner corners in view: on the board, and in pixels."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    if IS_OLD:
        markers, numbers, _ = cv2.aruco.detectMarkers(grey, DICTIONARY)
        pixels, ids = (
            cv2.aruco.interpolateCornersCharuco(markers, numbers, grey, BOARD)[1:]
            if markers
            else (None, None)
        )
    else:
        pixels, ids, *_ = cv2.aruco.CharucoDetector(BOARD).detectBoard(grey)
    if ids is None or pixels is None or len(ids) < MIN_CORNERS:
        return None
    rows, columns = np.divmod(ids.ravel(), SQUARES[0] - 1)
    # The releases differ by half a pixel in what they return; this step is the same in all.
    until = cv2.TERM_CRITERIA_COUNT + cv2.TERM_CRITERIA_EPS, 30, 0.001
    pixels = cv2.cornerSubPix(grey, pixels.reshape(-1, 1, 2).astype(np.float32), (3, 3), (-1, -1), until)
    return np.c_[columns + 1, -rows - 1] * SQUARE, pixels.reshape(-1, 2).astype(float)
