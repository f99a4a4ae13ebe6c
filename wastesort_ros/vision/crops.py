"""Scale pictures and cut items out of them, the same way for training and for use."""

import cv2
import numpy as np

PADDING_GREY = 114  # as in training
MARGIN = 0.05  # of the box, on each side: the outline says much about the material


def shrink(picture: np.ndarray, width: int, height: int) -> np.ndarray:
    """Resize without aliasing. Halving steps are several times faster than one INTER_AREA resize."""
    while picture.shape[1] > 2 * width or picture.shape[0] > 2 * height:
        half = max(width, picture.shape[1] // 2), max(height, picture.shape[0] // 2)
        picture = cv2.resize(picture, half)
    return cv2.resize(picture, (width, height))


def fit_picture(picture: np.ndarray, width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the picture scaled into the top left of a grey canvas, and the x and y scale."""
    size = np.array(picture.shape[1::-1])
    fitted = np.round(size * (np.array([width, height]) / size).min()).clip(1).astype(int)
    canvas = np.full((height, width, 3), PADDING_GREY, np.uint8)
    canvas[: fitted[1], : fitted[0]] = shrink(picture, *fitted.tolist())
    return canvas, fitted / size


def crop(picture: np.ndarray, xyxy: np.ndarray, size: int, margin: float = MARGIN) -> np.ndarray:
    """Stretch a box to a square. What lies outside the picture repeats its edge."""
    pad = margin * (xyxy[2:] - xyxy[:2])
    left, top = np.floor(xyxy[:2] - pad).astype(int)
    right, bottom = np.ceil(xyxy[2:] + pad).astype(int)
    height, width = picture.shape[:2]
    inside = picture[max(top, 0) : bottom, max(left, 0) : right]
    outside = [max(0, int(pixels)) for pixels in (-top, bottom - height, -left, right - width)]
    if any(outside):
        inside = cv2.copyMakeBorder(
            inside, outside[0], outside[1], outside[2], outside[3], cv2.BORDER_REPLICATE
        )
    return shrink(inside, size, size)


def posed(view: np.ndarray, pose: int) -> np.ndarray:
    """Return one of a square's eight turns and mirror images."""
    view = cv2.transpose(view) if pose & 1 else view
    return cv2.flip(view, (0, 1, -1)[pose // 2 - 1]) if pose > 1 else view


def whole(picture: np.ndarray) -> np.ndarray:
    """Return the box whose crop, margin included, is the whole picture."""
    size = np.array(picture.shape[1::-1], float)
    inset = size * MARGIN / (1 + 2 * MARGIN)
    return np.concatenate([inset, size - inset])
