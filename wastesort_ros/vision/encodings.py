"""Read the raw image layouts of sensor_msgs, from a live message or one in a bag."""

from typing import Any, Protocol

import cv2
import numpy as np

from wastesort_ros.errors import InputError
from wastesort_ros.vision.pictures import check_size, decode_picture

# ROS names a Bayer pattern by its first 2x2 cell, and OpenCV by the one that starts a pixel further in.
BAYER = {
    "rggb": cv2.COLOR_BayerBG2BGR,
    "bggr": cv2.COLOR_BayerRG2BGR,
    "gbrg": cv2.COLOR_BayerGR2BGR,
    "grbg": cv2.COLOR_BayerGB2BGR,
}
BY_NAME = {
    "bgr": (3, None),
    "rgb": (3, cv2.COLOR_RGB2BGR),
    "bgra": (4, cv2.COLOR_BGRA2BGR),
    "rgba": (4, cv2.COLOR_RGBA2BGR),
    "mono": (1, cv2.COLOR_GRAY2BGR),
    **{f"bayer_{pattern}": (1, code) for pattern, code in BAYER.items()},
}
# encoding: (sample type, channels, OpenCV's conversion to BGR)
COLOUR: dict[str, tuple[str, int, int | None]] = {
    **{f"{name}{bits}": (f"u{bits // 8}", *layout) for name, layout in BY_NAME.items() for bits in (8, 16)},
    **dict.fromkeys(["yuv422", "uyvy"], ("u1", 2, cv2.COLOR_YUV2BGR_UYVY)),
    **dict.fromkeys(["yuv422_yuy2", "yuyv"], ("u1", 2, cv2.COLOR_YUV2BGR_YUY2)),
    "8UC1": ("u1", *BY_NAME["mono"]),
    "8UC3": ("u1", *BY_NAME["bgr"]),
}
DEPTH = {"16UC1": ("u2", 0.001), "mono16": ("u2", 0.001), "32FC1": ("f4", 1.0)}  # with metres per unit


class RawImage(Protocol):
    encoding: str
    height: int
    width: int
    step: int
    is_bigendian: int
    data: Any


def _samples(image: RawImage, kind: str, channels: int) -> np.ndarray:
    check_size(image.width, image.height, "a frame")
    sample = np.dtype((">" if image.is_bigendian else "<") + kind)
    pixel = channels * sample.itemsize
    if (
        not image.height * image.width
        or image.step < image.width * pixel
        or len(image.data) < image.height * image.step
    ):
        raise InputError(f"a {image.width}x{image.height} {image.encoding} image is empty or cut short")
    return np.ndarray(
        (image.height, image.width, channels),
        sample,
        image.data,
        strides=(image.step, pixel, sample.itemsize),
    )


def to_bgr(image: RawImage) -> np.ndarray:
    if image.encoding not in COLOUR:
        raise InputError(f"unknown colour encoding {image.encoding!r}; these work: {', '.join(COLOUR)}")
    kind, channels, conversion = COLOUR[image.encoding]
    samples = _samples(image, kind, channels)
    samples = np.ascontiguousarray(samples if kind == "u1" else samples >> 8, np.uint8)
    try:
        return samples if conversion is None else cv2.cvtColor(samples, conversion)
    except cv2.error as error:
        raise InputError(f"a {image.encoding} image cannot be {image.width}x{image.height}") from error


def message_to_bgr(message: Any) -> np.ndarray:  # noqa: ANN401
    """Read an Image or a CompressedImage."""
    if hasattr(message, "format"):
        return decode_picture(np.frombuffer(message.data, np.uint8), "a compressed frame")
    return to_bgr(message)


def to_metres(image: RawImage, correction: float = 1) -> np.ndarray:
    if image.encoding not in DEPTH:
        raise InputError(f"unknown depth encoding {image.encoding!r}; these work: {', '.join(DEPTH)}")
    kind, scale = DEPTH[image.encoding]
    return _samples(image, kind, 1)[..., 0] * np.float32(scale * correction)
