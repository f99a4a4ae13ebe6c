"""Find micromamba, or fetch it with nothing but python3: pip installs py-rattler, which installs it."""

from __future__ import annotations

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from bootstrap.runner import Setup, SetupError

# An upper bound, not a pin: older Pythons need older releases.
RATTLER = "py-rattler<=0.30.0"
MICROMAMBA = "micromamba=2.9.0"

INSTALL_WITH_RATTLER = """
import asyncio, os, sys, rattler

async def main(requirement, target):
    machine = rattler.VirtualPackage.detect()  # its glibc, which micromamba depends on
    packages = await rattler.solve(["conda-forge"], [requirement], virtual_packages=machine)
    await rattler.install(packages, target, show_progress=False)

asyncio.run(main(*sys.argv[1:]))
os._exit(0)  # rattler's worker threads can crash the interpreter as it shuts down
"""


def find_micromamba(setup: Setup) -> Path:
    if installed := shutil.which("micromamba"):
        return Path(installed)
    rattler, target = setup.scratch / "rattler", setup.scratch / "micromamba"
    setup.call(
        *(sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--target", rattler, RATTLER),
        env={"PYTHONPATH": _pip_location(setup), "PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"},
    )
    setup.call(
        *(sys.executable, "-c", INSTALL_WITH_RATTLER, MICROMAMBA, target),
        env={"PYTHONPATH": os.fspath(rattler), "RATTLER_CACHE_DIR": os.fspath(setup.scratch / "cache")},
    )
    return target / "bin/micromamba"


def _pip_location(setup: Setup) -> str:
    """Return a folder or wheel from which pip can be imported."""
    if (pip := find_spec("pip")) and pip.origin:
        return os.fspath(Path(pip.origin).parent.parent)
    if (ensurepip := find_spec("ensurepip")) and ensurepip.origin:
        for wheel in Path(ensurepip.origin).parent.glob("_bundled/pip-*.whl"):
            return os.fspath(wheel)
    if shutil.which("apt-get"):
        return os.fspath(_download_debian_pip(setup))
    raise SetupError("python3 has no pip; install pip or micromamba")


def _download_debian_pip(setup: Setup) -> Path:
    """Debian and Ubuntu ship Python without pip. With its own package lists, apt needs no root."""
    apt = setup.scratch / "apt"
    (apt / "partial").mkdir(parents=True)
    apt_get = ("apt-get", "-o", f"Dir::State::Lists={apt}", "-o", f"Dir::Cache={apt}")
    try:
        setup.call(*apt_get, "update")
        setup.call(*apt_get, "download", "python3-pip-whl")
    except SetupError as error:
        raise SetupError(f"python3 has no pip and {error}; install python3-pip or micromamba") from error
    setup.call("dpkg-deb", "--extract", *setup.scratch.glob("python3-pip-whl*.deb"), apt)
    return next(apt.glob("usr/share/python-wheels/pip-*.whl"))
