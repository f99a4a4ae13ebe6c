"""The colour of each class."""

import colorsys
import hashlib

HUE_SALT = 100424  # spreads the shipped model's labels around the colour wheel


def label_colour(label: str) -> tuple[int, ...]:
    """Return the BGR colour that a label has everywhere: on boxes, on bins and in reports."""
    hue = hashlib.sha256(f"{HUE_SALT}{label}".encode()).digest()[0] / 256
    return tuple(round(255 * channel) for channel in colorsys.hsv_to_rgb(hue, 0.7, 1)[::-1])
