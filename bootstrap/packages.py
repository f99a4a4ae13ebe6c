"""Install what environment.yml lists."""

from __future__ import annotations

import re
from pathlib import Path

from bootstrap.micromamba import find_micromamba
from bootstrap.runner import Setup

ENVIRONMENT_FILE = Path(__file__).parent.parent / "environment.yml"


def read_requirements() -> tuple[list[str], list[str]]:
    """Return the conda and the PyPI requirements. The system's Python has no YAML parser."""
    dependencies = ENVIRONMENT_FILE.read_text().partition("\ndependencies:\n")[2]
    conda, _, pypi = dependencies.partition("- pip:\n")
    item = re.compile(r"^ *- (\S+)", re.MULTILINE)
    return item.findall(conda), item.findall(pypi)


def install_conda_packages(setup: Setup) -> None:
    requirements, _ = read_requirements()
    setup.call(
        find_micromamba(setup),
        *("create", "--yes", f"--prefix={setup.prefix}", f"--root-prefix={setup.downloads / 'conda'}"),
        *("--override-channels", "--channel", "conda-forge", *requirements),
    )


def install_wheels(setup: Setup) -> None:
    _, requirements = read_requirements()
    setup.call(
        setup.prefix / "bin/uv",
        *("pip", "install", "--system-certs", f"--python={setup.prefix / 'bin/python'}"),
        f"--cache-dir={setup.downloads / 'uv'}",
        *requirements,
    )
