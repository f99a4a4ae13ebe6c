"""Compile networks for this processor, and keep the results: loading one takes a third of the time.

OpenVINO's own cache is written in place and has no checksum, so runs side by side could damage it.
"""

import hashlib
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import cv2
import openvino as ov

from wastesort_ros.user_folders import cache_folder

KEPT = 16  # networks, of about 5 MB each
MEMBER = "network"


@cache
def core() -> ov.Core:
    return ov.Core()


def _store(network: ov.CompiledModel, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with zipfile.ZipFile(whole := Path(scratch, path.name), "w") as archive:  # for its checksum
            archive.writestr(MEMBER, network.export_model().getvalue())
        whole.replace(path)
    for old in sorted(path.parent.glob("*.zip"), key=lambda each: each.stat().st_atime)[:-KEPT]:
        old.unlink()


def compile_once(name: str, read: Callable[[], ov.Model], settings: dict[str, object]) -> ov.CompiledModel:
    """`name` must differ whenever what `read` returns does."""
    processor = core().get_property("CPU", "FULL_DEVICE_NAME"), cv2.getCPUFeaturesLine()
    key = hashlib.sha256(repr((name, settings, ov.get_version(), processor)).encode()).hexdigest()
    path = cache_folder() / "compiled" / f"{key[:32]}.zip"
    with suppress(OSError, KeyError, RuntimeError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return core().import_model(archive.read(MEMBER), "CPU", settings)
    network = core().compile_model(read(), "CPU", settings)
    with suppress(OSError):  # a read-only or full home only costs time
        _store(network, path)
    return network
