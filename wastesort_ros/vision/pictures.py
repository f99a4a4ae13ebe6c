"""Read and list picture files."""

import io
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL.BmpImagePlugin import BmpImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from wastesort_ros.errors import InputError
from wastesort_ros.vision.side_by_side import skipping_bad_input

SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
MAX_PIXELS = 150 * 10**6
HEADERS = (JpegImageFile, PngImageFile, BmpImageFile, TiffImageFile)


def checked(picture: np.ndarray) -> np.ndarray:
    if not (
        isinstance(picture, np.ndarray)
        and picture.dtype == np.uint8
        and picture.size
        and picture.shape[2:] == (3,)
    ):
        found = (
            f"{picture.dtype} {picture.shape}" if isinstance(picture, np.ndarray) else type(picture).__name__
        )
        raise InputError(f"expected a uint8 BGR array of shape (height, width, 3), not {found}")
    return picture


def read_picture(path: Path) -> np.ndarray:
    """Return 8-bit BGR, turned upright as its EXIF data says."""
    try:
        data = np.fromfile(path, np.uint8)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    return decode_picture(data, path)


def readable(paths: Iterable[Path]) -> list[Path]:
    """Name and leave out the pictures that cannot be read. Only decoding the whole of one shows that."""

    def decoded(path: Path) -> Path:
        read_picture(path)
        return path

    return list(skipping_bad_input(decoded, paths))


def check_size(width: int, height: int, origin: object) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(f"{origin} is {width}x{height}, over the limit of {MAX_PIXELS // 10**6} megapixels")


def _is_cut_short(data: bytes, origin: object) -> bool:
    """Read the header alone, which also refuses a picture that is too large."""
    for kind in HEADERS:  # not Image.open, which ultralytics replaces with one that installs packages
        with suppress(SyntaxError):  # another format
            header = kind(stream := io.BytesIO(data))
            check_size(*header.size, origin)
            # OpenCV 4.6 would fill in the rest of a JPEG. A whole one has an end after its first scan.
            return header.format == "JPEG" and data.find(b"\xff\xd9", stream.tell()) < 0
    return False


def decode_picture(data: np.ndarray, origin: object) -> np.ndarray:
    try:
        picture = None if _is_cut_short(data.tobytes(), origin) else cv2.imdecode(data, cv2.IMREAD_COLOR)
    except (OSError, ValueError, cv2.error):
        picture = None
    if picture is None:
        raise InputError(
            f"{origin} is not a picture, is damaged or has over {MAX_PIXELS // 10**6} megapixels"
        )
    check_size(picture.shape[1], picture.shape[0], origin)
    return picture


def list_pictures(folder: Path, suffixes: set[str] = SUFFIXES) -> list[Path]:
    """Return the pictures in and below a folder, hidden ones left out, with frame2 before frame10."""

    def name_order(path: Path) -> list[str]:
        return [re.sub(r"\d+", lambda digits: digits[0].zfill(24), part.casefold()) for part in path.parts]

    found, visited = [], set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        visited.add(Path(parent).resolve())
        folders[:] = [
            name for name in folders if name[0] != "." and Path(parent, name).resolve() not in visited
        ]
        found += [
            Path(parent, name) for name in files if name[0] != "." and Path(name).suffix.lower() in suffixes
        ]
    return sorted(found, key=lambda path: (name_order(path), path))


def list_class_folders(folder: Path) -> dict[str, list[Path]]:
    """Return the pictures of each sub-folder, by its name in lower case."""
    classes: dict[str, list[Path]] = {}
    for path in list_pictures(folder):
        if len(parts := path.relative_to(folder).parts) > 1:
            classes.setdefault(parts[0].strip().casefold(), []).append(path)
    if not classes:
        raise InputError(f"{folder} must be a folder that holds one folder of pictures for each class")
    return classes
